import { narrowed, type Board } from '../../board/puzzle';
import { fatalDivisor, hasRegions } from '../../board/rules';
import type { Budget, Work } from '../../solvers/work';
import type { Hint } from '../hint';
import { shortestProof, type Proof } from './shortest-proof';

/** A large board's tables take time to set up, so the search ends well before the hint is due. */
const PROOF_SHARE = 0.8;

/** The hint, with the proof that the board cannot be finished as it stands, if it says so and time is left. */
export function* provenHint(board: Board, hint: Hint, budget: Budget): Work<Hint & { proof?: Proof }> {
  const isDead = hint.kind === 'impossible' || (hint.kind === 'remove' && hint.proved);
  if (!isDead || hasRegions(board) || fatalDivisor(board)) return hint;
  const proof = yield* shortestProof(narrowed(board, board.queens), budget(PROOF_SHARE));
  if (proof) return { ...hint, proof };
  const isUnexplained = hint.reason.some(({ kind }) => kind === 'dead-end');
  return isUnexplained ? { ...hint, reason: [...hint.reason, { kind: 'no-short-proof' }] } : hint;
}
