import { boardOf, type Board, type Puzzle } from '../board/puzzle';
import { applyMoves } from '../game/move';
import type { TechniqueCounts } from '../puzzles/levels';
import type { Budget, Verdict, Work } from '../solvers/work';
import { findHint, onlySolution } from './find-hint';
import { moveOfHint, type Hint } from './hint';

/** Gives a hint, follows it, and so on. The last hint offers no move, and says how the walk ended. */
export function* walkThrough(
  start: Board,
  nextBudget: () => Budget,
  give: (hint: Hint) => void,
): Work<Verdict['status']> {
  let board = start;
  let hint: Hint | undefined;
  let budget = nextBudget();
  const answer = yield* onlySolution(board, budget);
  for (; ; budget = nextBudget()) {
    hint = yield* findHint(board, budget, answer, hint?.solution);
    give(hint);
    const move = moveOfHint(hint);
    if (!move) return hint.kind === 'solved' || hint.kind === 'impossible' ? hint.kind : 'undecided';
    board = boardOf(board, applyMoves(board, [move]));
    yield;
  }
}

/** How often the walkthrough uses each technique. Null when the time runs out. */
export function* countSteps(puzzle: Puzzle, budget: Budget): Work<TechniqueCounts | null> {
  const counts: TechniqueCounts = {};
  const expired = budget();
  const count = ({ technique }: Hint): void => {
    if (technique) counts[technique] = (counts[technique] ?? 0) + 1;
  };
  for (const pause of walkThrough(boardOf(puzzle), () => budget, count)) {
    if (expired()) return null;
    yield pause;
  }
  return counts;
}
