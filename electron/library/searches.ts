import * as z from 'zod';
import { columnsOf } from '@shared/board/square';
import { pairOf } from '@shared/formats/writing';
import { findingsOf, type Trial } from '@shared/lab/measuring/experiment';
import type { Frame } from '@shared/lab/frame';
import { methodProblem, METHODS, optionProblem, STEPPERS } from '@shared/solvers/methods';
import { pickOptions } from '@shared/solvers/search-options';
import { searchOptionsSchema } from '@shared/solvers/search-options-schema';
import { LIMITS } from '@shared/util/limits';
import { outOfTime } from './errors';
import { runJob, streamJob } from './jobs';
import { begin, functionFor, identified, roundedMs, type Operation } from './operation';
import { boardOptions, budgetMs, seedOf } from './options';
import type * as api from './types';

export const DEFAULT_RUNS = 1_000;

const searchOptions = boardOptions.extend(searchOptionsSchema.shape);

export function stepResult(size: number, frame: Frame): api.Step {
  const { step, square, candidates, row, scores, ties, column, state, counters, sentence } = frame;
  const { domains, struck, from, costs, temperature, probability, population, parents, cut } = frame;
  const pair = (each?: number): api.Square | undefined =>
    each === undefined ? undefined : pairOf(size, each);
  const isLocal = costs ?? temperature ?? population;
  return {
    step,
    square: pair(square),
    ...{ candidates, row, scores, ties, column, ...state },
    ...{ domains, struck: struck?.map(pair) },
    ...(isLocal !== undefined && { columns: columnsOf(size, frame.queens), from: pair(from) }),
    ...{ costs, temperature, probability, population, parents, cut },
    ...counters,
    sentence,
  };
}

/** Yields frames, many at a time. */
export const tracing: Operation<api.TraceOptions, AsyncIterable<Frame[]>> = {
  options: searchOptions.extend({
    method: z.enum(STEPPERS),
    limit: z.int().positive().optional(),
    all: z.boolean().optional(),
  }),
  problem: (board, options) => optionProblem(options.method, options) ?? methodProblem(options.method, board),
  async *run(board, options) {
    const { method, limit = null, all: findsAll = false } = options;
    const setup = { board, method, findsAll, seed: seedOf(options), options: pickOptions(options) };
    const { isOutOfTime } = yield* streamJob(
      { type: 'trace', ...setup, from: 1, limit, budgetMs: budgetMs(options, null) },
      options,
    );
    if (isOutOfTime) throw outOfTime();
  },
};

export const trace: typeof api.trace = async function* (board, options) {
  const begun = begin(tracing, board, options);
  const size = typeof board === 'number' ? board : board.size;
  for await (const frames of begun.answer) {
    for (const frame of frames) {
      options.signal?.throwIfAborted();
      yield identified(begun, stepResult(size, frame));
    }
  }
};

export const experimenting: Operation<api.ExperimentOptions, Promise<api.ExperimentResult>> = {
  options: searchOptions.extend({
    method: z.enum(METHODS),
    runs: z.int().min(1).max(LIMITS.experimentRuns).optional(),
  }),
  problem: (board, options) => optionProblem(options.method, options) ?? methodProblem(options.method, board),
  async run(board, options) {
    const { method, runs = DEFAULT_RUNS } = options;
    const seed = seedOf(options);
    const plan = { board, method, runs, seed, options: pickOptions(options) };
    const batches: Trial[][] = [];
    const { isFinished, ms } = await runJob(
      { type: 'experiment', ...plan, budgetMs: budgetMs(options, null) },
      options,
      (batch) => void batches.push(batch),
    );
    return {
      status: isFinished ? undefined : 'undecided',
      ...findingsOf(batches.flat()),
      seed,
      ms: roundedMs(ms),
    };
  },
};

export const experiment = functionFor(experimenting) as typeof api.experiment;
