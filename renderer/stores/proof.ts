import { defineStore } from 'pinia';
import { ref, shallowRef, watch } from 'vue';
import { boardOf, narrowed, type Board } from '@shared/board/puzzle';
import { proofSteps, type Claim, type ProofStep } from '@shared/hints/proof/steps';
import { useJob } from '../app/use-job';
import { useGame } from './game';
import { useHints } from './hints';
import { useSettings } from './settings';

export interface ShownProof {
  claim: Claim;
  /** The board with only the marks that the proof rests on. */
  board: Board;
  /** Empty when no proof was short enough. */
  steps: ProofStep[];
}

/** The answer to "Why?". It is sought only when asked for, so that no hint waits for it. */
export const useProof = defineStore('proof', () => {
  const game = useGame();
  const hints = useHints();
  const settings = useSettings();
  const job = useJob();
  const shown = shallowRef<ShownProof | null>(null);
  const index = ref(0);

  async function open(claim: Claim): Promise<void> {
    const { queens } = game.board;
    const marks = { impossible: {}, 'dead-end': { queens }, 'passed-over': game.board }[claim.kind];
    const board = boardOf(game.puzzle, marks);
    const supposed = claim.kind === 'passed-over' ? [claim.square] : [];
    const puzzle = narrowed(board, [...board.queens, ...supposed], board.crosses);
    const proof = await job.run({ type: 'proof', puzzle, budgetMs: settings.preferences.hintBudgetMs });
    if (proof === undefined) return;
    shown.value = { claim, board, steps: proof ? proofSteps(proof, claim) : [] };
    index.value = 0;
  }

  function close(): void {
    job.cancel();
    shown.value = null;
  }

  watch([() => game.puzzle, () => game.position, () => hints.hint], close, { flush: 'sync' });

  return { job, shown, index, open, close };
});
