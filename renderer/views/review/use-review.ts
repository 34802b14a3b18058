import { computed, ref, shallowRef, watch, type ComputedRef, type Ref, type ShallowRef } from 'vue';
import type { Move } from '@shared/game/move';
import { winningMoves } from '@shared/game/result';
import type { JudgedMove, Review, ReviewStep } from '@shared/hints/review/review';
import { useJob, type Job } from '../../app/use-job';
import { useGame } from '../../stores/game';
import { useSettings } from '../../stores/settings';

export interface Reviewing {
  job: Job;
  review: ShallowRef<Review | undefined>;
  /** All that was played up to the win. */
  moves: Move[];
  /** How many of them the board shows, or null for the finished board with the summary. */
  cursor: Ref<number | null>;
  /** The move at the cursor, if it placed queens. */
  judged: ComputedRef<JudgedMove | undefined>;
  /** Which of its deductions the board shows in place of the game, if any. */
  stepAt: Ref<number | null>;
  step: ComputedRef<ReviewStep | undefined>;
  start(): Promise<void>;
}

/** The review of the finished game in play, for as long as the caller lives. */
export function useReview(): Reviewing {
  const { game } = useGame();
  const settings = useSettings();
  const job = useJob();
  const moves = winningMoves(game);
  const review = shallowRef<Review>();
  const cursor = ref<number | null>(null);
  const stepAt = ref<number | null>(null);
  const judged = computed(() => review.value?.judgedMoves.find((each) => each.cursor === cursor.value));
  const step = computed(() => (stepAt.value === null ? undefined : judged.value?.steps[stepAt.value]));

  async function start(): Promise<void> {
    const found = await job.run({
      type: 'review',
      puzzle: game.puzzle,
      moves,
      queenBudgetMs: settings.preferences.hintBudgetMs,
    });
    if (found) review.value = found;
  }

  void start();
  watch(cursor, () => (stepAt.value = null), { flush: 'sync' });

  return { job, review, moves, cursor, judged, stepAt, step, start };
}
