<script setup lang="ts">
import { computed } from 'vue';
import { LIMITS } from '@shared/util/limits';
import { words } from '../../../app/words';
import JobStatus from '../../../components/JobStatus.vue';
import PlaybackBar from '../../../components/PlaybackBar.vue';
import type { Playback } from '../../../components/use-playback';
import { extentOf } from './run-playback';
import type { LabRun } from './use-run';

/** The playback control, for runs whose length is found out as they go. */
const props = defineProps<{ runs: LabRun[]; playback: Playback }>();

const extent = computed(() => extentOf(props.runs));
const shown = computed(() => Math.max(0, ...props.runs.map((run) => run.frame?.index ?? 0)));
const end = computed(() => Math.max(extent.value.furthest, shown.value));
const waiting = computed(() => props.runs.find((run) => !run.isReady));
</script>

<template>
  <PlaybackBar :playback="playback" :slider-end="end">
    <p class="count">{{ words.lab.stepOf(shown, end, extent.isEndKnown) }}</p>
    <div v-if="waiting && !playback.isPlaying" class="above">
      <JobStatus class="card" :job="waiting.job" :label="words.lab.running" @cancel="playback.seek(shown)" />
    </div>
    <p v-else-if="playback.index === LIMITS.labSteps && !extent.isEndKnown" class="card above small">
      {{ words.lab.stepLimit }}
    </p>
  </PlaybackBar>
</template>

<style scoped>
.count {
  min-width: 8em;
  font-variant-numeric: tabular-nums;
  text-align: right;
}

.above {
  position: absolute;
  right: 0;
  bottom: calc(100% + 0.5rem);
  width: min(21rem, 100%);
}
</style>
