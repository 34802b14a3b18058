import * as z from 'zod';
import { hasOwnRule, modelProblem } from '@shared/formulas/model';
import type { Printed } from '@shared/formulas/output';
import { OPTIONS } from '@shared/jobs/options';
import { methodProblem } from '@shared/solvers/methods';
import type { State } from '@shared/solvers/textbook/rows';
import { errorFor } from './errors';
import { runJob } from './jobs';
import { functionFor, operation, roundedMs, type Absent, type Identified } from './operation';
import { BOARD_OPTIONS, requestFields, type Given } from './options';

interface Explored extends Identified {
  states: number;
  /** If a formula prints: the value of each `print`, and the states of each `printtrace`. */
  printed?: Printed[];
  /** How many prints came after the output was full. */
  unprinted?: number;
  ms: number;
}

interface Totals {
  depth: number;
  /** The states with n = N. */
  solutions: number;
  /** With a guard or a relation: how many of the solutions obey the board's own rule. */
  verified?: number;
  levels: number[];
}

export type ExploreResult = Explored &
  (
    | (Totals & { status?: undefined; violated?: false; trace?: undefined })
    | (Absent<Totals> & { status?: undefined; violated: true; trace: State[] })
    | (Absent<Totals> & { status: 'undecided'; violated?: undefined; trace?: undefined })
  );

const EXPLORE_OPTIONS = { ...OPTIONS.explore, ...BOARD_OPTIONS };
export type ExploreOptions = Given<typeof EXPLORE_OPTIONS>;

export const exploring = operation(EXPLORE_OPTIONS, {
  problem: (board, options) => methodProblem('rows', board) ?? modelProblem(options, board.size),
  async run(board, options): Promise<ExploreResult> {
    const model = z.object(OPTIONS.explore).parse(options);
    const found = await runJob({ type: 'explore', board, model, ...requestFields(options) }, options);
    if ('mistake' in found) {
      const { mistake } = found;
      throw errorFor({ kind: 'formula-mistake', mistake, text: model[mistake.role]! });
    }

    const { states, depth, solutions, levels, trace, printed, unprinted, ms } = found;
    const rest = { printed: printed ?? undefined, unprinted: unprinted || undefined, ms: roundedMs(ms) };
    if (trace) return { violated: true, trace, states, ...rest };
    if (!found.isFinished) return { status: 'undecided', states, ...rest };
    const verified = hasOwnRule(model) ? found.verified : undefined;
    const violated = model.invariant === undefined ? undefined : false;
    return { states, depth, solutions, verified, levels, violated, ...rest };
  },
});

/** Walks the row-by-row state space, depth first. A mistake in a formula rejects as `bad-input`. */
export const explore = functionFor(exploring);
