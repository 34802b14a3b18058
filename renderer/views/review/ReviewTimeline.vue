<script setup lang="ts">
import { ChevronLeft, ChevronRight, Pause, Play } from '@lucide/vue';
import { useEventListener, useIntervalFn } from '@vueuse/core';
import { computed, watch } from 'vue';
import type { JudgedMove } from '@shared/hints/review/review';
import { verdictOf } from '@shared/hints/review/summary';
import { keysDown } from '../../app/keys';
import { words } from '../../app/words';
import IconButton from '../../components/IconButton.vue';
import { useNavigation } from '../../stores/navigation';
import VerdictBadge from './VerdictBadge.vue';

const TICK_MS = 120;
/** A replay hurries through the crosses, and rests this many ticks on each queen. */
const QUEEN_TICKS = 7;

/** The queens stand evenly along it, and the moves between two of them share the gap. */
const props = defineProps<{ length: number; judgedMoves: JudgedMove[]; description: string }>();
const cursor = defineModel<number>({ required: true });
const navigation = useNavigation();

const stops = computed(() => [
  ...new Set([0, ...props.judgedMoves.map((each) => each.cursor), props.length]),
]);
const gaps = computed(() => stops.value.length - 1);
const share = computed(() => {
  const gap = Math.max(0, stops.value.findIndex((stop) => stop >= cursor.value) - 1);
  const [from, to] = stops.value.slice(gap);
  return (gap + (cursor.value - from) / (to - from)) / gaps.value;
});

let rested = 0;
const { isActive: isPlaying, pause, resume } = useIntervalFn(tick, TICK_MS, { immediate: false });

function tick(): void {
  if (cursor.value >= props.length) return pause();
  if (stops.value.includes(cursor.value) && ++rested < QUEEN_TICKS) return;
  rested = 0;
  played = cursor.value + 1;
  cursor.value = played;
}

function togglePlay(): void {
  if (isPlaying.value) return pause();
  played = cursor.value < props.length ? cursor.value : 0;
  cursor.value = played;
  resume();
}

function seek(to: number): void {
  pause();
  cursor.value = Math.max(0, Math.min(props.length, to));
}

/** Where the replay last put the cursor. Whatever else moves it ends the replay. */
let played = 0;
watch(cursor, (now) => now !== played && pause());

const toPreviousQueen = (): void => seek(stops.value.findLast((stop) => stop < cursor.value) ?? 0);
const toNextQueen = (): void => seek(stops.value.find((stop) => stop > cursor.value) ?? props.length);

function point(event: PointerEvent): void {
  const track = event.currentTarget as HTMLElement;
  if (event.type === 'pointerdown' && event.button === 0) track.setPointerCapture(event.pointerId);
  if (!track.hasPointerCapture(event.pointerId)) return;
  const { left, width } = track.getBoundingClientRect();
  const along = Math.max(0, Math.min(1, (event.clientX - left) / width)) * gaps.value;
  const nearest = Math.round(along);
  // A press on a badge means its queen, however many crosses lie beside it.
  if ((Math.abs(along - nearest) * width) / gaps.value < 14) return seek(stops.value[nearest]);
  const [from, to] = stops.value.slice(Math.floor(along));
  seek(Math.round(from + (along % 1) * (to - from)));
}

const KEYS: Partial<Record<string, () => void>> = {
  ArrowLeft: () => seek(cursor.value - 1),
  ArrowRight: () => seek(cursor.value + 1),
  ArrowUp: toPreviousQueen,
  ArrowDown: toNextQueen,
  PageUp: toPreviousQueen,
  PageDown: toNextQueen,
  Home: () => seek(0),
  End: () => seek(props.length),
  J: toPreviousQueen,
  K: togglePlay,
  L: toNextQueen,
};
useEventListener('keydown', (event) => {
  const keys = keysDown(event);
  if (navigation.dialog || !KEYS[keys]) return;
  event.preventDefault();
  if (!event.repeat || keys !== 'K') KEYS[keys]();
});

defineExpose({ togglePlay, pause });
</script>

<template>
  <div class="card timeline" role="group" :aria-label="words.review.timeline.label">
    <IconButton
      :label="words.review.timeline.previous"
      :icon="ChevronLeft"
      data-repeats
      :aria-disabled="cursor === 0"
      @click="toPreviousQueen"
    />
    <button
      class="button primary play"
      :aria-label="words.review.timeline[isPlaying ? 'pause' : 'label']"
      :title="words.review.timeline.tip"
      @click="togglePlay"
    >
      <component :is="isPlaying ? Pause : Play" />
    </button>
    <IconButton
      :label="words.review.timeline.next"
      :icon="ChevronRight"
      data-repeats
      :aria-disabled="cursor === length"
      @click="toNextQueen"
    />
    <div
      class="track grow"
      role="slider"
      tabindex="0"
      :aria-label="words.review.timeline.slider"
      aria-valuemin="0"
      :aria-valuemax="length"
      :aria-valuenow="cursor"
      :aria-valuetext="`${words.review.moveOf(cursor, length)}. ${description}`"
      :style="{ '--share': share, '--gaps': gaps }"
      @pointerdown="point"
      @pointermove="point"
    >
      <span class="thumb" />
      <VerdictBadge
        v-for="(judged, at) in judgedMoves"
        :key="judged.cursor"
        :verdict="verdictOf(judged)"
        :class="{ current: judged.cursor === cursor }"
        :style="{ left: `${(100 * (at + 1)) / gaps}%` }"
      />
    </div>
  </div>
</template>

<style scoped>
.card.timeline {
  display: flex;
  gap: 0.15rem;
  align-items: center;
  padding: 0.45rem 1.7rem 0.45rem 0.5rem;
}

.play {
  width: 2.55rem;
  padding: 0;
  border-radius: 50%;
}

.play .lucide {
  fill: currentcolor;
}

.track {
  --badge: clamp(5px, 100cqw / var(--gaps) - 2px, 1.6rem);

  position: relative;
  height: 2.6rem;
  margin-left: 0.9rem;
  border-radius: 4px;
  background: linear-gradient(90deg, var(--accent) calc(100% * var(--share)), var(--line) 0) center / 100% 4px
    no-repeat;
  cursor: pointer;
  touch-action: none;
  container-type: inline-size;
  forced-color-adjust: none;
}

.track > * {
  position: absolute;
  top: 50%;
  translate: -50% -50%;
}

.thumb {
  left: calc(100% * var(--share));
  width: 6px;
  height: 1.5rem;
  border-radius: 3px;
  background: var(--accent);
}

.current {
  z-index: 1;
  box-shadow:
    0 0 0 2px var(--surface),
    0 0 0 4px var(--accent);
  scale: 1.15;
}
</style>
