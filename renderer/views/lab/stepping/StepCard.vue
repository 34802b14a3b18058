<script setup lang="ts">
import FigureList from '../../../components/FigureList.vue';
import type { LabRun } from './use-run';

/** The sentence for the step in hand, and the live counters. While playing, it is not read aloud. */
defineProps<{ run: LabRun; isPlaying: boolean; sentence?: string }>();
</script>

<template>
  <div class="card stack step">
    <p
      class="sentence"
      :class="{ success: !sentence && run.frame?.step === 'solution' }"
      role="status"
      :aria-live="isPlaying ? 'off' : 'polite'"
    >
      {{ sentence ?? run.frame?.sentence }}
    </p>
    <FigureList v-if="run.frame" :figures="run.frame.counters" />
  </div>
</template>

<style scoped>
.step {
  gap: 0.3rem;
  padding: 0.7rem 1.05rem;
}

.sentence {
  min-height: 3lh;
  font-size: calc(1.2 * var(--lecture-text, 1rem));
  font-weight: 520;
  line-height: 1.25;
  user-select: text;
}

.success {
  font-weight: 600;
  color: var(--good);
}
</style>
