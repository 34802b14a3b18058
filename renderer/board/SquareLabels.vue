<script setup lang="ts">
import { centreOf } from '@shared/art/shapes';
import type { Square } from '@shared/board/square';

/** A short text on each of some squares. Strong ones stand on a filled disc. */
defineProps<{
  size: number;
  labels: Map<Square, string>;
  isStrong?: (square: Square) => boolean;
  hasDiscs?: boolean;
}>();
</script>

<template>
  <g>
    <g
      v-for="([square, text], at) in labels"
      :key="at"
      :class="{ strong: isStrong?.(square) }"
      :transform="`translate(${centreOf(size, square)}) scale(0.01)`"
    >
      <circle v-if="hasDiscs || isStrong?.(square)" r="27" />
      <text :font-size="Math.min(34, 135 / text.length)">{{ text }}</text>
    </g>
  </g>
</template>

<style scoped>
circle {
  fill: var(--piece-halo);
  stroke: var(--conclusion);
  stroke-width: 3;
}

.strong circle {
  fill: var(--conclusion);
}

.strong text {
  fill: var(--piece-halo);
}
</style>
