<script setup lang="ts">
import { computed } from 'vue';
import { words } from '../../../app/words';
import LabFigure from '../LabFigure.vue';
import MethodPage from '../stepping/MethodPage.vue';
import { useMethod } from '../stepping/run-playback';
import GeneList from './GeneList.vue';

const page = useMethod('genetic');
const frame = computed(() => page.run.frame);
const text = computed(() => words.lab.genetic);

const parents = computed((): number[] =>
  frame.value && 'parents' in frame.value ? frame.value.parents : [],
);
const bred = computed(() => (frame.value && 'child' in frame.value ? frame.value : undefined));
const population = computed(() =>
  (frame.value?.population ?? []).map((each, place) => ({
    ...each,
    name: String(place + 1),
    isMarked: parents.value.includes(place),
  })),
);
const family = computed(() => {
  const listed = parents.value.map((place) => ({ ...population.value[place], isMarked: false }));
  if (!bred.value) return listed;
  const { child, cut } = bred.value;
  const [first, second] = [
    [0, cut],
    [cut, child.columns.length],
  ];
  const mutated = bred.value.kind === 'mutate' ? bred.value.move.row : undefined;
  return [
    { ...listed[0], first },
    { ...listed[1], second },
    { ...child, name: text.value.child, first, second, mutated },
  ];
});
</script>

<template>
  <MethodPage
    v-bind="page"
    :code="text.code"
    :lines="{ restart: 'start', solution: 'start', stuck: 'survive', 'give-up': 'survive' }"
    :drawing="{ cut: bred?.cut }"
    is-detail-wide
  >
    <div class="breeding">
      <LabFigure :title="text.population">
        <GeneList :label="text.population" :boards="population" />
      </LabFigure>
      <LabFigure :title="text.family">
        <GeneList v-if="family.length > 0" :label="text.family" :boards="family" />
        <p class="legend not-pictured">{{ text.legend }}</p>
      </LabFigure>
    </div>
  </MethodPage>
</template>

<style scoped>
.breeding {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.6rem;
  min-height: 11rem;
}

p {
  margin-top: auto;
}
</style>
