<script setup lang="ts">
import { ArrowRight } from '@lucide/vue';
import { computed } from 'vue';
import type { Hint } from '@shared/hints/hint';
import type { Chapter } from '@shared/journey/chapters';
import { words } from '../../app/words';
import FigureList from '../../components/FigureList.vue';
import JobStatus from '../../components/JobStatus.vue';
import { useLessons } from '../../stores/lessons';
import ExerciseView from './ExerciseView.vue';
import { useDrill } from './use-drill';

const props = defineProps<{ chapter: Chapter }>();
const lessons = useLessons();
const { job, exercise, progress, score, next } = useDrill(props.chapter);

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
