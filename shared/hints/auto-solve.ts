import { narrowed, type Board } from '../board/puzzle';
import { starsOf } from '../board/rules';
import type { Square } from '../board/square';
import { without } from '../util/lists';
import type { Budget, Work } from '../solvers/work';
import { keepMost } from './kept-marks';
import { findContinuation, queenMarks } from './continuation';
import { searchSteps, type SearchStep } from './search-steps';

export type AutoSolution =
  | { status: 'impossible' | 'undecided' }
  | {
      status: 'solved';
      solution: Square[];
      /** The player's queens that this solution does without. */
      dropped: Square[];
      /** Whether it is proved that they cannot all stay, and that no solution keeps more. */
      isDeadEnd: boolean;
      keepsMost: boolean;
      /** The most-constrained search from the player's queens. Empty if some must go, or a unit takes several. */
      steps: SearchStep[];
      /** Whether the steps stop before a solution, so that this one is from a faster search. */
      isCutShort: boolean;
    };

/** A solution with all the player's queens or, failing that, with as many as can be kept. */
export function* autoSolve(board: Board, seed: number, budget: Budget): Work<AutoSolution> {
  const marks = queenMarks(board, budget(), seed);
  const way = yield* findContinuation(board, marks, budget);
  if (way.status !== 'found') return way;
  const isOneShort = way.proved && way.dropped.length === 1;
  const keepsMost = isOneShort || (yield* keepMost(marks, way, budget()));
  const dropped = without(board.queens, way.kept);
  const isWatchable = dropped.length === 0 && starsOf(board) === 1;
  const { steps, solution } = isWatchable ? yield* searchSteps(narrowed(board, board.queens)) : { steps: [] };
  return {
    status: 'solved',
    solution: solution ?? way.solution,
    dropped,
    isDeadEnd: way.proved,
    keepsMost,
    steps,
    isCutShort: isWatchable && !solution,
  };
}
