import type { ModelProblem } from '../formulas/model';
import type { RecipeProblem } from '../puzzles/generate/recipe';
import type { MethodProblem } from '../solvers/methods';
import { messageOf } from '../util/result';

/** A fault of the program, and not of the request. `detail` is the error's own text. */
export type Fault = { kind: 'worker-crashed' } | { kind: 'unexpected-error'; detail: string };

type PlayProblem = { kind: 'not-a-solution' } | { kind: 'game-unfinished' };
type ExportProblem = { kind: 'huge-matrix-too-large'; limit: number } | { kind: 'nothing-to-export' };

/** Why a job was refused or failed. `words.problems` words it, so no two areas may share a `kind`. */
export type Problem = Fault | PlayProblem | ExportProblem | MethodProblem | ModelProblem | RecipeProblem;

export function faultOf(error: unknown): Fault {
  return { kind: 'unexpected-error', detail: messageOf(error) };
}

export function isFault(problem: Problem): problem is Fault {
  return ['worker-crashed', 'unexpected-error'].includes(problem.kind);
}
