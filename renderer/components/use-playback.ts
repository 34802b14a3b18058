import { useIntervalFn } from '@vueuse/core';
import { computed, reactive, ref, watch, type Ref } from 'vue';

/** In steps a second. */
export const SPEEDS = [0.5, 1, 2, 5, 15, 25, 50, 100, 250];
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
  /** A tick that comes late takes more steps, so that a slow machine ends on time too. */
  keepsTime?: boolean;
}

export interface Playback {
  readonly index: number;
  readonly last: number;
  speed: number;
  /** Whether playing has passed over steps since it began. */
  readonly hasSkipped: boolean;
  isPlaying: boolean;
  /** Pauses, and goes to a step or as near to it as there is one. */
  seek(index: number): void;
  back(): void;
  forward(): void;
  /** Pauses or plays. At the end, it plays from the start. */
  toggle(): void;
}

/** Plays, pauses and steps through anything that has numbered steps. PlaybackBar is its control. */
export function usePlayback({ index, last, speed, stops, isWaiting, keepsTime }: Steps): Playback {
  const isPlaying = ref(false);
  const hasSkipped = ref(false);
  let played = index.value;
  let tickedAt = 0;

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
    const ms = Math.max(tickMs.value, keepsTime ? performance.now() - tickedAt : 0);
    const steps = Math.max(1, Math.round((speed.value * ms) / 1000));
    tickedAt = performance.now();
    hasSkipped.value ||= steps > 1;
    if (index.value >= last()) isPlaying.value = false;
    else if (!isWaiting?.()) go(index.value + steps);
  }

  const timer = useIntervalFn(tick, tickMs, { immediate: false });
  watch([isPlaying, tickMs], ([plays]) => (plays ? timer.resume() : timer.pause()), { flush: 'sync' });
  watch(
    [isPlaying, speed],
    () => {
      hasSkipped.value = false;
      tickedAt = performance.now();
    },
    { flush: 'sync' },
  );
  watch(index, (now) => now !== played && (isPlaying.value = false), { flush: 'sync' });

  return reactive({
    index,
    last: computed(last),
    speed,
    hasSkipped,
    isPlaying,
    seek,
    back: () => seek(stops?.().findLast((stop) => stop < index.value) ?? index.value - 1),
    forward: () => seek(stops?.().find((stop) => stop > index.value) ?? index.value + 1),
    toggle,
  });
}
