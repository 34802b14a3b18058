import { narrowed, puzzleOf, type Board, type Puzzle } from '../board/puzzle';
import type { Square } from '../board/square';
import { without } from '../util/lists';
import { complete } from '../solvers/complete/complete';
import type { Budget, Expired, Verdict, Work } from '../solvers/work';
import { keepOldest, QUICK_ROUNDS, settleDoubts, type KeptMarks, type Marks } from './kept-marks';

/** The marks that can stay, and a solution that shows it. */
export interface Continuation extends KeptMarks {
  status: 'found';
  dropped: Square[];
  /** Whether it is proved that the marks cannot all stay. */
  proved: boolean;
}

export type ContinuationOutcome = Continuation | { status: 'impossible' | 'undecided' };

export function queenMarks(board: Board, expired: Expired, seed = 0): Marks {
  return {
    squares: board.queens,
    agrees: (queen, solution) => solution.has(queen),
    solveKeeping: (kept, rounds) => complete(narrowed(board, kept), { rounds, expired, seed }),
  };
}

export function crossMarks(board: Board, expired: Expired): Marks {
  return {
    squares: without(board.crosses, [...board.queens, ...board.givens]),
    agrees: (cross, solution) => !solution.has(cross),
    solveKeeping: (kept, rounds) => complete(narrowed(board, board.queens, kept), { rounds, expired }),
  };
}

/** A few rounds are granted even when the time is up: without any solution there is nothing to offer. */
function* anySolution(puzzle: Puzzle, expired: Expired): Work<Verdict> {
  const quick = yield* complete(puzzle, { rounds: QUICK_ROUNDS });
  return quick.status === 'undecided' ? yield* complete(puzzle, { expired, seed: 1 }) : quick;
}

/**
 * Finds some solution first, and only then spends the rest of the budget on proofs.
 * `fallback` is a solution that is known already, which may or may not agree with the marks.
 */
export function* findContinuation(
  board: Board,
  marks: Marks,
  budget: Budget,
  fallback?: Square[],
): Work<ContinuationOutcome> {
  const everything = (solution: Square[]): Continuation => {
    return { status: 'found', kept: marks.squares, dropped: [], doubtful: [], solution, proved: false };
  };
  let whole = yield* marks.solveKeeping(marks.squares, QUICK_ROUNDS + 3);
  if (whole.status === 'solved') return everything(whole.solution);
  const queens = new Set(fallback);
  if (fallback && marks.squares.every((mark) => marks.agrees(mark, queens))) return everything(fallback);

  const base: Verdict = fallback
    ? { status: 'solved', solution: fallback }
    : yield* anySolution(puzzleOf(board), budget());
  if (base.status !== 'solved') return { status: base.status };
  const keeping = yield* keepOldest(marks, base.solution, budget(0.5));
  const hasProvedDrop = (): boolean => keeping.kept.length + keeping.doubtful.length < marks.squares.length;

  if (whole.status === 'undecided' && !hasProvedDrop())
    whole = yield* marks.solveKeeping(marks.squares, Infinity);
  if (whole.status === 'solved') return everything(whole.solution);
  yield* settleDoubts(marks, keeping, budget());
  const proved = whole.status === 'impossible' || hasProvedDrop();
  return { status: 'found', ...keeping, dropped: without(marks.squares, keeping.kept), proved };
}
