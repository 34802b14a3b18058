import { narrowed, type Board } from '../board/puzzle';
import { complete } from '../solvers/complete/complete';
import type { Expired, Verdict, Work } from '../solvers/work';

/** "Crossed out" means that the queens could all stay, but the crosses rule out every solution. */
export type Finishable = Verdict['status'] | 'crossed-out';

/** Whether a board can be finished with all its marks as they stand. */
export function* checkFinishable(board: Board, expired: Expired): Work<Finishable> {
  const { status } = yield* complete(narrowed(board, board.queens, board.crosses), { expired });
  if (status !== 'impossible' || board.crosses.length === 0) return status;
  const uncrossed = yield* complete(narrowed(board, board.queens), { expired });
  return uncrossed.status === 'solved' ? 'crossed-out' : 'impossible';
}
