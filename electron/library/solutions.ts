import * as z from 'zod';
import { starsOf } from '@shared/board/rules';
import { OPTIONS } from '@shared/jobs/options';
import { WHOLE, type Part } from '@shared/solvers/count/parts';
import { countProblem, exactSearchProblem, optionProblem } from '@shared/solvers/methods';
import type { State } from '@shared/solvers/textbook/rows';
import { LIMITS } from '@shared/util/limits';
import { messages } from '@shared/words/en/command-line';
import { runJob, streamJob } from './jobs';
import { begin, functionFor, operation, roundedMs } from './operation';
import type { Absent, BoardOrSize, Identified, Pair } from './operation';
import { BOARD_OPTIONS, requestFields, type Given } from './options';
import { methodOptions } from './searches';

const MAX_SHARDS = 1_000_000;

function partOf(shard: string): Part {
  const [number, of] = /^(\d+)\/(\d+)$/.exec(shard)?.slice(1).map(Number) ?? [0, 0];
  return { index: number - 1, of };
}

const isPart = ({ index, of }: Part): boolean => index >= 0 && index < of && of <= MAX_SHARDS;
const shard = z
  .string()
  .refine((text) => isPart(partOf(text)), { error: () => messages.badShard(MAX_SHARDS) });

const { variables, values, inference } = methodOptions;
const BACKTRACKING_OPTIONS = { variables, values, inference };
export type BacktrackingOptions = Given<typeof BACKTRACKING_OPTIONS>;

const COUNT_OPTIONS = {
  ...OPTIONS.count,
  shard: shard.optional(),
  ...BACKTRACKING_OPTIONS,
  ...BOARD_OPTIONS,
};
export type CountOptions = Given<typeof COUNT_OPTIONS>;

type Counts = { solutions: number; distinct?: number; assignments?: number };
export type CountResult = Identified & { ms: number } & (
    (Counts & { status?: undefined }) | (Absent<Counts> & { status: 'undecided'; atLeast: number })
  );

export const counting = operation(COUNT_OPTIONS, {
  problem: (board, options) =>
    options.shard && options.limit
      ? messages.shardWithLimit
      : (optionProblem(options.method, options) ?? countProblem(options.method, board, options.limit)),
  async run(board, options): Promise<CountResult> {
    const part = options.shard ? partOf(options.shard) : WHOLE;
    const request = { type: 'count', board, ...requestFields(options), part, workers: options.jobs } as const;
    const { isFinished, solutions, distinct, assignments, ms } = await runJob(request, options);
    if (!isFinished) return { status: 'undecided', atLeast: solutions, ms: roundedMs(ms) };
    return { solutions, distinct: options.distinct ? distinct : undefined, assignments, ms: roundedMs(ms) };
  },
});

/** How many solutions keep the queens on the board. */
export const count = functionFor(counting);

const LIST_OPTIONS = { ...OPTIONS.list, ...BOARD_OPTIONS };
export type ListOptions = Given<typeof LIST_OPTIONS>;

/** How long the first solution of a large board may take before the caller is told why. */
const SILENCE_MS = 1_000;

/** Yields the solutions as text, many lines at a time, so that printing millions costs the main thread nothing. */
export const listing = operation(LIST_OPTIONS, {
  problem: (board, { trace }) =>
    trace && starsOf(board) > 1 ? messages.traceOfSeveral : exactSearchProblem(board),
  async *run(board, options): AsyncIterable<string> {
    // The command line's own `json`, if it passes one, takes the place of this.
    const request = { type: 'list', board, json: true, ...requestFields(options) } as const;
    const explain = (): void => options.onNote?.(messages.orderIsSlow);
    const silence = board.size > LIMITS.countSize ? setTimeout(explain, SILENCE_MS).unref() : undefined;
    try {
      for await (const lines of streamJob(request, options, (end) => end.isFinished)) {
        clearTimeout(silence);
        yield lines;
      }
    } finally {
      clearTimeout(silence);
    }
  },
});

/** Each solution in ascending order, with the states that lead to it. */
export function list(
  board: BoardOrSize,
  options: ListOptions & { trace: true },
): AsyncGenerator<{ columns: number[]; trace: State[] }, void>;
/** Each solution in ascending order: its columns or, with several queens to a unit, its queens. */
export function list(board: BoardOrSize, options?: ListOptions): AsyncGenerator<number[] | Pair[], void>;
export async function* list(board: BoardOrSize, options?: ListOptions): AsyncGenerator<unknown, void> {
  for await (const lines of begin(listing, board, options).answer) {
    for (const line of lines.trimEnd().split('\n')) {
      options?.signal?.throwIfAborted();
      yield JSON.parse(line);
    }
  }
}
