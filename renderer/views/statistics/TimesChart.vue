<script setup lang="ts">
import { scaleLinear, scaleUtc } from 'd3-scale';
import { computed } from 'vue';
import { quantile } from '@shared/util/lists';
import { words } from '../../app/words';
import ChartFrame from '../../components/ChartFrame.vue';

const LATEST = 30;

/** The latest times of one level in their order, with a ring around the best of all. */
const props = defineProps<{ title: string; times: number[] }>();

const best = computed(() => Math.min(...props.times));
const points = computed(() => props.times.map((ms, at) => ({ ms, number: at + 1 })).slice(-LATEST));
const x = computed(() => {
  const ticks = [points.value[0].number, props.times.length];
  return { scale: scaleLinear().domain([ticks[0] - 0.5, ticks[1] + 0.5]), ticks };
});
const y = computed(() => {
  // A scale of dates has ticks that read well on a clock.
  const scale = scaleUtc().domain([0, Math.max(5_000, ...points.value.map(({ ms }) => ms))]);
  return { scale: scale.nice(5), format: words.format.clock };
});
const label = computed(() =>
  words.statistics.times.chart(
    props.title,
    points.value.map(({ ms }) => ms),
  ),
);
</script>

<template>
  <div class="stack level">
    <h3>{{ title }}</h3>
    <template v-if="times.length > 0">
      <p class="small muted">
        {{ words.statistics.times.best }} <b>{{ words.format.clock(best) }}</b> ·
        {{ words.statistics.times.median(quantile(times, 0.5)) }}
        <span class="visually-hidden">{{ words.statistics.times.count(times.length) }}</span>
      </p>
      <ChartFrame v-slot="{ atX, atY }" :label="label" :x="x" :y="y">
        <polyline :points="points.map(({ number, ms }) => `${atX(number)},${atY(ms)}`).join(' ')" />
        <circle
          v-for="{ number, ms } in points"
          :key="number"
          :class="{ best: ms === best }"
          :cx="atX(number)"
          :cy="atY(ms)"
          :r="ms === best ? 5.5 : 3"
        >
          <title>{{ words.format.clock(ms) }}</title>
        </circle>
      </ChartFrame>
    </template>
    <p v-else class="small muted none">{{ words.statistics.times.none }}</p>
  </div>
</template>

<style scoped>
.stack.level {
  gap: 0.1rem;
  min-height: 11rem;
}

b {
  font-size: 1.25rem;
  color: var(--text);
}

polyline {
  stroke-width: 2;
  opacity: 0.5;
}

circle {
  fill: var(--accent);
}

circle.best {
  fill: var(--surface);
  stroke: var(--good);
  stroke-width: 3;
}

.none {
  display: grid;
  flex: 1;
  place-items: center;
  margin-top: 0.4rem;
  border-radius: var(--radius);
  background: var(--sunken);
}
</style>
