import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { allQueens, boardOf, type Board } from '@shared/board/puzzle';
import { columnsOf, squaresOf, type Square } from '@shared/board/square';
import { moveBetween } from '@shared/game/move';
import type { AutoSolution } from '@shared/hints/auto-solve';
import { without } from '@shared/lists';
import { randomSeed, useJob } from '../jobs/use-job';
import { useGame } from './game';
import { useSettings } from './settings';

/** Solving may take this many times as long as a hint. */
const PATIENCE = 3;
export const OUT_OF_TIME =
  'The time ran out before a solution was found. Settings can give the solver longer.';

export const useSolver = defineStore('solver', () => {
  const game = useGame();
  const settings = useSettings();
  const job = useJob();
  /** A solution that needs some of the player's queens to go, waiting for their consent. */
  const offer = shallowRef<(AutoSolution & { status: 'solved' }) | null>(null);
  /** Why the last search came back with nothing. */
  const setback = ref<'impossible' | 'undecided' | null>(null);
  /** The player's queens in the solution on the board, if the solver put it there. */
  const kept = shallowRef<Square[] | null>(null);
  const budgetMs = computed(() => PATIENCE * settings.preferences.hintBudgetMs);

  function dismiss(): void {
    job.cancel();
    offer.value = setback.value = null;
  }

  function put(columns: number[], own: Square[]): void {
    const queens = without(squaresOf(columns), game.puzzle.givens);
    game.play(moveBetween(game.position, { ...game.position, queens }), { usedSolver: true });
    kept.value = own;
  }

  function accept(): void {
    if (offer.value) put(offer.value.columns, without(game.position.queens, offer.value.dropped));
  }

  async function solve(): Promise<void> {
    if (game.isSolved) return another();
    dismiss();
    const found = await job.run({
      type: 'auto-solve',
      board: game.board,
      seed: randomSeed(),
      budgetMs: budgetMs.value,
    });
    if (!found) return;
    if (found.status !== 'solved') setback.value = found.status;
    else if (found.dropped.length > 0) offer.value = found;
    else put(found.columns, game.position.queens);
  }

  async function another(): Promise<void> {
    dismiss();
    const own = kept.value ?? [];
    const board: Board = boardOf(game.puzzle, { queens: own });
    const known = columnsOf(board.size, allQueens(game.board));
    const found = await job.run({
      type: 'another',
      board,
      known,
      seed: randomSeed(),
      budgetMs: budgetMs.value,
    });
    if (found?.status === 'solved') put(found.columns, own);
    else if (found) setback.value = found.status;
  }

  function forget(): void {
    dismiss();
    kept.value = null;
  }
  watch(() => game.board, forget, { flush: 'sync' });

  return { job, offer, setback, kept, solve, accept, another, dismiss };
});
