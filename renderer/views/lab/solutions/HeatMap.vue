<script setup lang="ts">
import { computed } from 'vue';
import type { Puzzle } from '@shared/board/puzzle';
import { columnOf, rowOf, type Square } from '@shared/board/square';
import { counted } from '@shared/util/words';
import SquareLabels from '../../../board/SquareLabels.vue';
import LabBoard from '../LabBoard.vue';

/** On larger boards the figures would be too small to read. */
const NUMBERED_SIZE = 16;

const props = defineProps<{ puzzle: Puzzle; heat: number[] }>();
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 }).format;
const size = computed(() => props.puzzle.size);
const hottest = computed(() => Math.max(1, ...props.heat));
const labels = computed(
  () =>
    new Map(
      size.value > NUMBERED_SIZE
        ? []
        : props.heat.map((count, square) => [square, count < 10_000 ? String(count) : compact(count)]),
    ),
);
const note = (square: Square): string => `in ${counted(props.heat[square], 'solution')}`;
</script>

<template>
  <LabBoard :puzzle="{ ...puzzle, givens: [] }" :queens="[]" label="Heat map" :note="note">
    <g class="has-regions">
      <rect
        v-for="(count, square) in heat"
        :key="square"
        class="tint"
        :x="columnOf(size, square)"
        :y="rowOf(size, square)"
        width="1"
        height="1"
        :style="{ '--heat': `${(100 * count) / hottest}%` }"
      />
      <SquareLabels :size="size" :labels="labels" />
    </g>
  </LabBoard>
</template>

<style scoped>
rect {
  fill: color-mix(in oklab, #8a73f5 var(--heat), #fbf8f1);
}
</style>
