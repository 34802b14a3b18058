<script setup lang="ts">
import { scaleLinear } from 'd3-scale';
import { computed } from 'vue';
import { words } from '../../../app/words';
import ChartFrame from '../../../components/ChartFrame.vue';
import LabFigure from '../LabFigure.vue';
import type { LabRun } from '../stepping/use-run';

/** A local search's conflicts, from its start to the step in hand. */
const props = defineProps<{ run: LabRun; title: string }>();

const chart = computed(() => {
  const { report, frame } = props.run;
  const { steps = [], values = [] } = report?.series ?? {};
  const now = frame?.index ?? 0;
  const points = steps.filter((step) => step < now).map((step, at) => [step, values[at]]);
  points.push([now, frame?.counters.conflicts ?? 0]);
  const axis = (title: string, ...all: number[]) => ({
    title,
    scale: scaleLinear()
      .domain([0, Math.max(4, ...all)])
      .nice(5),
  });
  const { columns, conflicts } = words.measuring;
  return { points, x: axis(columns.steps, now), y: axis(conflicts, ...points.map(([, value]) => value)) };
});
</script>

<template>
  <LabFigure :name="title" :title="title">
    <ChartFrame v-slot="{ atX, atY }" :label="title" :x="chart.x" :y="chart.y">
      <polyline :points="chart.points.map(([step, value]) => `${atX(step)},${atY(value)}`).join(' ')" />
    </ChartFrame>
  </LabFigure>
</template>

<style scoped>
polyline {
  fill: none;
  stroke: var(--accent);
  stroke-width: 2.5;
  stroke-linejoin: round;
}
</style>
