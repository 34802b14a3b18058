<script setup lang="ts">
import { computed } from 'vue';
import { sum } from '@shared/util/lists';
import { words } from '../../../app/words';
import { useExploration } from '../../../stores/lab/exploration';
import LabFigure from '../LabFigure.vue';
import { formulaNotes, walkNote } from './picture-notes';

const props = defineProps<{ reached: number[] }>();
const exploration = useExploration();
/** Known only if the walk went through the whole space. */
const totals = computed(() =>
  exploration.job.state === 'done' && !exploration.trace ? exploration.found.figures?.levels : undefined,
);
const title = computed(() => words.exploring.levels);
const widest = computed(() => Math.max(1, ...(totals.value ?? []), ...props.reached));
</script>

<template>
  <LabFigure :title="title" :notes="[...formulaNotes(), walkNote(sum(reached))]">
    <ol :aria-label="title">
      <li v-for="(count, n) in reached" :key="n">
        <span class="muted">n = {{ n }}</span>
        <span class="bar" aria-hidden="true">
          <i :style="{ width: `${(100 * (totals?.[n] ?? 0)) / widest}%` }" />
          <i class="reached" :style="{ width: `${(100 * count) / widest}%` }" />
        </span>
        <span class="count">{{
          totals ? words.exploring.reached(count, totals[n] ?? 0) : words.format.number(count)
        }}</span>
      </li>
    </ol>
  </LabFigure>
</template>

<style scoped>
ol {
  display: grid;
  flex: 1;
  grid-template-columns: auto 1fr auto;
  column-gap: 0.6rem;
  padding: 0 0.65rem;
  font-size: var(--lecture-text);
}

li {
  display: grid;
  grid-column: span 3;
  grid-template-columns: subgrid;
  align-items: center;
  font-variant-numeric: tabular-nums;
}

.bar {
  display: grid;
  forced-color-adjust: none;
}

i {
  grid-area: 1 / 1;
  height: 1em;
  border-radius: 3px;
  background: var(--line);
}

.reached {
  background: var(--accent);
}

.count {
  min-width: 6em;
  text-align: right;
}
</style>
