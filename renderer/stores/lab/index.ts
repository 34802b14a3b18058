import { defineStore } from 'pinia';
import { computed, markRaw, ref, shallowReactive, watchEffect } from 'vue';
import type { Preferences } from '@shared/app/settings';
import { boardOf, emptyBoard, withoutGoal, type Board } from '@shared/board/puzzle';
import type { Square } from '@shared/board/square';
import { without } from '@shared/util/lists';
import { useJob, type Job } from '../../app/use-job';
import { useGame } from '../game';
import { useNavigation } from '../navigation';
import { usePreference } from '../settings';

/** The board and the seed that every tab of the Lab works on. */
export const useLab = defineStore('lab', () => {
  const game = useGame();
  const source = ref<'empty' | 'game'>('empty');
  watchEffect(() => game.isPaused && (source.value = 'empty'));
  const size = usePreference('labSize');
  const seed = ref(1);
  /** Steps a second. */
  const speed = ref(2);
  const showsCode = ref(true);
  /** The tab at which each group of tabs was left. */
  const lastTabs = markRaw(new Map<string, Preferences['labTab']>());
  /** An equal board stays the same object, because a new one clears the work on the last. */
  const board = computed<Board>((last) => {
    const next =
      source.value === 'game' ? { ...withoutGoal(game.board), crosses: [] } : emptyBoard(size.value);
    return last && JSON.stringify(last) === JSON.stringify(next) ? last : next;
  });

  const jobs = shallowReactive<Job[]>([]);
  const isBusy = computed(() => jobs.some((job) => job.isRunning));

  /** A job that runs on when its tab is out of sight. */
  function lastingJob(): Job {
    const job = useJob();
    jobs.push(job);
    return job;
  }

  /** Starts a new game, so that the one in play loses nothing. */
  function sendToPlay(queens: readonly Square[]): void {
    const start = boardOf(board.value, { queens: without(queens, board.value.givens) });
    const from = source.value === 'game' ? game.game : null;
    const isLabsWork = without(start.queens, board.value.queens).length > 0;
    game.begin(start, {
      hintsUsed: from?.hintsUsed,
      isFamiliar: from?.isFamiliar,
      usedSolver: isLabsWork || from?.usedSolver,
    });
    useNavigation().go('play');
  }

  return { source, size, seed, speed, showsCode, lastTabs, board, isBusy, lastingJob, sendToPlay };
});
