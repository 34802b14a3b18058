import { narrowed, type Board } from '../board/puzzle';
import { complete } from '../solvers/complete/complete';
import { solutionsAroundOne } from '../solvers/complete/enumerate';
import type { Budget, Work } from '../solvers/work';

/** "Crossed out" means that the queens could all stay, but the crosses rule out every solution. */
export type SolutionsLeft =
  { kind: 'counted'; solutions: number; isExact: boolean } | { kind: 'none' | 'crossed-out' | 'undecided' };

/** A count that does not end soon will not end at all, so it gets only this share of the time. */
const COUNTING_SHARE = 0.5;

/** How many solutions keep the player's queens. Crosses matter only when they rule all of them out. */
export function* solutionsLeft(board: Board, budget: Budget): Work<SolutionsLeft> {
  const expired = budget();
  const position = narrowed(board, board.queens);
  const { status } = yield* complete(position, { expired });
  if (status !== 'solved') return { kind: status === 'impossible' ? 'none' : status };
  if (board.crosses.length > 0) {
    const crossed = yield* complete(narrowed(position, [], board.crosses), { expired });
    if (crossed.status === 'impossible') return { kind: 'crossed-out' };
  }

  const isLate = budget(COUNTING_SHARE);
  let solutions = 0;
  for (const solution of solutionsAroundOne(position)) {
    if (solution) solutions++;
    else if (isLate()) return { kind: 'counted', solutions: Math.max(1, solutions), isExact: false };
    else yield;
  }
  return { kind: 'counted', solutions, isExact: true };
}
