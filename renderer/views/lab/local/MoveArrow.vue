<script setup lang="ts">
import { computed } from 'vue';
import { centreOf } from '@shared/art/shapes';
import type { Frame } from '@shared/lab/frame';

/** The move of a step, along the foot of its row. One that was not made is dashed. */
const props = defineProps<{ size: number; frame: Frame }>();

const paths = computed(() => {
  const { from, square } = props.frame;
  if (from === undefined || square === undefined) return null;
  const [[start, middle], [end]] = [centreOf(props.size, from), centreOf(props.size, square)];
  const way = Math.sign(end - start);
  const [x, y] = [end - 0.5 * way, middle + 0.36];
  return {
    shaft: `M${start} ${y}H${x}`,
    head: `M${x - 0.16 * way} ${y - 0.11}L${x} ${y}l${-0.16 * way} 0.11`,
  };
});
</script>

<template>
  <g v-if="paths">
    <path :d="paths.shaft" :class="{ refused: frame.step === 'reject' }" />
    <path :d="paths.head" />
  </g>
</template>

<style scoped>
path {
  stroke: var(--conclusion);
  stroke-width: 0.06;
}

.refused {
  stroke-dasharray: 0.06 0.14;
}
</style>
