<script setup lang="ts">
import { centreOf, QUEEN_PATH } from '@shared/art/shapes';
import { columnOf, type Square } from '@shared/board/square';

/** Queens of one kind. A given stands on a disc; a tentative or suggested queen is an outline. */
defineProps<{
  size: number;
  squares: readonly Square[];
  kind?: 'given' | 'tentative' | 'suggested' | 'supposed';
  isAnimated?: boolean;
  /** Leaves the top left corner of each square clear, for a number. */
  isTucked?: boolean;
}>();
</script>

<template>
  <g :class="[kind, { animated: isAnimated, tucked: isTucked }]">
    <g
      v-for="square in squares"
      :key="square"
      :transform="`translate(${centreOf(size, square)}) scale(0.0084)`"
    >
      <g class="upright">
        <circle v-if="kind === 'given'" r="52" />
        <g class="motion" :style="{ '--turn': columnOf(size, square) / size }">
          <path :d="QUEEN_PATH" :transform="`scale(${kind === 'given' ? 0.84 : 1}) translate(-50 -48)`" />
        </g>
      </g>
    </g>
  </g>
</template>

<style scoped>
path,
circle {
  fill: var(--piece);
}

.given path {
  fill: var(--piece-halo);
}

:is(.tentative, .suggested, .supposed) path {
  fill: color-mix(in srgb, var(--piece-halo) 70%, transparent);
  stroke: var(--conclusion);
  stroke-width: 4;
}

.suggested path {
  fill: color-mix(in srgb, var(--conclusion) 35%, var(--piece-halo));
}

.supposed path {
  stroke: var(--cause);
}

.tucked .motion {
  translate: 7px 13px;
  scale: 0.76;
}

.animated .motion {
  animation: land 0.16s ease-out;
}

.won .motion {
  animation: cheer 0.6s calc(var(--turn) * 0.55s) ease-in-out;
}

@keyframes land {
  from {
    scale: 1.3;
    opacity: 0.4;
  }
}

@keyframes cheer {
  40% {
    translate: 0 -16px;
    scale: 1.14;
  }
}
</style>
