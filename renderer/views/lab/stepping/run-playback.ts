import { toRef, watch, type Ref } from 'vue';
import type { StepperMethod } from '@shared/solvers/methods';
import { LIMITS } from '@shared/util/limits';
import { usePlayback, type Playback } from '../../../components/use-playback';
import { useLab } from '../../../stores/lab';
import { useSearches } from '../../../stores/lab/searches';
import { useRun, type LabRun } from './use-run';

/** How far some runs are known to go, within the steps that the Lab follows, and whether they all end there. */
export function extentOf(runs: LabRun[]): { furthest: number; isEndKnown: boolean } {
  const reached = Math.max(0, ...runs.map((run) => run.report?.lastIndex ?? 0));
  const isEndKnown = reached <= LIMITS.labSteps && runs.every((run) => run.report?.isOver);
  return { furthest: Math.min(LIMITS.labSteps, reached), isEndKnown };
}

/** Moves any number of runs in step. */
export function useRunPlayback(runs: () => LabRun[], index: Ref<number>): Playback {
  const playback = usePlayback({
    index,
    speed: toRef(useLab(), 'speed'),
    last() {
      const { furthest, isEndKnown } = extentOf(runs());
      return isEndKnown ? furthest : LIMITS.labSteps;
    },
    isWaiting: () => runs().some((run) => !run.isReady),
  });
  const isStranded = (): boolean =>
    index.value > playback.last || runs().some((run) => !run.isReady && run.job.error);
  watch(isStranded, (is) => is && playback.seek(index.value), { immediate: true });
  return playback;
}

/** What MethodPage needs of a tab that follows one method. */
export function useMethod<Method extends StepperMethod>(
  method: Method,
): { method: Method; run: LabRun<Method>; playback: Playback } {
  const run = useRun(method);
  const tab: { index: number } = useSearches().tabs[method];
  return { method, run, playback: useRunPlayback(() => [run as LabRun], toRef(tab, 'index')) };
}
