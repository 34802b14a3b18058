<script setup lang="ts">
import { computed } from 'vue';
import type { Square } from '@shared/board/square';
import SquareLabels from '../../../board/SquareLabels.vue';
import { useLab } from '../../../stores/lab';
import ConflictChart from '../charts/ConflictChart.vue';
import LabBoard from '../LabBoard.vue';
import MoveArrow from './MoveArrow.vue';
import { at, type CodeLine } from '../stepping/pseudocode';
import StepperLayout from '../stepping/StepperLayout.vue';
import { useSearch } from './use-search';

const CODE: CodeLine[] = [
  { text: 'put a queen in each row; h counts attacking pairs', isLit: at('start', 'restart') },
  { text: 'until h = 0, find the move with the lowest h:', isLit: at('solution') },
  { text: '  if it lowers h, make it', isLit: ({ line }) => line === 'move' },
  { text: '  if it keeps h, make it while sideways moves last', isLit: ({ line }) => line === 'sideways' },
  { text: '  otherwise stuck: restart, or give up', isLit: at('stuck', 'give-up') },
];
/** On a larger board a number is too small to read, and only the best moves are drawn. */
const LARGEST_NUMBERED = 24;

const lab = useLab();
const { run, index, isPlaying } = useSearch('hill-climbing');
const size = computed(() => lab.board.size);

const costs = computed(() => run.frame?.costs ?? []);
const lowest = computed(() => Math.min(...costs.value.map((cost) => cost ?? Infinity)));
const isLowest = (square: Square): boolean => costs.value[square] === lowest.value;
/** A disc on a move that would raise h would pass it off as the next one. */
const isBest = (square: Square): boolean =>
  isLowest(square) && lowest.value <= (run.frame?.counters.conflicts ?? 0);
const labels = computed(() => {
  const isShown = (square: Square): boolean => size.value <= LARGEST_NUMBERED || isBest(square);
  return new Map(
    costs.value.flatMap((cost, square) =>
      cost !== null && isShown(square) ? [[square, String(cost)] as const] : [],
    ),
  );
});
const note = (square: Square): string =>
  typeof costs.value[square] === 'number'
    ? `h ${costs.value[square]}${isBest(square) ? ', best move' : ''}`
    : '';
</script>

<template>
  <StepperLayout v-model:index="index" v-model:is-playing="isPlaying" :run="run" :code="CODE">
    <LabBoard
      class="climbing"
      :puzzle="lab.board"
      :queens="run.frame?.queens ?? lab.board.givens"
      :focus="run.frame?.square"
      :note="note"
      :is-playing="isPlaying"
    >
      <MoveArrow v-if="run.frame" :size="size" :frame="run.frame" />
      <SquareLabels class="costs" :size="size" :labels="labels" :is-strong="isBest" />
    </LabBoard>
    <template #detail>
      <ConflictChart :run="run" title="Conflicts against steps" />
      <p class="muted small">
        A number is the h after its row’s queen moves there. The best moves stand on discs.
      </p>
    </template>
  </StepperLayout>
</template>

<style scoped>
.costs :deep(g > *) {
  transform: scale(1.25);
}

/* Keeps a number legible where a clash line crosses it. */
.costs :deep(g:not(.strong) > text) {
  stroke: var(--piece-halo);
  stroke-width: 8;
  paint-order: stroke;
}

.climbing :deep(.line) {
  stroke-width: 0.035;
}
</style>
