import { ref, shallowRef, watch, type Ref } from 'vue';
import { UNTRIED, type ExerciseProgress } from '@shared/journey/progress';
import type { Chapter } from '@shared/journey/chapters';
import type { Exercise } from '@shared/journey/exercise';
import { randomSeed, useJob, type Job } from '../../app/use-job';

interface Drill {
  job: Job;
  /** Undefined while the player waits for it. */
  exercise: Ref<Exercise | undefined>;
  progress: Ref<ExerciseProgress>;
  /** How many were found at the first try: in all, and since the last that was not. */
  score: Ref<{ done: number; clean: number; run: number }>;
  next(): Promise<void>;
}

/** Exercises without end. The next one is made while the player thinks about this one. */
export function useDrill(chapter: Chapter): Drill {
  const job = useJob();
  const exercise = shallowRef<Exercise>();
  const progress = shallowRef(UNTRIED);
  const score = ref({ done: 0, clean: 0, run: 0 });
  const make = (): Promise<Exercise | undefined> =>
    job.run({ type: 'drill', chapter: chapter.id, seed: randomSeed() });
  let ready = make();

  async function next(): Promise<void> {
    exercise.value = undefined;
    progress.value = UNTRIED;
    exercise.value = await ready;
    if (exercise.value) ready = make();
  }

  watch(progress, ({ isDone, isClean }) => {
    if (!isClean) score.value.run = 0;
    if (isDone) score.value.done++;
    if (!isDone || !isClean) return;
    score.value.clean++;
    score.value.run++;
  });

  void next();
  return { job, exercise, progress, score, next };
}
