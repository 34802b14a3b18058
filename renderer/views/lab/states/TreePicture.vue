<script setup lang="ts">
import { computed } from 'vue';
import type { StateTree } from '@shared/lab/states/state-tree';
import { hasRoomForLabel, MARGIN, type TreeDrawing } from './draw-tree';

const props = defineProps<{
  tree: StateTree;
  drawing: TreeDrawing;
  shown: number;
  violating: number;
  width: number;
}>();

const path = computed(() => props.tree.pathTo(props.shown).filter((node) => props.drawing.points.has(node)));
const pathLine = computed(() =>
  path.value.map((node) => Object.values(props.drawing.points.get(node)!).join()).join(' '),
);

/** Each state that is drawn as a disc, labelled with the column of its last queen. */
const discs = computed(() => {
  const { points, isRoomy, radius, pathRadius } = props.drawing;
  const onPath = new Set(hasRoomForLabel(pathRadius) ? path.value : path.value.slice(-1));
  const nodes = isRoomy ? [...points.keys()] : [...new Set([...onPath, props.violating])];
  return nodes
    .filter((node) => points.has(node))
    .map((node) => {
      const { q, n } = props.tree.stateOf(node);
      const r = isRoomy ? radius : Math.max(5, pathRadius);
      const label = hasRoomForLabel(r) ? q[n - 1] : undefined;
      const classes = {
        'on-path': onPath.has(node),
        shown: node === props.shown,
        violating: node === props.violating,
      };
      return { node, ...points.get(node)!, r, label, classes };
    });
});
</script>

<template>
  <svg aria-hidden="true" :class="{ roomy: drawing.isRoomy }">
    <template v-for="{ depth, y } in drawing.rows" :key="depth">
      <line class="rule" :x1="MARGIN.left - 8" :x2="width" :y1="y" :y2="y" />
      <text class="level" x="8" :y="y">{{ tree.form === 'action' ? `n = ${depth}` : depth }}</text>
    </template>
    <path class="edges" :d="drawing.edges" />
    <path v-for="kind in [1, 3, 2] as const" :key="kind" :class="`kind-${kind}`" :d="drawing.marks[kind]" />
    <polyline class="path" :points="pathLine" />
    <g v-for="{ node, x, y, r, label, classes } in discs" :key="node" :class="classes">
      <rect v-if="classes.violating" :x="x - r" :y="y - r" :width="2 * r" :height="2 * r" />
      <circle v-else :cx="x" :cy="y" :r="r" />
      <text :x="x" :y="y" :font-size="(label ?? 0) > 9 ? 1.1 * r : 1.4 * r">{{ label }}</text>
    </g>
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  width: 100%;
  height: 100%;
  stroke-width: 1;
}

.roomy {
  stroke-width: 2.2;
}

text {
  font-weight: 650;
  fill: var(--text);
  text-anchor: middle;
  dominant-baseline: central;
}

.level {
  font-size: 15px;
  font-weight: 520;
  fill: var(--muted);
  text-anchor: start;
}

.rule {
  stroke: var(--line);
  stroke-width: 1;
}

.edges {
  stroke: var(--line-strong);
}

.path {
  fill: none;
  stroke: var(--accent);
  stroke-width: 4;
}

circle,
rect {
  fill: var(--surface);
  stroke: var(--line-strong);
  stroke-width: 1.5;
}

.on-path circle {
  stroke: var(--accent);
  stroke-width: 3;
}

.shown circle {
  fill: var(--accent);
}

.violating rect {
  fill: var(--danger);
  stroke: var(--danger);
}

:is(.shown, .violating) text {
  fill: var(--on-accent);
}
</style>
