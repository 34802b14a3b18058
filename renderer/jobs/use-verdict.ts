import { watchDebounced } from '@vueuse/core';
import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import type { Puzzle } from '@shared/board/puzzle';
import { regionLetter } from '@shared/board/units';
import { range, without } from '@shared/lists';
import type { Grade } from '@shared/puzzles/grade';
import { gradeText } from '@shared/puzzles/grade-text';
import type { Level } from '@shared/puzzles/levels';
import { listed } from '@shared/words';
import { useJob } from './use-job';

const BUDGET_MS = 5_000;
/** Long enough to sit out a brush stroke. */
const DELAY_MS = 80;

export interface LiveVerdict {
  grade: ComputedRef<Grade | null>;
  level: ComputedRef<Level | null>;
  text: ComputedRef<string>;
  isPlayable: ComputedRef<boolean>;
}

/** Grades a puzzle again whenever it changes. */
export function useVerdict(puzzle: () => Puzzle | undefined): LiveVerdict {
  const job = useJob();
  /** Undefined until the answer for this very puzzle is in; null if the time ran out. */
  const answer = shallowRef<Grade | null>();
  const missing = computed(() => {
    const { size = 0, regions } = puzzle() ?? {};
    return regions ? without(range(size), regions) : [];
  });

  watch(puzzle, () => {
    job.cancel();
    answer.value = undefined;
  });
  watchDebounced(
    puzzle,
    async (current) => {
      if (!current || missing.value.length > 0) return;
      const found = await job.run({ type: 'grade', puzzle: current, budgetMs: BUDGET_MS });
      if (found !== undefined) answer.value = found;
    },
    { debounce: DELAY_MS, immediate: true },
  );

  return {
    grade: computed(() => answer.value ?? null),
    level: computed(() => (answer.value?.level === 'search' ? null : (answer.value?.level ?? null))),
    isPlayable: computed(() => missing.value.length === 0),
    text: computed(() => {
      const current = puzzle();
      if (missing.value.length > 0)
        return `Every region needs a square. Paint ${listed(missing.value.map(regionLetter))}.`;
      return (
        job.error ?? (current && answer.value !== undefined ? gradeText(current, answer.value) : 'Checking…')
      );
    }),
  };
}
