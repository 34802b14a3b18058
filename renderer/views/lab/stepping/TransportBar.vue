<script setup lang="ts">
import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from '@lucide/vue';
import { useEventListener, useIntervalFn } from '@vueuse/core';
import { computed, nextTick, watch } from 'vue';
import { LIMITS } from '@shared/util/limits';
import { grouped } from '@shared/util/words';
import IconButton from '../../../components/IconButton.vue';
import JobStatus from '../../../components/JobStatus.vue';
import { isTextField, keysDown } from '../../../app/keys';
import { useLab } from '../../../stores/lab';
import { useNavigation } from '../../../stores/navigation';
import type { LabRun } from './use-run';

const SPEEDS = [0.5, 1, 2, 5, 15, 50, 250];
const SHORTEST_TICK_MS = 40;

/** Moves any number of runs in step. With `stopAt`, they go no further than that step. */
const props = defineProps<{ runs: LabRun[]; stopAt?: number }>();
const index = defineModel<number>('index', { required: true });
const isPlaying = defineModel<boolean>('isPlaying', { required: true });
const lab = useLab();
const navigation = useNavigation();

const reached = computed(
  () => props.stopAt ?? Math.max(0, ...props.runs.map((run) => run.report?.lastIndex ?? 0)),
);
const isEndKnown = computed(
  () =>
    reached.value <= LIMITS.labSteps &&
    (props.stopAt !== undefined || props.runs.every((run) => run.report?.isOver)),
);
const furthest = computed(() => Math.min(LIMITS.labSteps, reached.value));
const last = computed(() => (isEndKnown.value ? furthest.value : LIMITS.labSteps));
const shownIndex = computed(() => Math.max(0, ...props.runs.map((run) => run.frame?.index ?? 0)));
const waiting = computed(() => props.runs.find((run) => !run.isReady));
const tickMs = computed(() => Math.max(SHORTEST_TICK_MS, 1000 / lab.speed));

function seek(to: number): void {
  isPlaying.value = false;
  index.value = Math.max(0, Math.min(last.value, to));
}

function tick(): void {
  if (waiting.value?.job.error || index.value >= last.value) isPlaying.value = false;
  else if (!waiting.value)
    index.value = Math.min(last.value, index.value + Math.round((lab.speed * tickMs.value) / 1000));
}

function togglePlay(): void {
  if (!isPlaying.value && index.value >= last.value) index.value = 0;
  isPlaying.value = !isPlaying.value;
}

const timer = useIntervalFn(tick, tickMs, { immediate: false });
watch(isPlaying, (plays) => (plays ? timer.resume() : timer.pause()));
watch([index, last], () => index.value > last.value && seek(last.value), { immediate: true });

const KEYS: Record<string, () => void> = {
  J: () => seek(index.value - 1),
  K: togglePlay,
  L: () => seek(index.value + 1),
};
useEventListener('keydown', async (event) => {
  const keys = keysDown(event);
  if (!Object.hasOwn(KEYS, keys) || isTextField(document.activeElement) || navigation.dialog) return;
  event.preventDefault();
  // A number that is being typed takes effect first.
  document.querySelector<HTMLElement>('input[type=number]:focus')?.blur();
  await nextTick();
  if (!event.repeat || keys !== 'K') KEYS[keys]();
});
</script>

<template>
  <div class="card row transport" role="group" aria-label="Playback">
    <div class="buttons">
      <IconButton label="Back to the start" :icon="SkipBack" :aria-disabled="index === 0" @click="seek(0)" />
      <IconButton
        label="Step back"
        data-repeats
        :icon="ChevronLeft"
        :aria-disabled="index === 0"
        @click="seek(index - 1)"
      />
      <button
        class="button primary play"
        :aria-label="isPlaying ? 'Pause' : 'Play steps'"
        title="Play or pause (K)"
        @click="togglePlay"
      >
        <component :is="isPlaying ? Pause : Play" />
      </button>
      <IconButton
        label="Step forward"
        data-repeats
        :icon="ChevronRight"
        :aria-disabled="index >= last"
        @click="seek(index + 1)"
      />
      <IconButton
        label="Run to the end"
        :icon="SkipForward"
        :aria-disabled="index >= last"
        @click="seek(last)"
      />
    </div>
    <input
      class="grow"
      type="range"
      aria-label="Step"
      min="0"
      :max="Math.max(furthest, shownIndex)"
      :value="index"
      @input="seek(($event.target as HTMLInputElement).valueAsNumber)"
    />
    <p class="small count">
      Step {{ grouped(shownIndex) }}
      <span class="muted">of {{ grouped(Math.max(furthest, shownIndex)) }}{{ isEndKnown ? '' : '+' }}</span>
    </p>
    <select v-model="lab.speed" class="input small" aria-label="Speed">
      <option v-for="speed in SPEEDS" :key="speed" :value="speed">{{ speed }} a second</option>
    </select>
    <div v-if="waiting && !isPlaying" class="waiting">
      <JobStatus class="card" :job="waiting.job" label="Running…" @cancel="seek(shownIndex)" />
    </div>
    <p v-else-if="index === LIMITS.labSteps && !isEndKnown" class="small muted">
      The Lab follows a run this far. The command line’s trace has no limit.
    </p>
  </div>
</template>

<style scoped>
.transport {
  position: relative;
  column-gap: 0.9rem;
  padding: 0.5rem 0.7rem;
}

.buttons {
  display: flex;
  gap: 0.15rem;
  align-items: center;
}

.play {
  width: 2.55rem;
  padding: 0;
  border-radius: 50%;
}

.play .lucide {
  fill: currentcolor;
}

input.grow {
  min-width: 6rem;
}

.count {
  min-width: 7.5rem;
  font-variant-numeric: tabular-nums;
  text-align: right;
}

.waiting {
  position: absolute;
  right: 0;
  bottom: calc(100% + 0.5rem);
  width: min(21rem, 100%);
}
</style>
