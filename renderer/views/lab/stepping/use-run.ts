import { computed, reactive, shallowRef, watch } from 'vue';
import type { TraceReport } from '@shared/jobs/handlers/lab';
import type { Frame, RunSetup } from '@shared/lab/run';
import type { StepperMethod } from '@shared/solvers/methods';
import { LIMITS } from '@shared/util/limits';
import { useJob, type Job } from '../../../app/use-job';
import { words } from '../../../app/words';
import { useSearches } from '../../../stores/lab/searches';

const FRAMES_PER_FETCH = 96;
const FRAMES_KEPT = 3 * FRAMES_PER_FETCH;
/** How long is spent on finding the end of a run before anyone has asked for it. */
const SCOUT_MS = 400;

export interface LabRun<Method extends StepperMethod = StepperMethod> {
  job: Job;
  /** The frame at the index or, while that is on its way, the one shown before. */
  frame: Frame<Method> | undefined;
  /** What happened in that frame. */
  sentence: string;
  isSolved: boolean;
  isReady: boolean;
  /** The furthest that the run has been followed. */
  report: TraceReport | undefined;
}

/** Follows a tab's run through a small window of frames. Any other step is reached by replaying, in a job. */
export function useRun<Method extends StepperMethod>(method: Method): LabRun<Method> {
  const searches = useSearches();
  const setup = (): RunSetup => searches.setupOf(method);
  const [job, scout] = [useJob(), useJob()];
  const frames = shallowRef<Frame[]>([]);
  const report = shallowRef<TraceReport>();
  const shown = shallowRef<Frame>();
  let pending = { from: 0, to: 0 };

  const wanted = computed(() =>
    Math.min(
      searches.tabs[method].index,
      LIMITS.labSteps,
      report.value?.isOver ? report.value.lastIndex : Infinity,
    ),
  );
  const current = computed(
    () => frames.value[wanted.value - (frames.value[0]?.index ?? 0)] as Frame | undefined,
  );

  function note(latest: TraceReport | undefined): void {
    if (latest && (latest.isOver || latest.lastIndex > (report.value?.lastIndex ?? -1)))
      report.value = latest;
  }

  async function fetch(from: number): Promise<void> {
    const fetched: Frame[] = [];
    pending = { from, to: from + FRAMES_PER_FETCH };
    const done = await job.run(
      { type: 'trace', ...setup(), from, limit: FRAMES_PER_FETCH, budgetMs: null },
      (batch) => fetched.push(...batch),
    );
    if (job.state === 'failed' && frames.value.length === 0) shown.value = undefined;
    if (!done) return;
    const continues = frames.value.at(-1)?.index === fetched[0].index - 1;
    frames.value = (continues ? [...frames.value, ...fetched] : fetched).slice(-FRAMES_KEPT);
    note(done);
    keepUp();
  }

  function keepUp(): void {
    const next = (frames.value.at(-1)?.index ?? -1) + 1;
    const hasMore = !report.value?.isOver || next <= report.value.lastIndex;
    if (current.value) {
      shown.value = current.value;
      if (hasMore && !job.isRunning && next - wanted.value < FRAMES_PER_FETCH / 2) void fetch(next);
    } else if (!job.isRunning || wanted.value < pending.from || wanted.value >= pending.to) {
      void fetch(Math.max(0, wanted.value - FRAMES_PER_FETCH / 2));
    }
  }

  watch(wanted, keepUp);
  // Under new options the last frame stays until its successor comes, so that a control beside it keeps the focus.
  watch(
    () => JSON.stringify({ ...setup(), options: null }),
    () => (shown.value = undefined),
    { flush: 'sync' },
  );
  watch(
    () => JSON.stringify(setup()),
    async () => {
      frames.value = [];
      report.value = undefined;
      job.cancel();
      keepUp();
      note(
        await scout.run({ type: 'trace', ...setup(), from: LIMITS.labSteps, limit: 1, budgetMs: SCOUT_MS }),
      );
    },
    { immediate: true, flush: 'sync' },
  );

  return reactive({
    job,
    frame: shown,
    sentence: computed(() => (shown.value ? words.lab.sentence(shown.value, setup().board) : '')),
    isSolved: computed(() => shown.value?.kind === 'solution'),
    isReady: computed(() => current.value !== undefined),
    report,
  }) as unknown as LabRun<Method>;
}
