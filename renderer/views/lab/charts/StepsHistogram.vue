<script setup lang="ts">
import { computed } from 'vue';
import type { Bin } from '@shared/lab/measuring/experiment';
import { linearScale, type Scale } from '../../../components/chart-scale';
import ChartFrame from '../../../components/ChartFrame.vue';

/** The solved runs of each bin as a filled bar, and the failed ones as a hollow bar on top of it. */
const props = defineProps<{ bins: Bin[] }>();

const width = computed(() => props.bins[0].to + 1);
const x = computed<Scale>(() => {
  const end = props.bins.length * width.value;
  // A bar of one number of steps stands over that number, and a wider one between its bounds.
  const shift = width.value === 1 ? 0.5 : 0;
  return {
    share: (steps) => (steps + shift) / end,
    ticks: linearScale(end, 12).ticks.filter((tick) => tick + shift <= end),
  };
});
const y = computed(() =>
  linearScale(Math.max(...props.bins.map(({ solved, failed }) => solved + failed)), 6),
);
const bars = computed(() =>
  props.bins.flatMap(({ from, solved, failed }) => {
    const left = (width.value === 1 ? -0.5 : 0) + from + 0.08 * width.value;
    const sides = { left, right: left + 0.84 * width.value };
    return [
      { kind: 'failed', ...sides, foot: solved, top: solved + failed },
      { kind: 'solved', ...sides, foot: 0, top: solved },
    ].filter(({ foot, top }) => top > foot);
  }),
);
</script>

<template>
  <div class="row key" aria-hidden="true">
    <template v-for="(name, kind) in { solved: 'Solved', failed: 'Gave up' }" :key="kind">
      <svg width="18" height="18"><path :class="kind" d="M1 1h16v16H1z" /></svg>
      <span>{{ name }}</span>
    </template>
  </div>
  <ChartFrame
    v-slot="{ atX, atY }"
    label="Histogram of the steps that the runs took"
    :x="x"
    :y="y"
    x-title="Steps"
  >
    <path
      v-for="({ kind, left, right, foot, top }, at) in bars"
      :key="at"
      :class="kind"
      :d="`M${atX(left)} ${atY(foot)}V${atY(top)}H${atX(right)}V${atY(foot)}z`"
    />
  </ChartFrame>
</template>

<style scoped>
.key {
  justify-content: end;
}

span {
  margin-right: 0.8rem;
}

.solved {
  fill: var(--accent);
  stroke: var(--accent);
  stroke-width: 2;
}

.failed {
  fill: var(--cause);
  fill-opacity: 0.16;
  stroke: var(--cause);
  stroke-width: 2;
}
</style>
