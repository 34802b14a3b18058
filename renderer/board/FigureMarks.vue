<script setup lang="ts">
import { computed } from 'vue';
import { borderPath, centreOf, dotPath, fillPath, QUEEN_PATH } from '@shared/art/shapes';
import { columnOf, rowOf, type Square } from '@shared/board/square';
import { unitSquares } from '@shared/board/units';
import type { Figure } from '@shared/solvers/deduce/technique';
import { ascending, without } from '@shared/util/lists';

/** The picture of a reason about several queens: its band, its 2×2 blocks, regions' shares, or a unit's few fillings. */
const props = defineProps<{ size: number; figure: Figure; concluded: readonly Square[] }>();

/** Between a block's frame and the edges of its squares, so that two blocks side by side stay two. */
const INSET = 0.09;

const band = computed(() =>
  (props.figure.band ?? [])
    .flatMap((line) => unitSquares({ rule: 'classic', size: props.size, regions: null }, line))
    .sort(ascending),
);
/** For each square, the numbers of the fillings that have a queen on it. */
const ways = computed(() => {
  const { fillings = [] } = props.figure;
  const numbersAt = (square: Square): number[] =>
    fillings.flatMap((way, at) => (way.includes(square) ? [at + 1] : []));
  return [...new Set(fillings.flat())].map((square) => ({ square, text: numbersAt(square).join('·') }));
});
/** The ringed squares are one of the blocks too, where they fit in one. */
const frames = computed(() => {
  const { blocks = [], core = [] } = props.figure;
  return [...blocks, core]
    .filter((squares) => squares.length > 0)
    .map(frameOf)
    .filter(({ width, height }) => Math.max(width, height) < 2);
});
const badges = computed(() =>
  (props.figure.shares ?? []).flatMap(({ bound, queens, squares }) => {
    const square = without(squares, props.concluded).at(0) ?? squares.at(0);
    return square === undefined ? [] : [{ square, text: `${bound === 'most' ? '≤' : '≥'}${queens}` }];
  }),
);

function outline(squares: readonly Square[]): string {
  const inside = new Set(squares);
  return borderPath(props.size, (square) => inside.has(square), false);
}

function frameOf(squares: readonly Square[]): Record<'x' | 'y' | 'width' | 'height', number> {
  const [columns, rows] = [columnOf, rowOf].map((lineOf) =>
    squares.map((square) => lineOf(props.size, square)),
  );
  const [x, y] = [Math.min(...columns) + INSET, Math.min(...rows) + INSET];
  return { x, y, width: Math.max(...columns) + 1 - INSET - x, height: Math.max(...rows) + 1 - INSET - y };
}

const at = (square: Square): string => `translate(${centreOf(props.size, square)})`;
</script>

<template>
  <g>
    <template v-if="band.length > 0">
      <path class="veil tint" :d="`M0 0h${size}v${size}H0z${fillPath(size, band)}`" />
      <path class="halo" :d="outline(band)" />
      <path class="band" :d="outline(band)" />
    </template>
    <rect v-for="(frame, index) in frames" :key="`block ${index}`" class="block" v-bind="frame" rx="0.18" />
    <path class="members" :d="dotPath(size, figure.blocks?.flat() ?? [])" />
    <g v-for="{ square, text } in ways" :key="square" :transform="at(square)">
      <g class="upright way">
        <rect x="-0.38" y="-0.38" width="0.76" height="0.76" rx="0.16" />
        <path :d="QUEEN_PATH" transform="translate(-0.24 -0.39) scale(0.0048)" />
        <text transform="translate(0 0.19) scale(0.01)" font-size="27">{{ text }}</text>
      </g>
    </g>
    <g v-for="{ square, text } in badges" :key="`share ${square}`" :transform="at(square)">
      <g class="upright share">
        <rect x="-0.12" y="-0.45" width="0.56" height="0.36" rx="0.12" />
        <text transform="translate(0.16 -0.27) scale(0.01)" font-size="28">{{ text }}</text>
      </g>
    </g>
  </g>
</template>

<style scoped>
.veil {
  fill: var(--piece-halo);
  fill-opacity: 0.38;
  fill-rule: evenodd;
}

.halo {
  stroke: var(--piece-halo);
  stroke-width: 0.17;
}

.band {
  stroke: var(--cause);
  stroke-width: 0.09;
}

.block {
  fill: var(--piece-halo);
  fill-opacity: 0.55;
  stroke: var(--cause);
  stroke-width: 0.055;
}

.members {
  stroke: var(--cause);
  stroke-width: 0.15;
}

.way rect {
  fill: var(--piece-halo);
  stroke: var(--cause);
  stroke-width: 0.04;
}

.way path,
.share rect {
  fill: var(--cause);
}

.share text {
  fill: var(--piece-halo);
}
</style>
