<script setup lang="ts">
import { scaleLinear } from 'd3-scale';
import { computed } from 'vue';
import type { Bin } from '@shared/lab/measuring/experiment';
import { words } from '../../../app/words';
import ChartFrame from '../../../components/ChartFrame.vue';

/** The solved runs of each bin as a filled bar, and those that gave up as a hollow bar on top of it. */
const props = defineProps<{ bins: Bin[] }>();

const chart = computed(() => {
  const width = props.bins[0].to + 1;
  // A bar of one number of steps stands over that number, and a wider one between its bounds.
  const start = width === 1 ? -0.5 : 0;
  const tallest = Math.max(...props.bins.map(({ solved, failed }) => solved + failed));
  const bars = props.bins.flatMap(({ from, solved, failed }) => {
    const sides = { left: start + from + 0.08 * width, right: start + from + 0.92 * width };
    return [
      { outcome: 'gave-up', ...sides, foot: solved, top: solved + failed },
      { outcome: 'solved', ...sides, foot: 0, top: solved },
    ].filter(({ foot, top }) => top > foot);
  });
  const { columns, experiment } = words.measuring;
  return {
    bars,
    x: { scale: scaleLinear().domain([start, start + props.bins.length * width]), title: columns.steps },
    y: { scale: scaleLinear().domain([0, tallest]).nice(5), title: experiment.runs },
  };
});
</script>

<template>
  <div class="row key" aria-hidden="true">
    <span v-for="outcome in ['solved', 'gave-up'] as const" :key="outcome" class="field">
      <svg width="18" height="18"><path :class="outcome" d="M1 1h16v16H1z" /></svg>
      {{ words.measuring.outcomes[outcome] }}
    </span>
  </div>
  <ChartFrame v-slot="{ atX, atY }" :label="words.measuring.experiment.chart" :x="chart.x" :y="chart.y">
    <path
      v-for="({ outcome, left, right, foot, top }, at) in chart.bars"
      :key="at"
      :class="outcome"
      :d="`M${atX(left)} ${atY(foot)}V${atY(top)}H${atX(right)}V${atY(foot)}z`"
    />
  </ChartFrame>
</template>

<style scoped>
.key {
  column-gap: 1.3rem;
  justify-content: end;
  padding-right: 20px;
}

path {
  color: var(--accent);
  fill: currentcolor;
  stroke: currentcolor;
  stroke-width: 2;
}

.gave-up {
  color: var(--cause);
  fill-opacity: 0.16;
}
</style>
