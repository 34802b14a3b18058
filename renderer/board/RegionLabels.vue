<script setup lang="ts">
import { computed } from 'vue';
import type { Puzzle } from '@shared/board/puzzle';
import type { Square } from '@shared/board/square';
import type { RegionLabel } from '@shared/hints/hint';
import { placeTags } from './region-tags';

/** A tag on each region that a hint names, so that nobody has to tell its colour. */
const props = defineProps<{ puzzle: Puzzle; labels: RegionLabel[]; busy: Square[][] }>();
const tags = computed(() => placeTags(props.puzzle, props.labels, props.busy));
</script>

<template>
  <g v-for="{ text, x, y, width, height } in tags" :key="text" :transform="`translate(${x} ${y})`">
    <g class="upright region-label">
      <rect :x="-width / 2" :y="-height / 2" :width="width" :height="height" :rx="height / 2" />
      <!-- Scaled down from a large size, as tiny type is spaced badly. -->
      <text font-size="72" :transform="`scale(${height / 100})`">{{ text }}</text>
    </g>
  </g>
</template>

<style scoped>
rect {
  fill: var(--piece);
}

.region-label text {
  fill: var(--piece-halo);
}
</style>
