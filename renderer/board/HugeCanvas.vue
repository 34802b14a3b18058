<script setup lang="ts">
import { Maximize, ZoomIn, ZoomOut } from '@lucide/vue';
import { useDevicePixelRatio, useElementSize, usePreferredDark } from '@vueuse/core';
import { computed, onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { words } from '../app/words';
import IconButton from '../components/IconButton.vue';
import { drawHuge, type HugeColours } from './draw-huge';
import { clamped, CLOSE_UP_SCALE, panned, wholeBoard, zoomed, type Extent, type Viewport } from './viewport';

const KEY_PAN_PIXELS = 80;
const ZOOM_STEP = 2;

const props = defineProps<{ columns: Int32Array }>();
const canvas = useTemplateRef('canvas');
const { width, height } = useElementSize(canvas);
const { pixelRatio } = useDevicePixelRatio();
const isDark = usePreferredDark();
const extent = computed((): Extent => ({
  size: props.columns.length,
  width: width.value,
  height: height.value,
}));
/** Null shows the whole board, whatever the window's size. */
const chosen = shallowRef<Viewport | null>(null);
const view = computed(() => chosen.value ?? wholeBoard(extent.value));
const markedRow = ref<number | null>(null);
const stride = ref(1);
let frame = 0;

const caption = computed(() => {
  const { y, scale } = view.value;
  const edge = (side: number): number =>
    Math.max(1, Math.min(extent.value.size, Math.ceil(y + (side * height.value) / 2 / (scale || 1))));
  return words.board.huge.rows(edge(-1), edge(1), stride.value);
});

/** A canvas cannot use the design tokens, so they are read off properties that the stylesheet sets on it. */
function coloursOf(element: HTMLElement): HugeColours {
  const style = getComputedStyle(element);
  return {
    light: style.borderTopColor,
    dark: style.borderBottomColor,
    piece: style.color,
    accent: style.caretColor,
  };
}

function draw(): void {
  const element = canvas.value;
  const context = element?.getContext('2d');
  if (!element || !context || width.value === 0) return;
  const pixels = {
    width: Math.round(width.value * pixelRatio.value),
    height: Math.round(height.value * pixelRatio.value),
  };
  if (element.width !== pixels.width || element.height !== pixels.height) Object.assign(element, pixels);
  context.setTransform(pixelRatio.value, 0, 0, pixelRatio.value, 0, 0);
  stride.value = drawHuge(
    context,
    props.columns,
    view.value,
    extent.value,
    coloursOf(element),
    markedRow.value,
  );
}

watch([view, extent, pixelRatio, isDark], () => {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(draw);
});
onUnmounted(() => cancelAnimationFrame(frame));

function pan(right: number, down: number): void {
  chosen.value = panned(view.value, right, down, extent.value);
}

function zoom(factor: number, right = 0, down = 0): void {
  chosen.value = zoomed(view.value, factor, extent.value, right, down);
}

function onWheel({ deltaY, offsetX, offsetY }: WheelEvent): void {
  zoom(2 ** (-deltaY / 200), offsetX - width.value / 2, offsetY - height.value / 2);
}

function onKey(event: KeyboardEvent): void {
  const actions: Record<string, () => void> = {
    ArrowLeft: () => pan(-KEY_PAN_PIXELS, 0),
    ArrowRight: () => pan(KEY_PAN_PIXELS, 0),
    ArrowUp: () => pan(0, -KEY_PAN_PIXELS),
    ArrowDown: () => pan(0, KEY_PAN_PIXELS),
    '+': () => zoom(ZOOM_STEP),
    '=': () => zoom(ZOOM_STEP),
    '-': () => zoom(1 / ZOOM_STEP),
  };
  if (!Object.hasOwn(actions, event.key) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[event.key]();
}

function goToRow(row: number): void {
  markedRow.value = row;
  chosen.value = clamped({ x: props.columns[row] + 0.5, y: row + 0.5, scale: CLOSE_UP_SCALE }, extent.value);
}

defineExpose({ goToRow });
</script>

<template>
  <div class="stack huge">
    <canvas
      ref="canvas"
      tabindex="0"
      role="img"
      :aria-label="words.board.huge.label"
      @pointerdown="canvas?.setPointerCapture($event.pointerId)"
      @pointermove="canvas?.hasPointerCapture($event.pointerId) && pan(-$event.movementX, -$event.movementY)"
      @wheel.prevent="onWheel"
      @keydown="onKey"
    />
    <div class="row">
      <p class="grow muted small">{{ caption }}</p>
      <IconButton :label="words.board.huge.zoomOut" :icon="ZoomOut" @click="zoom(1 / ZOOM_STEP)" />
      <IconButton :label="words.board.huge.zoomIn" :icon="ZoomIn" @click="zoom(ZOOM_STEP)" />
      <IconButton :label="words.board.huge.whole" :icon="Maximize" @click="chosen = null" />
    </div>
  </div>
</template>

<style scoped>
.huge {
  gap: 0.4rem;
}

canvas {
  flex: 1 1 0;
  width: 100%;
  min-height: 14rem;
  border: 0 solid var(--square-light);
  border-bottom-color: var(--square-dark);
  color: var(--piece);
  background: var(--sunken);
  box-shadow: 0 0 0 1px var(--line);
  caret-color: var(--conclusion);
  contain: strict;
  cursor: grab;
  touch-action: none;
  forced-color-adjust: none;
}
</style>
