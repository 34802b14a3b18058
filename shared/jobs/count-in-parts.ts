import { narrowed } from '../board/puzzle';
import { range, sum } from '../util/lists';
import { suitsBorders } from '../solvers/count/by-borders';
import { subpart, type Part, type SolutionCount } from '../solvers/count/parts';
import type { CountReport } from './handlers';
import { CANCELLED, type JobFailure, type Outcome } from './context';
import type { RequestOf } from './requests';
import { CRASHED, type PoolHost, type JobOptions } from './worker-link';

export interface PartRunner {
  /** Resolves when this many workers stand ready, so that starting them is not timed as counting. */
  prepare(workers: number): Promise<void>;
  run(request: RequestOf<'count-part'>, options: JobOptions): Promise<Outcome<unknown>>;
}

/** A part that kills its worker this often will go on doing so. */
const MAX_CRASHES = 4;
/** With fewer rows to fill than this, a count ends before a second worker could start. */
const ROWS_WORTH_SHARING = 13;
/** The last part is halved this often, so that the workers finish together even on cores of unequal speed. */
const TAPER = 4;

/** Equal parts, as many as make redoing one after a crash cheap, and then ever smaller ones. */
function taperedParts(whole: Part, equalParts: number, taper: number): Part[] {
  const parts = range(equalParts).map((index) => subpart(whole, index, equalParts));
  for (let halvings = 0; halvings < taper; halvings++) {
    const [last] = parts.splice(-1);
    parts.push(subpart(last, 0, 2), subpart(last, 1, 2));
  }
  return parts;
}

function plan(
  { board, method, limit, distinct, workers, part }: RequestOf<'count'>,
  cores: number,
): { lanes: number; parts: Part[] } {
  const puzzle = narrowed(board, board.queens);
  const rowsToFill = puzzle.size - puzzle.givens.length;
  if (method !== 'auto' || limit !== null || rowsToFill < ROWS_WORTH_SHARING)
    return { lanes: 1, parts: [part] };
  // More workers than cores would cost memory and gain nothing.
  const lanes = Math.min(workers ?? cores, cores);
  const equalParts = suitsBorders(puzzle, distinct) ? Math.min(128, 2 ** Math.max(0, rowsToFill - 15)) : 8;
  const divided = taperedParts(part, equalParts, lanes > 1 ? TAPER : 0);
  return { lanes, parts: divided.flatMap((each) => range(lanes).map((lane) => subpart(each, lane, lanes))) };
}

/** Hands the parts of a count to several workers. A part whose worker dies is done again, and counted once. */
export async function countInParts(
  request: RequestOf<'count'>,
  runner: PartRunner,
  host: PoolHost,
  { signal, onProgress }: JobOptions,
): Promise<Outcome<CountReport>> {
  const { lanes, parts } = plan(request, host.cores);
  const waiting = parts.map((part, index) => ({ part, index, crashes: 0 }));
  const shares = parts.map(() => 0);
  const counted: SolutionCount = { solutions: 0, distinct: 0 };
  let finished = 0;
  let failure: JobFailure | undefined;

  await runner.prepare(lanes);
  if (signal?.aborted) return CANCELLED;
  // One for each lane, as Node takes more than ten listeners on one signal for a leak.
  const stops = range(lanes).map(() => new AbortController());
  const halt = (): void => stops.forEach((stop) => stop.abort());
  signal?.addEventListener('abort', halt);
  const callOffTimeout = request.budgetMs === null ? undefined : host.after(request.budgetMs, halt);
  const start = host.now();

  async function workLane(stop: AbortController): Promise<void> {
    for (let next; !stop.signal.aborted && (next = waiting.shift());) {
      const { part, index } = next;
      const report = (share: number): void => {
        shares[index] = (share * request.part.of) / part.of;
        onProgress?.(Math.min(1, sum(shares)));
      };
      const outcome = await runner.run(
        { ...request, type: 'count-part', part },
        { signal: stop.signal, onProgress: report },
      );
      if (outcome.status === 'done') {
        const { solutions, distinct, assignments } = outcome.value as SolutionCount;
        counted.solutions += solutions;
        counted.distinct += distinct;
        if (assignments !== undefined) counted.assignments = (counted.assignments ?? 0) + assignments;
        finished++;
        report(1);
      } else if (outcome === CRASHED && ++next.crashes < MAX_CRASHES) {
        waiting.push(next);
      } else if (outcome.status === 'failed') {
        failure = outcome;
        halt();
      }
    }
  }
  await Promise.all(stops.map(workLane));

  callOffTimeout?.();
  signal?.removeEventListener('abort', halt);
  if (signal?.aborted) return CANCELLED;
  return (
    failure ?? {
      status: 'done',
      value: { ...counted, isFinished: finished === parts.length, ms: host.now() - start },
    }
  );
}
