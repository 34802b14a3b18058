<script setup lang="ts">
import FigureList from '../../components/FigureList.vue';
import type { LabRun } from './use-run';

/** The sentence for the step in hand, and the live counters. While playing, it is not read aloud. */
defineProps<{ run: LabRun; isPlaying: boolean; sentence?: string }>();
</script>

<template>
  <div class="card stack">
    <p
      class="sentence"
      :class="{ success: run.frame?.step === 'solution' }"
      role="status"
      :aria-live="isPlaying ? 'off' : 'polite'"
    >
      {{ sentence ?? run.frame?.sentence }}
    </p>
    <FigureList v-if="run.frame" :figures="run.frame.counters" />
  </div>
</template>

<style scoped>
.sentence {
  min-height: 4lh;
  user-select: text;
}

.success {
  font-weight: 600;
  color: var(--good);
}
</style>
