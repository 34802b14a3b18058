import { isSolved } from '../board/conflicts';
import { withStars, type Board } from '../board/puzzle';
import { twoSolutions } from '../solvers/complete/another';
import type { Budget, Work } from '../solvers/work';
import { without } from '../util/lists';
import { possibleStars } from '../board/rules';

export interface StarCount {
  stars: number;
  /** With that many stars. Two stands for several, and null means that the budget ran out. */
  solutions: number | null;
}

/** Looks for the number of queens to a unit that gives exactly one solution, and otherwise takes the usual one. */
export function* countStars(board: Board, usual: number, budget: Budget, stated?: number): Work<StarCount> {
  const possible = possibleStars(board);
  const known = stated ?? possible.find((stars) => isSolved(withStars(board, stars)));
  const others = without(possible, [usual]).sort((a, b) => Math.abs(a - usual) - Math.abs(b - usual));
  const counts: StarCount[] = [];
  for (const stars of known ? [known] : [usual, ...others]) {
    // Each try may use half of the budget that is left.
    const found = yield* twoSolutions(withStars(board, stars), budget(1 - 0.5 ** (counts.length + 1)));
    if (found?.length === 1) return { stars, solutions: 1 };
    counts.push({ stars, solutions: found && found.length });
  }
  return counts[0];
}
