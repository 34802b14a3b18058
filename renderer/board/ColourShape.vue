<script setup lang="ts">
import type { MarkColour } from '@shared/game/colour-mark';

/** Each colour has a shape of its own, so that nobody has to tell the colours apart. */
const SHAPES: Record<MarkColour, string> = {
  blue: 'M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0',
  orange: 'M0-12L13 10H-13z',
  green: 'M0-14L12 0 0 14-12 0z',
};

/** It is open at the top left, where a region's letter stands. */
const FRAME = 'M-12-42H32q10 0 10 10V32q0 10-10 10H-32q-10 0-10-10V-12';

/** A colour's shape about the origin, in hundredths of a square. On a board it moves to the corner of a frame. */
defineProps<{ colour: MarkColour; isFramed?: boolean }>();
</script>

<template>
  <g :class="colour">
    <template v-if="isFramed">
      <path class="halo" :d="FRAME" />
      <path class="edge" :d="FRAME" />
    </template>
    <path class="shape" :d="SHAPES[colour]" :transform="isFramed ? 'translate(-31 31)' : undefined" />
  </g>
</template>

<style scoped>
/* Strong colours edged with white stand out on any square, so both themes share them. */
.blue {
  color: #0b62d6;
}

.orange {
  color: #dc5a00;
}

.green {
  color: #08804a;
}

.edge {
  stroke: currentcolor;
  stroke-width: 4;
}

.halo,
.shape {
  stroke: #fffdf9;
  stroke-linejoin: round;
  stroke-width: 7;
}

.shape {
  fill: currentcolor;
  paint-order: stroke;
}
</style>
