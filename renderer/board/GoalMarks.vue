<script setup lang="ts">
import { computed } from 'vue';
import { centreOf, fillPath, hatchPath } from '@shared/art/shapes';
import { barredSquares, breachesOf, wantedSquares } from '@shared/board/goals';
import { allQueens, type Board } from '@shared/board/puzzle';
import { without } from '@shared/util/lists';

/** A challenge on the board: barred squares are hatched, wanted ones have a diamond, and whatever breaks it is boxed. */
const props = defineProps<{ board: Board }>();
const queens = computed(() => allQueens(props.board));
const barred = computed(() => without([...new Set(barredSquares(props.board))], queens.value));
const breaches = computed(() => breachesOf(props.board, queens.value));
const broken = computed(() => [...new Set(breaches.value.flatMap(({ squares }) => squares))]);
const wanted = computed(() => without(wantedSquares(props.board, queens.value), broken.value));
const centre = (square: number): string => centreOf(props.board.size, square).join();
const lines = computed(() =>
  breaches.value.flatMap(({ goal, squares }) =>
    goal === 'corner' ? [] : `M${squares.map(centre).join('L')}`,
  ),
);
</script>

<template>
  <g>
    <path class="barred tint" :d="fillPath(board.size, barred)" />
    <path class="hatch" :d="hatchPath(board.size, barred)" />
    <path
      v-for="square in wanted"
      :key="square"
      class="wanted"
      d="M0 -.26l.26 .26l-.26 .26l-.26 -.26z"
      :transform="`translate(${centre(square)})`"
    />
    <path class="line" :d="lines.join('')" />
    <g v-for="square in broken" :key="square" :transform="`translate(${centre(square)})`">
      <rect x="-0.45" y="-0.45" width="0.9" height="0.9" rx="0.1" />
    </g>
  </g>
</template>

<style scoped>
.barred {
  fill: var(--cause);
  opacity: 0.14;
}

.hatch {
  stroke: var(--cause);
  stroke-linecap: butt;
  stroke-width: 0.02;
  opacity: 0.5;
}

.wanted {
  fill: color-mix(in srgb, var(--cause) 18%, transparent);
  stroke: var(--cause);
  stroke-width: 0.045;
}

rect,
.line {
  stroke: var(--clash);
  stroke-width: 0.055;
}

.line {
  stroke-dasharray: 0.1 0.14;
}
</style>
