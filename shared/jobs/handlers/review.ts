import { isSolved } from '../../board/conflicts';
import { boardOf } from '../../board/puzzle';
import { applyMoves, START } from '../../game/move';
import { historyProblem } from '../../game/schema';
import { reviewGame, type Review } from '../../hints/review/review';
import { expiresAfter, type Work } from '../../solvers/work';
import { refuseIf, type JobContext } from '../context';
import type { RequestOf } from '../requests';

export function review(
  { puzzle, moves, queenBudgetMs }: RequestOf<'review'>,
  { now }: JobContext,
): Work<Review> {
  const isSound = !historyProblem({ puzzle, moves, cursor: moves.length, trialFrom: null });
  const isFinished = isSound && isSolved(boardOf(puzzle, applyMoves(START, moves)));
  refuseIf(isFinished ? null : { kind: 'game-unfinished' });
  return reviewGame(puzzle, moves, () => expiresAfter(queenBudgetMs, now));
}
