<script setup lang="ts">
import { storeToRefs } from 'pinia';
import { computed, ref } from 'vue';
import type { RequestOf } from '@shared/jobs/requests';
import { compareRows, comparisonCsv, type Spread } from '@shared/lab/measuring/comparison';
import { counted, duration, grouped } from '@shared/util/words';
import { saveFile } from '../../../app/bridge';
import ChoiceGroup from '../../../components/ChoiceGroup.vue';
import { useComparison } from '../../../stores/lab/comparison';
import { METHOD_STYLES } from '../charts/chart-lines';
import CompareTable from './CompareTable.vue';
import LabFigure from '../LabFigure.vue';
import LineChart from '../charts/LineChart.vue';
import LineSample from '../charts/LineSample.vue';
import { methodCaption } from '../local/search-labels';
import WorkStatus from '../WorkStatus.vue';

/** A log axis has no zero, so each measure has a floor. */
const MEASURES = {
  ms: { title: 'Time against N', axis: 'Median time', floor: 0.001, format: duration },
  steps: { title: 'Steps against N', axis: 'Median steps', floor: 1, format: undefined },
};
const CHOICES = [
  ['ms', 'Time'],
  ['steps', 'Steps'],
] as const;

const props = defineProps<{ plan: RequestOf<'compare'> }>();
const { job, run } = useComparison();
const { measurements } = storeToRefs(useComparison());
const field = ref<keyof typeof MEASURES>('ms');
const measure = computed(() => MEASURES[field.value]);

const rows = computed(() => compareRows(measurements.value, props.plan.seeds));
/** The lines are of the work to find a solution, so a proof that there is none is left to the table. */
const lines = computed(() =>
  props.plan.methods.map((method) => {
    const solved = rows.value.filter((row) => row.method === method && !row.isImpossible);
    const spreads = props.plan.sizes.map((size) => solved.find((row) => row.size === size)?.[field.value]);
    const series = (part: keyof Spread): (number | null)[] =>
      spreads.map((spread) => (spread ? Math.max(measure.value.floor, spread[part]) : null));
    const name = methodCaption(method, props.plan.options?.[method]);
    return {
      ...METHOD_STYLES[method],
      name,
      values: series('median'),
      low: series('low'),
      high: series('high'),
    };
  }),
);

const planned = computed(() => props.plan.methods.length * props.plan.sizes.length * props.plan.seeds);
const isComplete = computed(() => measurements.value.length === planned.value);
const soFar = computed(() => `${grouped(measurements.value.length)} of ${counted(planned.value, 'run')}`);
const name = computed(() => `Queenside comparison${isComplete.value ? '' : ' (unfinished)'}`);
</script>

<template>
  <div class="workbench results">
    <LabFigure :name="name" :title="measure.title">
      <template #tools><ChoiceGroup v-model="field" label="Measure" :options="CHOICES" /></template>
      <p class="muted axis">{{ measure.axis }}</p>
      <LineChart
        :label="`${measure.title}, on log axes. The table has the figures.`"
        :xs="plan.sizes"
        x-title="N"
        :lines="lines"
        :format-y="measure.format"
        is-logarithmic
      />
      <ul class="row key">
        <li v-for="line in lines" :key="line.name" class="field">
          <LineSample :line="line" /> {{ line.name }}
        </li>
        <li v-if="!isComplete" class="muted">Unfinished: {{ soFar }}</li>
      </ul>
    </LabFigure>
    <div class="stack">
      <CompareTable :rows="rows" />
      <WorkStatus :job="job" label="Measuring…" :so-far="`${soFar}.`" @start="run" />
      <div v-if="!job.isRunning && rows.length > 0" class="row">
        <p class="grow muted small">Lines are medians over seeds 1 and up; bands run from least to most.</p>
        <button
          class="button compact"
          @click="saveFile({ name, extension: 'csv', data: comparisonCsv(measurements) })"
        >
          Export CSV…
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.results > .stack {
  min-height: 0;
}

.axis {
  padding-left: 0.65rem;
}

.key {
  gap: 0 1.1rem;
  padding: 0.3rem 0.65rem 0;
  font-size: 1.1rem;
}

.key svg {
  flex: none;
}

@media (width >= 800px) {
  .results {
    grid-template-columns: minmax(0, 1fr) 24rem;
  }
}
</style>
