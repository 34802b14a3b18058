<script setup lang="ts">
import { computed } from 'vue';
import { centreOf } from '@shared/art/shapes';
import type { Square } from '@shared/board/square';
import type { Cause } from '@shared/solvers/textbook/domains';

/** On a larger board a cause is too small to read. */
const LARGEST_NAMED = 16;

/** A disc on each value that is left, and a stroke through each other. `fresh` were struck out by this step. */
const props = defineProps<{
  size: number;
  values: Map<Square, Cause | null>;
  fresh: Square[];
  nameOf: (cause: Cause) => string;
}>();

const marks = computed(() => {
  const fresh = new Set(props.fresh);
  const paths = { left: '', struck: '', fresh: '' };
  const names = [];
  for (const [square, cause] of props.values) {
    const [x, y] = centreOf(props.size, square);
    if (!cause) paths.left += `M${x} ${y}h0`;
    else
      paths[fresh.has(square) ? 'fresh' : 'struck'] +=
        `M${x - 0.36} ${y + 0.08}l0.44 -0.44M${x - 0.36} ${y - 0.36}l0.44 0.44`;
    if (cause && props.size <= LARGEST_NAMED)
      names.push({ x, y, text: props.nameOf(cause), isFresh: fresh.has(square) });
  }
  return { paths, names };
});
</script>

<template>
  <g>
    <path v-for="(d, kind) in marks.paths" :key="kind" :class="kind" :d="d" />
    <g
      v-for="({ x, y, text, isFresh }, at) in marks.names"
      :key="at"
      :transform="`translate(${x} ${y}) scale(0.01)`"
    >
      <text x="44" y="29" :class="{ new: isFresh }">{{ text }}</text>
    </g>
  </g>
</template>

<style scoped>
.left {
  stroke: var(--conclusion);
  stroke-width: 0.42;
}

.struck {
  stroke: var(--piece);
  stroke-width: 0.04;
  opacity: 0.5;
}

.fresh {
  stroke: var(--cause);
  stroke-width: 0.1;
}

g g text {
  font-size: 33px;
  font-weight: 520;
  text-anchor: end;
}

g g .new {
  font-weight: 750;
  fill: var(--cause);
}
</style>
