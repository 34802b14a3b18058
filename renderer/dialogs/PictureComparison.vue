<script setup lang="ts">
import { useObjectUrl } from '@vueuse/core';
import { computed, ref } from 'vue';
import { centreOf, fillPath } from '@shared/art/shapes';
import { squareName, type Square } from '@shared/board/square';
import type { SeenBoard } from '@shared/import/picture/find-boards';
import { words } from '../app/words';
import BoardGrid from '../board/BoardGrid.vue';
import BoardLayer from '../board/BoardLayer.vue';
import BoardPicture from '../board/BoardPicture.vue';
import { squareDescriber } from '../board/describe-squares';

/** A picture, cropped to its board, beside what was read from it. Doubts and the pointer show on both. */
const props = defineProps<{ picture: Blob; reading: SeenBoard; doubtful: Square[] }>();
const emit = defineEmits<{ press: [square: Square]; key: [key: string, square: Square] }>();

const url = useObjectUrl(() => props.picture);
const size = computed(() => props.reading.board.size);
const pointed = ref<Square | null>(null);
const natural = ref({ width: 1, height: 1 });
const crop = computed(() => {
  const [from, , to] = props.reading.corners;
  const { width, height } = natural.value;
  return {
    width: `${(100 * width) / (to.x - from.x)}%`,
    height: `${(100 * height) / (to.y - from.y)}%`,
    translate: `${(-100 * from.x) / width}% ${(-100 * from.y) / height}%`,
  };
});
function measure({ target }: Event): void {
  const { naturalWidth: width, naturalHeight: height } = target as HTMLImageElement;
  natural.value = { width, height };
}
const describe = computed(() => {
  const contents = squareDescriber(props.reading.board);
  const doubtful = new Set(props.doubtful);
  return (square: Square): string =>
    doubtful.has(square) ? words.exchange.picture.doubtful(contents(square)) : contents(square);
});
</script>

<template>
  <div class="comparison">
    <figure v-for="side in ['picture', 'reading'] as const" :key="side">
      <figcaption class="muted small">
        {{ words.exchange.picture.captions[side] }}
        <span v-if="side === 'reading' && pointed !== null" aria-hidden="true"
          >· {{ squareName(size, pointed) }}, {{ describe(pointed) }}</span
        >
      </figcaption>
      <div class="layers" :class="{ 'has-regions': reading.board.regions }">
        <div v-if="side === 'picture'" class="crop">
          <img
            :src="url"
            :style="crop"
            :alt="words.exchange.picture.original"
            draggable="false"
            @load="measure"
          />
        </div>
        <BoardPicture v-else :board="reading.board" :colours="reading.colours" />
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
      </div>
    </figure>
  </div>
</template>

<style scoped>
.comparison {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, var(--board-side)));
  gap: 1.4rem;
  justify-content: center;
}

figure {
  margin: 0;
}

figcaption {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.layers {
  position: relative;
  aspect-ratio: 1;
  margin-top: 0.4rem;
}

.layers > * {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

/* The reader takes what is transparent for white. */
.crop {
  overflow: hidden;
  border-radius: 4px;
  background: white;
  box-shadow: 0 0 0 1.5px var(--board-edge);
}

img {
  display: block;
  max-width: none;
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
