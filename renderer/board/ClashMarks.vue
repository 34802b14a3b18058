<script setup lang="ts">
import { computed } from 'vue';
import { attackPath, borderPath, centreOf } from '@shared/art/shapes';
import { areNeighbours } from '@shared/board/attacks';
import { crowdedGroups } from '@shared/board/conflicts';
import { starsOf, type Shape } from '@shared/board/rules';
import type { Square } from '@shared/board/square';
import { queensByUnit, unitSquares } from '@shared/board/units';

/** Gives each clashing queen a ring and a sign. A line joins those that attack each other. */
const props = defineProps<{ shape: Shape; queens: readonly Square[] }>();

const groups = computed(() => crowdedGroups(props.shape, props.queens));
const clashing = computed(() => [...new Set(groups.value.flat())]);
const lines = computed(() =>
  groups.value
    .filter(([first, ...others]) => others.every((other) => areNeighbours(props.shape, first, other)))
    .flatMap((group) => group.slice(1).map((queen, before) => attackPath(props.shape, group[before], queen))),
);
/** Where a unit takes several queens, no one pair is to blame for too many, so the unit is outlined. */
const overfull = computed(() => {
  const stars = starsOf(props.shape);
  if (stars === 1) return [];
  return [...queensByUnit(props.shape, props.queens)]
    .filter(([, held]) => held.length > stars)
    .map(([unit]) => new Set(unitSquares(props.shape, unit)))
    .map((squares) => borderPath(props.shape.size, (square) => squares.has(square), false));
});
const centre = (square: Square): string => centreOf(props.shape.size, square).join();
</script>

<template>
  <g>
    <path class="line" :d="overfull.join('')" />
    <path class="line" :d="lines.join('')" />
    <g v-for="square in clashing" :key="square" :transform="`translate(${centre(square)})`">
      <circle class="ring" r="0.44" />
      <g class="upright">
        <g transform="translate(0.33 -0.33)">
          <circle class="sign" r="0.13" />
          <path class="exclamation" d="M0 -0.065v0.07M0 0.068v0" />
        </g>
      </g>
    </g>
  </g>
</template>

<style scoped>
.line {
  stroke: var(--clash);
  stroke-width: var(--clash-width, 0.07);
}

.ring {
  fill: color-mix(in srgb, var(--clash) 16%, var(--piece-halo));
  stroke: var(--clash);
  stroke-width: 0.05;
  animation: alarm 0.25s ease-out;
}

.sign {
  fill: var(--clash);
}

.exclamation {
  stroke: var(--piece-halo);
  stroke-width: 0.045;
}

@keyframes alarm {
  from {
    scale: 1.35;
    opacity: 0;
  }
}
</style>
