<script setup lang="ts">
import { computed } from 'vue';
import { METHOD_STYLES } from './chart-lines';
import LabFigure from '../LabFigure.vue';
import LineChart from './LineChart.vue';
import type { LabRun } from '../stepping/use-run';

/** A local search's conflicts, from its start to the step in hand. */
const props = defineProps<{ run: LabRun; title: string }>();

const chart = computed(() => {
  const { report, frame } = props.run;
  const { steps = [], values = [] } = report?.series ?? {};
  const now = frame?.index ?? 0;
  const past = steps.filter((step) => step < now);
  const shown = [...values.slice(0, past.length), frame?.counters.conflicts ?? 0];
  return { xs: [...past, now], lines: [{ ...METHOD_STYLES.sweep, values: shown }] };
});
</script>

<template>
  <LabFigure :name="title" :title="title"
    ><LineChart :label="`Chart of ${title}`" v-bind="chart"
  /></LabFigure>
</template>
