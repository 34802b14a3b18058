<script setup lang="ts">
import { computed } from 'vue';
import { borderPath, fillPath, gridPath } from '@shared/art/shapes';
import { neighbourCount, neighboursOf } from '@shared/board/attacks';
import type { Puzzle } from '@shared/board/puzzle';
import type { Square } from '@shared/board/square';
import type { Frame } from '@shared/lab/frame';
import { range, without } from '@shared/util/lists';
import { counted } from '@shared/util/words';
import LabBoard from '../LabBoard.vue';
import SquareNumbers from '../SquareNumbers.vue';

/** On larger boards the numbers would be too small to read. */
const NUMBERED_SIZE = 16;

const props = defineProps<{ puzzle: Puzzle; frame: Frame | undefined; label: string; isPlaying: boolean }>();
const pointed = defineModel<Square | null>('pointed', { default: null });

const size = computed(() => props.puzzle.size);
const open = computed(() => without(range(size.value ** 2), props.puzzle.blocked));
const queens = computed(() => props.frame?.queens ?? props.puzzle.givens);
const uncoloured = computed(() => new Set(props.frame?.uncoloured ?? open.value));
const blanksOf = (squares: Square[]): Square[] => without(squares, [...uncoloured.value, ...queens.value]);
/** What this step coloured blank. */
const fresh = computed(() => {
  const { candidates, square } = props.frame ?? {};
  return blanksOf(candidates ?? (square === undefined ? [] : [square]));
});
const counts = computed(() => range(size.value ** 2).map((square) => neighbourCount(props.puzzle, square)));
const neighbours = computed(() => (pointed.value === null ? [] : neighboursOf(props.puzzle, pointed.value)));
const borders = computed(() => borderPath(size.value, (square) => props.puzzle.regions?.[square]));

function stateOf(square: Square): string {
  return uncoloured.value.has(square) ? 'uncoloured' : queens.value.includes(square) ? 'queen' : 'blank';
}

function note(square: Square): string {
  return `square ${square}, ${stateOf(square)}, ${counted(counts.value[square], 'neighbour')}`;
}
</script>

<template>
  <LabBoard
    class="colouring"
    :puzzle="puzzle"
    :queens="queens"
    :label="label"
    :note="note"
    :is-playing="isPlaying"
    :is-numbered="size <= NUMBERED_SIZE"
    @point="pointed = $event"
  >
    <template #ground>
      <path v-if="!puzzle.regions" class="plain tint" :d="fillPath(size, open)" />
    </template>
    <template #under>
      <path class="blanks tint" :d="fillPath(size, blanksOf(open))" />
      <path class="fresh tint" :d="fillPath(size, fresh)" />
      <path class="queens tint" :d="fillPath(size, queens)" />
      <path class="lines" :d="gridPath(size)" />
      <path v-if="puzzle.regions" class="borders" :d="borders" />
      <path class="neighbours" :d="fillPath(size, neighbours)" />
      <SquareNumbers v-if="size <= NUMBERED_SIZE" :size="size" :counts="counts" :state-of="stateOf" />
    </template>
  </LabBoard>
</template>

<style scoped>
/* A projector washes out shades, so the three colours lie far apart, and are the same in both themes. */
.colouring :deep(.frame) {
  --piece: #1d1930;
  --piece-halo: #fffdf9;
  --conclusion: #3a1fd0;
  --blocked: #55506a;
}

.plain {
  fill: #fffdf9;
}

.blanks {
  fill: #28234a;
}

.fresh {
  fill: #6248ee;
}

.queens {
  fill: #ffc531;
}

.lines {
  stroke: #8d8698;
  stroke-width: 0.015;
}

.borders {
  stroke: #a49cc4;
  stroke-width: 0.06;
}

.neighbours {
  fill: rgb(0 190 150 / 30%);
  stroke: #00b58f;
  stroke-width: 0.06;
}
</style>
