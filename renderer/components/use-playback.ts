import { useIntervalFn } from '@vueuse/core';
import { computed, reactive, ref, watch, type Ref } from 'vue';

/** Above this pace, a tick takes several steps. */
const SHORTEST_TICK_MS = 40;
/** How long playing rests on a step that lies between two stops. */
const PASSING_MS = 120;

interface Steps {
  /** The step that is shown, from 0. Playing pauses when anything else changes it. */
  index: Ref<number>;
  last: () => number;
  /** Steps a second. */
  speed: Ref<number>;
  /** The steps that matter, ascending. Stepping goes from one to the next, and playing hurries between them. */
  stops?: () => number[];
  /** Playing waits while this is true, as for a step that is still being worked out. */
  isWaiting?: () => boolean;
}

export interface Playback {
  readonly index: number;
  readonly last: number;
  speed: number;
  isPlaying: boolean;
  /** Pauses, and goes to a step or as near to it as there is one. */
  seek(index: number): void;
  back(): void;
  forward(): void;
  /** Pauses or plays. At the end, it plays from the start. */
  toggle(): void;
}

/** Plays, pauses and steps through anything that has numbered steps. PlaybackBar is its control. */
export function usePlayback({ index, last, speed, stops, isWaiting }: Steps): Playback {
  const isPlaying = ref(false);
  let played = index.value;

  function go(to: number): void {
    index.value = played = Math.max(0, Math.min(last(), to));
  }

  function seek(to: number): void {
    isPlaying.value = false;
    go(to);
  }

  function toggle(): void {
    if (!isPlaying.value && index.value >= last()) go(0);
    isPlaying.value = !isPlaying.value;
  }

  const tickMs = computed(() => {
    const resting = Math.max(SHORTEST_TICK_MS, 1000 / speed.value);
    return stops?.().includes(index.value) === false ? Math.min(PASSING_MS, resting) : resting;
  });

  function tick(): void {
    if (index.value >= last()) isPlaying.value = false;
    else if (!isWaiting?.()) go(index.value + Math.max(1, Math.round((speed.value * tickMs.value) / 1000)));
  }

  const timer = useIntervalFn(tick, tickMs, { immediate: false });
  watch(isPlaying, (plays) => (plays ? timer.resume() : timer.pause()), { flush: 'sync' });
  watch(index, (now) => now !== played && (isPlaying.value = false), { flush: 'sync' });

  return reactive({
    index,
    last: computed(last),
    speed,
    isPlaying,
    seek,
    back: () => seek(stops?.().findLast((stop) => stop < index.value) ?? index.value - 1),
    forward: () => seek(stops?.().find((stop) => stop > index.value) ?? index.value + 1),
    toggle,
  });
}
