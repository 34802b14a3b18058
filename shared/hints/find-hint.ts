import { findConflicts, isSolved, solves } from '../board/conflicts';
import { allQueens, isBare, narrowed, puzzleOf, withoutGoal, type Board } from '../board/puzzle';
import { starsOf } from '../board/rules';
import type { Square } from '../board/square';
import { LIMITS } from '../util/limits';
import { without } from '../util/lists';
import { Knowledge } from '../solvers/deduce/knowledge';
import { easiestDeduction, laddersOf } from '../puzzles/ladder';
import { twoSolutions } from '../solvers/complete/another';
import { complete } from '../solvers/complete/complete';
import { neverExpires, type Budget, type Work } from '../solvers/work';
import { explain } from './explain';
import type { Hint } from './hint';
import { QUICK_ROUNDS } from './kept-marks';
import { knownSquareHint, nextSquareHint } from './next-square';
import { noSolutionFacts } from './no-solution';
import { takeBackHint, uncrossHint } from './take-back';
import { crossMarks, findContinuation, queenMarks } from './continuation';

/**
 * The next step from marks that all agree with a solution. A deduction holds for every such solution.
 * With several queens to a unit, one is offered even where there are many.
 */
function* onwardHint(board: Board, budget: Budget, solution: Square[], isUnique: boolean): Work<Hint> {
  const position = narrowed(board, board.queens, without(board.crosses, solution));
  const takesSeveral = starsOf(board) > 1;
  if (isUnique || takesSeveral) {
    const knowledge = Knowledge.of(position);
    // With one queen to a unit, deduction takes some milliseconds, and no deadline makes it depend on the machine.
    const expired = takesSeveral ? budget() : neverExpires;
    const deduction = yield* easiestDeduction(knowledge, laddersOf(board).teaching, expired);
    if (deduction) return { ...explain(knowledge, deduction), solution };
  }
  return takesSeveral
    ? knownSquareHint(position, solution)
    : yield* nextSquareHint(position, solution, budget(), board.crosses.length > 0);
}

/** With one solution, a mark is wrong exactly when it disagrees with it, and deduction leads the way. */
function* teachingHint(board: Board, budget: Budget, answer: Square[]): Work<Hint> {
  const proof = { solution: answer, proved: true, doubtful: [] };
  const wrongQueens = without(board.queens, answer);
  if (wrongQueens.length > 0) return takeBackHint(board, { ...proof, dropped: wrongQueens });
  const wrongCrosses = without(answer, [...board.givens, ...board.queens]).filter((square) =>
    board.crosses.includes(square),
  );
  if (wrongCrosses.length > 0) return uncrossHint(board, { ...proof, dropped: wrongCrosses });
  return yield* onwardHint(board, budget, answer, true);
}

function* searchHint(board: Board, budget: Budget, earlier?: Square[]): Work<Hint> {
  const fallback = earlier && solves(board, earlier) ? earlier : undefined;
  const queens = yield* findContinuation(board, queenMarks(board, budget()), budget, fallback);
  // With every family found, there is none to steer for.
  if (queens.status === 'impossible' && board.goal?.kind === 'new-family')
    return yield* searchHint(withoutGoal(board), budget, earlier);
  if (queens.status === 'impossible')
    return { kind: 'impossible', squares: [], reason: noSolutionFacts(board) };
  if (queens.status !== 'found')
    return { kind: 'undecided', squares: [], reason: [{ kind: 'no-solution-in-time' }] };
  if (queens.dropped.length > 0) {
    // A dead end that owes nothing to the goal is told as any other, and so can be proved on the board.
    const plain = board.goal && withoutGoal(board);
    const verdict = plain && (yield* complete(narrowed(plain, board.queens), { rounds: QUICK_ROUNDS }));
    const isPlainDeadEnd =
      plain && verdict?.status === 'impossible' && findConflicts(board, allQueens(board), 1).length === 0;
    return takeBackHint(isPlainDeadEnd ? plain : board, queens);
  }

  const marks = crossMarks(board, budget());
  let { solution } = queens;
  if (marks.squares.length > 0) {
    const crosses = yield* findContinuation(board, marks, budget, solution);
    if (crosses.status === 'found' && crosses.dropped.length > 0) return uncrossHint(board, crosses);
    if (crosses.status === 'found') solution = crosses.solution;
  }
  return yield* onwardHint(board, budget, solution, false);
}

/** The solution towards which deductions can teach, if the puzzle is proved to have just one. */
export function* onlySolution(board: Board, budget: Budget): Work<Square[] | null> {
  if (isSolved(board) || isBare(board) || board.size > LIMITS.deductionSize) return null;
  const solutions = yield* twoSolutions(puzzleOf(board), budget(0.4));
  return solutions?.length === 1 ? solutions[0] : null;
}

/**
 * Never wrong: whatever it offers, it holds a verified solution that goes with it.
 * `known` is what `onlySolution` gave for this puzzle, if it was asked before. `earlier` is the last hint's solution,
 * which a search may not find twice: with it, hints never take back their own advice for lack of time.
 */
export function* findHint(
  board: Board,
  budget: Budget,
  known?: Square[] | null,
  earlier?: Square[],
): Work<Hint> {
  if (isSolved(board)) return { kind: 'solved', squares: [], reason: [{ kind: 'solved' }] };
  const answer = known === undefined ? yield* onlySolution(board, budget) : known;
  return yield* answer ? teachingHint(board, budget, answer) : searchHint(board, budget, earlier);
}
