<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { Corners, Point } from '@shared/import/picture/photo/perspective';
import type { Overview } from '@shared/import/picture/preview';
import { words } from '../app/words';
import PixelCanvas from './PixelCanvas.vue';

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** As shares of the picture's longer side. */
const STEP = { plain: 0.004, shifted: 0.04 };

/** A whole picture, with a handle on each corner of a board. Corners are in the picture's own pixels. */
const props = defineProps<{ overview: Overview }>();
const corners = defineModel<Corners>({ required: true });
const sheet = useTemplateRef('sheet');
const width = computed(() => props.overview.width * props.overview.scale);
const height = computed(() => props.overview.height * props.overview.scale);

function move(at: number, x: number, y: number): void {
  const within = (value: number, most: number): number => Math.max(0, Math.min(most, value));
  corners.value = corners.value.with(at, {
    x: within(x, width.value),
    y: within(y, height.value),
  }) as Corners;
}

function grab({ currentTarget, pointerId }: PointerEvent): void {
  (currentTarget as Element).setPointerCapture(pointerId);
}

function drag(at: number, { currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
  if (!(currentTarget as Element).hasPointerCapture(pointerId)) return;
  const box = sheet.value!.getBoundingClientRect();
  const scale = width.value / box.width;
  move(at, scale * (clientX - box.left), scale * (clientY - box.top));
}

function nudge(at: number, event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  const step = STEP[event.shiftKey ? 'shifted' : 'plain'] * Math.max(width.value, height.value);
  move(at, corners.value[at].x + step * arrow.x, corners.value[at].y + step * arrow.y);
}
</script>

<template>
  <div class="room">
    <div ref="sheet" class="sheet" :style="{ '--ratio': width / height }">
      <PixelCanvas :pixels="overview" :label="words.exchange.picture.captions.picture" />
      <svg :viewBox="`0 0 ${width} ${height}`" aria-hidden="true">
        <polygon :points="corners.map(({ x, y }) => `${x},${y}`).join(' ')" />
      </svg>
      <button
        v-for="({ x, y }, at) in corners"
        :key="at"
        :aria-label="words.exchange.picture.corners[at]"
        :style="{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }"
        @pointerdown="grab"
        @pointermove="drag(at, $event)"
        @keydown="nudge(at, $event)"
      />
    </div>
  </div>
</template>

<style scoped>
.room {
  display: grid;
  place-items: center;
  container-type: size;
}

/* The handles lie on a photograph, so they take no colour from the theme. */
.sheet {
  --handle: #285aff;

  position: relative;
  width: min(100cqw - 1.5rem, (100cqh - 1rem) * var(--ratio));
  aspect-ratio: var(--ratio);
  box-shadow: 0 0 0 1px var(--line);
  forced-color-adjust: none;
}

canvas,
svg {
  position: absolute;
  width: 100%;
  height: 100%;
}

polygon {
  fill: var(--handle);
  fill-opacity: 0.12;
  stroke: var(--handle);
  stroke-width: 2px;
  vector-effect: non-scaling-stroke;
}

/* A ring, so that the corner under it stays in sight. */
button {
  position: absolute;
  width: 1.6rem;
  height: 1.6rem;
  padding: 0;
  border: 3px solid var(--handle);
  border-radius: 50%;
  background: none;
  box-shadow: 0 0 0 2px white;
  translate: -50% -50%;
  cursor: move;
  touch-action: none;
}
</style>
