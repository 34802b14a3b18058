<script setup lang="ts">
import { ArrowRight } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Hint } from '@shared/hints/hint';
import type { Chapter } from '@shared/journey/chapters';
import type { Exercise } from '@shared/journey/exercise';
import { UNTRIED } from '@shared/journey/progress';
import { randomSeed, useJob } from '../../app/use-job';
import { words } from '../../app/words';
import FigureList from '../../components/FigureList.vue';
import JobStatus from '../../components/JobStatus.vue';
import { useLessons } from '../../stores/lessons';
import ExerciseView from './ExerciseView.vue';

const props = defineProps<{ chapter: Chapter }>();
const lessons = useLessons();
const job = useJob();
/** Undefined while the player waits for it. */
const exercise = shallowRef<Exercise>();
const progress = shallowRef(UNTRIED);
/** How many were found at the first try: in all, and since the last that was not. */
const score = ref({ done: 0, clean: 0, run: 0 });
const make = (): Promise<Exercise | undefined> =>
  job.run({ type: 'drill', chapter: props.chapter.id, seed: randomSeed() });
/** The next exercise is made while the player thinks about this one. */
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

const text = computed(() => words.journey.drillPage);
const task = computed(() => {
  const { technique, stars } = props.chapter;
  if (technique === 'last-square') return text.value.findQueen;
  if (technique === 'what-if') return text.value.findDeadEnd;
  return stars > 1 ? text.value.findEither : text.value.findCross;
});
const figures = computed(() => ({
  [text.value.run]: score.value.run,
  [text.value.firstTry]: text.value.score(score.value.clean, score.value.done),
}));

function verdictOn({ technique, chain = [] }: Hint): string {
  const shortest = exercise.value?.answers[0].chain ?? chain;
  if (technique !== props.chapter.technique) return text.value.otherRoute;
  if (chain.length > shortest.length + 2) return text.value.longRoute;
  return progress.value.isClean ? text.value.right : words.journey.exercise.found;
}
</script>

<template>
  <ExerciseView
    v-model="progress"
    :eyebrow="words.journey.drill"
    :chapter="chapter"
    :task="task"
    :exercise="exercise"
    demand="any"
  >
    <p>{{ words.journey.chapters[chapter.id].motto }}</p>
    <FigureList :figures="figures" />
    <template #verdict="{ answer }">{{ verdictOn(answer) }}</template>
    <template #status>
      <JobStatus v-if="!exercise" :job="job" :label="text.waiting" @cancel="lessons.open('map')" />
    </template>
    <template #actions>
      <button v-if="progress.isDone" class="button primary grow" @click="next">
        {{ text.next }} <ArrowRight />
      </button>
      <button v-else class="button quiet" @click="lessons.open('lesson')">{{ text.readLesson }}</button>
    </template>
  </ExerciseView>
</template>
