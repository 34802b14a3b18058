<script setup lang="ts">
import { computed, ref } from 'vue';
import { cornerTransform } from '@shared/art/shapes';
import { columnOf, squareAt, type Square } from '@shared/board/square';
import SquareLabels from '../../board/SquareLabels.vue';
import { useLab } from '../../stores/lab';
import { useSteppers } from '../../stores/lab/steppers';
import { METHOD_STYLES } from './chart-lines';
import LabBoard from './LabBoard.vue';
import LineChart from './LineChart.vue';
import SendButton from './SendButton.vue';
import StepCard from './StepCard.vue';
import TransportBar from './TransportBar.vue';
import { useRun } from './use-run';

const lab = useLab();
const { sweep } = useSteppers();
const isPlaying = ref(false);
const run = useRun(
  () => ({ board: lab.board, method: 'sweep', seed: lab.seed, findsAll: false }),
  () => sweep.index,
);
const size = computed(() => lab.board.size);

const scores = computed(() => {
  const { row = 0, scores: values = [] } = run.frame ?? {};
  return new Map(values.map((score, column) => [squareAt(size.value, row, column), String(score)]));
});
const beside = computed(() => new Map([...scores.value].filter(([square]) => square !== run.frame?.square)));
const chosen = computed(() => new Map([...scores.value].filter(([square]) => square === run.frame?.square)));
const isTie = (square: Square): boolean => run.frame?.ties?.includes(columnOf(size.value, square)) ?? false;
const note = (square: Square): string =>
  scores.value.has(square) ? `score ${scores.value.get(square)}${isTie(square) ? ', lowest' : ''}` : '';

const chart = computed(() => {
  const { steps = [], values = [] } = run.report?.series ?? {};
  const now = run.frame?.index ?? 0;
  const past = steps.filter((step) => step < now);
  return {
    xs: [...past, now],
    lines: [
      {
        ...METHOD_STYLES.sweep,
        values: [...values.slice(0, past.length), run.frame?.counters.conflicts ?? 0],
      },
    ],
  };
});
</script>

<template>
  <div class="workbench">
    <LabBoard
      class="sweep"
      :puzzle="lab.board"
      :queens="run.frame?.queens ?? lab.board.givens"
      :focus="run.frame?.square"
      :note="note"
      :is-playing="isPlaying"
    >
      <template #under>
        <rect
          v-if="run.frame?.row !== undefined"
          class="row-in-hand"
          x="0"
          :y="run.frame.row"
          :width="size"
          height="1"
        />
      </template>
      <SquareLabels :size="size" :labels="beside" :is-strong="isTie" />
      <SquareLabels
        :size="size"
        :labels="chosen"
        :is-strong="isTie"
        :transform="cornerTransform(size, run.frame?.square ?? 0)"
      />
    </LabBoard>
    <section class="panel" aria-label="Min-conflicts">
      <StepCard :run="run" :is-playing="isPlaying" />
      <div class="card stack chart-card">
        <h2 class="eyebrow">Conflicts against steps</h2>
        <LineChart label="Chart of conflicts against steps" v-bind="chart" />
      </div>
      <p class="muted small">
        A score is the number of other queens that attack a square. The lowest stand on discs.
      </p>
      <SendButton :queens="run.frame?.queens" />
    </section>
  </div>
  <TransportBar v-model:index="sweep.index" v-model:is-playing="isPlaying" :runs="[run]" />
</template>

<style scoped>
/* Keeps a score legible where a clash line crosses it. */
.sweep :deep(g:not(.strong) > text) {
  stroke: var(--piece-halo);
  stroke-width: 9;
  paint-order: stroke;
}

.row-in-hand {
  fill: var(--piece-halo);
  opacity: 0.72;
}

.chart-card {
  flex: 1;
  gap: 0.2rem;
  padding: 0.8rem 0.4rem 0.3rem 0;
}

.chart-card h2 {
  padding-left: 1.05rem;
}
</style>
