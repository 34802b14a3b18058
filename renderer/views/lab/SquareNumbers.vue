<script setup lang="ts">
import { columnOf, rowOf, type Square } from '@shared/board/square';

/** The index of each of these squares and, with `counts`, its number of neighbours. */
defineProps<{ size: number; squares: Square[]; counts?: number[] }>();
</script>

<template>
  <g
    v-for="square in squares"
    :key="square"
    :transform="`translate(${columnOf(size, square)} ${rowOf(size, square)}) scale(0.01)`"
  >
    <text class="index" x="25" y="19">{{ square }}</text>
    <text v-if="counts" class="count" x="56" y="63">{{ counts[square] }}</text>
  </g>
</template>

<style scoped>
g .index {
  font-size: 24px;
  font-weight: 450;
}

.count {
  font-size: 40px;
}
</style>
