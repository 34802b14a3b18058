<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { computed, ref } from 'vue';
import type { JudgedMove } from '@shared/hints/review/review';
import { verdictOf } from '@shared/hints/review/summary';
import { keysDown } from '../../app/keys';
import { words } from '../../app/words';
import PlaybackBar from '../../components/PlaybackBar.vue';
import { usePlayback } from '../../components/use-playback';
import { useNavigation } from '../../stores/navigation';
import VerdictBadge from './VerdictBadge.vue';

const QUEENS_A_SECOND = 1.2;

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

const playback = usePlayback({
  index: cursor,
  last: () => props.length,
  speed: ref(QUEENS_A_SECOND),
  stops: () => stops.value,
});
const { seek, back, forward } = playback;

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
  ArrowUp: back,
  ArrowDown: forward,
  PageUp: back,
  PageDown: forward,
  Home: () => seek(0),
  End: () => seek(props.length),
};
useEventListener('keydown', (event) => {
  const keys = keysDown(event);
  if (navigation.dialog || !KEYS[keys]) return;
  event.preventDefault();
  KEYS[keys]();
});

defineExpose({ togglePlay: playback.toggle, pause: () => (playback.isPlaying = false) });
</script>

<template>
  <PlaybackBar :playback="playback" :labels="words.review.timeline"
    ><template #track>
      <div
        class="track grow"
        role="slider"
        tabindex="0"
        :aria-label="words.review.timeline.step"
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
      </div> </template
  ></PlaybackBar>
</template>

<style scoped>
.track {
  --badge: clamp(5px, 100cqw / var(--gaps) - 2px, 1.6rem);

  position: relative;
  height: 2.6rem;
  margin-right: 1rem;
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
