<script setup lang="ts">
import { computed, ref } from 'vue';
import { centreOf, fillPath } from '@shared/art/shapes';
import { squareName, type Square } from '@shared/board/square';
import type { FoundBoard } from '@shared/import/found-boards';
import type { Preview } from '@shared/import/picture/preview';
import { words } from '../app/words';
import BoardGrid from '../board/BoardGrid.vue';
import BoardLayer from '../board/BoardLayer.vue';
import BoardView from '../board/BoardView.vue';
import { squareDescriber } from '../board/describe-squares';
import PixelCanvas from './PixelCanvas.vue';

/** A board's picture, straightened, beside what was read from it. Doubts and the pointer show on both. */
const props = defineProps<{ straightened?: Preview; reading: FoundBoard; doubtful: Square[] }>();
const emit = defineEmits<{ press: [square: Square]; key: [key: string, square: Square] }>();

const size = computed(() => props.reading.board.size);
const sides = computed((): ('picture' | 'reading')[] =>
  props.reading.corners ? ['picture', 'reading'] : ['reading'],
);
const pointed = ref<Square | null>(null);
const describe = computed(() => {
  const contents = squareDescriber(props.reading.board);
  const doubtful = new Set(props.doubtful);
  return (square: Square): string =>
    doubtful.has(square) ? words.exchange.picture.doubtful(contents(square)) : contents(square);
});
</script>

<template>
  <div class="comparison">
    <figure v-for="side in sides" :key="side">
      <figcaption class="muted small truncate">
        {{ words.exchange.picture.captions[side] }}
        <span v-if="side === 'picture' && pointed !== null" aria-hidden="true"
          >· {{ squareName(size, pointed) }}, {{ describe(pointed) }}</span
        >
      </figcaption>
      <BoardView :puzzle="reading.board" :position="reading.board" :colours="reading.colours" shows-letters>
        <div v-if="side === 'picture'" class="paper" />
        <PixelCanvas
          v-if="side === 'picture' && straightened"
          :pixels="straightened"
          :label="words.exchange.picture.original"
        />
        <BoardLayer :size="size">
          <path class="doubt halo" :d="fillPath(size, doubtful)" />
          <path class="doubt" :d="fillPath(size, doubtful)" />
          <template v-if="side === 'reading'">
            <g v-for="square in doubtful" :key="square" :transform="`translate(${centreOf(size, square)})`">
              <circle cx="0.3" r="0.18" />
              <text x="30" font-size="28" transform="scale(0.01)">?</text>
            </g>
          </template>
          <path v-if="pointed !== null" class="outline" :d="fillPath(size, [pointed])" />
        </BoardLayer>
        <BoardGrid
          v-if="side === 'reading'"
          :size="size"
          :label="words.exchange.picture.board"
          :describe="describe"
          @press="emit('press', $event)"
          @key="(key, square) => emit('key', key, square)"
          @point="pointed = $event"
        />
      </BoardView>
    </figure>
  </div>
</template>

<style scoped>
.comparison {
  display: flex;
  gap: 1rem;
}

figure {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  margin: 0;
  text-align: center;
}

/* Unlike a board in a view, these stay side by side in a narrow window. */
figure > .stage {
  flex: 1 1 0;
  height: auto;
}

.paper {
  background: white;
}

.doubt {
  stroke: var(--cause);
  stroke-dasharray: 0.12 0.13;
  stroke-width: 0.07;
}

.doubt.halo {
  stroke: var(--piece-halo);
  stroke-dasharray: none;
  stroke-width: 0.12;
}

circle {
  fill: var(--piece-halo);
  stroke: var(--cause);
  stroke-width: 0.04;
}
</style>
