import { boardOf, type Board, type Puzzle } from '../board/puzzle';
import { applyMoves } from '../game/move';
import type { TechniqueCounts } from '../puzzles/levels';
import type { Budget, Verdict, Work } from '../solvers/work';
import { findHint, onlySolution } from './find-hint';
import { moveOfHint, type Hint } from './hint';

const OUT_OF_TIME: Hint = { kind: 'undecided', squares: [], reason: [{ kind: 'no-step-in-time' }] };

/** Gives a hint, follows it, and so on. The last hint offers no move, and says how the walk ended. */
export function* walkThrough(
  start: Board,
  nextBudget: () => Budget,
  give: (hint: Hint) => void,
): Work<Verdict['status']> {
  let board = start;
  let hasPlaced = false;
  let budget = nextBudget();
  const answer = yield* onlySolution(board, budget);
  for (; ; budget = nextBudget()) {
    const found = yield* findHint(board, budget, answer);
    // Only lack of time makes a hint take back an earlier one, and the walk would then go in circles.
    const hint: Hint = hasPlaced && found.kind === 'remove' ? OUT_OF_TIME : found;
    give(hint);
    const move = moveOfHint(hint);
    if (!move) return hint.kind === 'solved' || hint.kind === 'impossible' ? hint.kind : 'undecided';
    hasPlaced ||= hint.kind === 'place';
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
