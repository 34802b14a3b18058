import { ref, toRef, type Ref } from 'vue';
import type { StepperMethod } from '@shared/solvers/methods';
import { useSearches } from '../../../stores/lab/searches';
import { useRun, type LabRun } from '../stepping/use-run';

/** Follows one of the textbook's searches, with the settings of its tab. */
export function useSearch(method: StepperMethod): {
  run: LabRun;
  index: Ref<number>;
  isPlaying: Ref<boolean>;
} {
  const { tabs, setupOf } = useSearches();
  const index = toRef(tabs[method], 'index');
  return {
    run: useRun(
      () => setupOf(method),
      () => index.value,
    ),
    index,
    isPlaying: ref(false),
  };
}
