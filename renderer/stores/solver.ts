import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { allQueens, boardOf, type Board } from '@shared/board/puzzle';
import type { Square } from '@shared/board/square';
import { positionAt } from '@shared/game/game';
import { withAdvice } from '@shared/game/help';
import { moveBetween } from '@shared/game/move';
import { solvedAt } from '@shared/game/result';
import type { AutoSolution } from '@shared/hints/auto-solve';
import { ascending, without } from '@shared/util/lists';
import { useNotices } from '../app/notices';
import { randomSeed, useJob } from '../app/use-job';
import { words } from '../app/words';
import { useGame } from './game';
import { useProof } from './proof';
import { useSearchPlayback } from './search-playback';
import { useSettings } from './settings';

type Found = AutoSolution & { status: 'solved' };

/** Solving may take this many times as long as a hint. */
const PATIENCE = 3;

const prefersReducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

export const useSolver = defineStore('solver', () => {
  const game = useGame();
  const settings = useSettings();
  const job = useJob();
  const search = useSearchPlayback();
  /** The solution that goes on the board when its search has been played. */
  const watched = shallowRef<Found | null>(null);
  const isCutShort = computed(() => watched.value?.isCutShort ?? false);
  /** A solution that needs some of the player's queens to go, waiting for their consent. */
  const proposal = shallowRef<Found | null>(null);
  /** Why the last search came back with nothing. */
  const failure = ref<'impossible' | 'undecided' | null>(null);
  /** Whether the player is being asked if the solver should really finish a daily puzzle. */
  const isAsking = ref(false);
  /** Whether the solved board is one that was asked for after the game was finished. */
  const showsAnother = computed(() => game.isSolved && solvedAt(game.game) < game.game.cursor);
  /** The player's queens in a solution that the solver finished. Any other solution keeps them too. */
  const kept = computed((): Square[] => {
    const cursor = game.isSolved ? solvedAt(game.game) : 0;
    if (game.game.moves[cursor - 1]?.origin !== 'solver') return [];
    const { queens } = positionAt(game.game, cursor - 1);
    return queens.filter((queen) => game.position.queens.includes(queen));
  });
  const budgetMs = computed(() => PATIENCE * settings.preferences.hintBudgetMs);

  function dismiss(): void {
    job.cancel();
    search.close();
    proposal.value = failure.value = watched.value = null;
    isAsking.value = false;
  }

  function put(solution: Square[]): void {
    const queens = without(solution, game.puzzle.givens);
    const move = moveBetween(game.position, { ...game.position, queens });
    game.play(move, 'solver');
  }

  function accept(): void {
    if (proposal.value) put(proposal.value.solution);
  }

  /** The help is on disk before the first step is drawn, so that no way of leaving can undo it. */
  async function playSearch(found: Found): Promise<void> {
    watched.value = found;
    const solve = without(found.solution, allQueens(game.board));
    game.update({ usedSolver: true, advice: withAdvice(game.game.advice, { solve }) });
    await game.whenSaved();
    if (watched.value !== found) return;
    useProof().close();
    search.open(found.steps);
    search.playback.toggle();
  }

  function endSearch(): void {
    if (!watched.value) return;
    const { solution, steps, isCutShort } = watched.value;
    if (isCutShort) useNotices().confirm(words.search.finishedFaster(steps.length));
    put(solution);
  }

  /** Asked for again while the search plays, it skips to the end. */
  async function solve(): Promise<void> {
    if (game.isSolved) return;
    if (watched.value) return endSearch();
    // A game that has its result has no streak at stake.
    if (!game.game.daily || game.game.result || proposal.value) return solveNow();
    dismiss();
    isAsking.value = true;
  }

  async function solveNow(): Promise<void> {
    dismiss();
    const found = await job.run({
      type: 'auto-solve',
      board: game.board,
      seed: randomSeed(),
      budgetMs: budgetMs.value,
    });
    if (!found) return;
    if (found.status !== 'solved') failure.value = found.status;
    else if (found.steps.length > 0 && !prefersReducedMotion()) await playSearch(found);
    else if (found.dropped.length === 0) put(found.solution);
    else {
      // To be told which queens are wrong is a hint, even if the proposal is turned down.
      game.countHint({ kind: 'remove', squares: found.dropped });
      proposal.value = found;
    }
  }

  async function another(): Promise<void> {
    dismiss();
    const board: Board = boardOf(game.puzzle, { queens: kept.value });
    const known = allQueens(game.board).sort(ascending);
    const found = await job.run({
      type: 'another',
      board,
      known,
      seed: randomSeed(),
      budgetMs: budgetMs.value,
    });
    if (found?.status === 'solved') put(found.solution);
    else if (found) failure.value = found.status;
  }

  watch(() => game.board, dismiss, { flush: 'sync' });
  watch(
    () => search.isOver,
    (isOver) => isOver && endSearch(),
  );

  return {
    job,
    proposal,
    failure,
    isAsking,
    isCutShort,
    showsAnother,
    kept,
    solve,
    solveNow,
    accept,
    another,
    dismiss,
  };
});
