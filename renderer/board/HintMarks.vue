<script setup lang="ts">
import { computed } from 'vue';
import { borderPath, centreOf, cornerTransform, crossPath, fillPath } from '@shared/art/shapes';
import type { Square } from '@shared/board/square';
import { lastLink, supposedQueens, type Hint } from '@shared/hints/hint';
import { without } from '@shared/util/lists';
import FigureMarks from './FigureMarks.vue';
import QueenMarks from './QueenMarks.vue';

/**
 * A hint on the board. Its cause is ringed with dashes; its conclusion is drawn bold, in another colour.
 * `link` picks a link of a what-if, or one of the hint's parts.
 */
const props = defineProps<{ size: number; hint: Hint; stage: 'look' | 'why'; link: number }>();

/** Past this size, one square is too small to catch the eye. */
const LARGEST_PLAIN = 24;
const MOST_SIGHTED = 8;
/** A ring with four ticks, around the origin. */
const SIGHT = 'M2 0A2 2 0 0 0-2 0A2 2 0 0 0 2 0H3.4M-2 0H-3.4M0 2V3.4M0-2V-3.4';

const sighted = computed(() =>
  props.size > LARGEST_PLAIN && props.hint.squares.length <= MOST_SIGHTED ? props.hint.squares : [],
);
const looked = computed(() => new Set(props.hint.look?.squares));
const supposed = computed(() => supposedQueens(props.hint, props.link));
const picked = computed(() => (props.hint.chain ?? props.hint.parts)?.at(props.link));
const step = computed(() => picked.value ?? props.hint);
const figure = computed(() => step.value.figure);
/** A figure shows the cause itself, and rings only the squares that the conclusion turns on. */
const cause = computed(() =>
  without((figure.value ? figure.value.core : step.value.cause) ?? [], props.hint.passedOver ?? []),
);
const isConcluded = computed(() => !props.hint.chain || props.link === lastLink(props.hint));
const concluded = computed(() => props.hint.parts?.at(props.link)?.crosses ?? props.hint.squares);
/** The crosses that are drawn thin: those that a what-if's link rests on or makes, or those of the other parts. */
const besides = computed(() =>
  props.hint.parts
    ? without(props.hint.squares, concluded.value)
    : [...(picked.value?.ruledOut ?? []), ...(picked.value?.crosses ?? [])],
);

function centre(square: Square): { cx: number; cy: number } {
  const [cx, cy] = centreOf(props.size, square);
  return { cx, cy };
}
</script>

<template>
  <g v-if="stage === 'look'">
    <path class="veil tint" :d="`M0 0h${size}v${size}H0z${fillPath(size, [...looked])}`" />
    <path
      class="outline"
      :d="borderPath(size, (square) => looked.has(square), false)"
      :style="{ strokeWidth: Math.max(0.07, size / 300) }"
    />
  </g>
  <g v-else>
    <FigureMarks v-if="figure" :size="size" :figure="figure" :concluded="hint.squares" />
    <g
      v-for="square in sighted"
      :key="square"
      class="sight"
      :transform="`translate(${centreOf(size, square)}) scale(${size / 64})`"
    >
      <path v-for="part in ['halo', 'line']" :key="part" :class="part" :d="SIGHT" />
    </g>
    <circle
      v-for="square in cause"
      :key="square"
      class="cause"
      :class="{ emptied: hint.chain && isConcluded }"
      v-bind="centre(square)"
      :r="hint.kind === 'remove' ? 0.38 : 0.3"
      pathLength="20"
    />
    <path class="cross supposed" :d="crossPath(size, besides)" />
    <QueenMarks :size="size" :squares="supposed" kind="supposed" />
    <g v-if="isConcluded" :transform="hint.chain && cornerTransform(size, hint.squares[0])">
      <circle
        v-for="square in concluded"
        :key="square"
        class="conclusion"
        :class="hint.kind"
        v-bind="centre(square)"
        :r="hint.kind === 'cross' ? 0.3 : 0.47"
      />
      <QueenMarks v-if="hint.kind === 'place'" :size="size" :squares="hint.squares" kind="suggested" />
      <path v-if="hint.kind === 'cross'" class="concluded-cross" :d="crossPath(size, concluded)" />
    </g>
  </g>
</template>

<style scoped>
.veil {
  fill: var(--page);
  fill-opacity: 0.42;
  fill-rule: evenodd;
}

.sight .halo {
  stroke: var(--piece-halo);
  stroke-width: 0.7;
}

.sight .line {
  stroke: var(--conclusion);
  stroke-width: 0.35;
}

.cause {
  fill: rgb(255 214 120 / 45%);
  stroke: var(--cause);
  stroke-dasharray: 1 1;
  stroke-width: 0.05;
}

/* The crosses inside these rings are the point. */
.cause.emptied {
  fill: none;
}

.conclusion {
  stroke: var(--conclusion);
  stroke-width: 0.06;
}

.conclusion.place {
  fill: var(--piece-halo);
}

.conclusion.cross {
  fill: var(--conclusion);
  stroke: var(--conclusion);
  opacity: 1;
}

.concluded-cross {
  stroke: var(--piece-halo);
  stroke-width: 0.075;
}
</style>
