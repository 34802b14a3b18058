<script setup lang="ts">
import CodeCard from './CodeCard.vue';
import type { CodeLine } from './pseudocode';
import StepCard from './StepCard.vue';
import TransportBar from './TransportBar.vue';
import type { LabRun } from './use-run';

/** The page of a stepped method: its board in the default slot, and whatever else it shows in `detail`. */
defineProps<{
  run: LabRun;
  code: readonly CodeLine[];
  /** Stands in for the step's own. */
  sentence?: string;
  stopAt?: number;
  /** The detail needs more room than the board, so the pseudocode goes under the board. */
  isDetailWide?: boolean;
}>();
const index = defineModel<number>('index', { required: true });
const isPlaying = defineModel<boolean>('isPlaying', { required: true });
</script>

<template>
  <div class="room">
    <div class="stepper" :class="{ wide: isDetailWide }">
      <div class="stack hero">
        <slot />
        <CodeCard v-if="isDetailWide" :code="code" :frame="run.frame" />
      </div>
      <section class="panel" aria-label="This step" tabindex="0">
        <StepCard :run="run" :sentence="sentence" :is-playing="isPlaying" />
        <CodeCard v-if="!isDetailWide" :code="code" :frame="run.frame" />
        <slot name="detail" />
      </section>
    </div>
  </div>
  <TransportBar v-model:index="index" v-model:is-playing="isPlaying" :runs="[run]" :stop-at="stopAt" />
</template>

<style scoped>
.stepper {
  --lecture-text: clamp(0.95rem, 1.3vw, 1.2rem);

  display: grid;
  gap: var(--gap);
}

.hero,
.panel {
  gap: 0.6rem;
}

.hero > details {
  --lecture-text: clamp(0.9rem, 1.15vw, 1.05rem);
}

@media (width >= 800px) {
  .room {
    flex: 1;
    container-type: size;
  }

  /* The board is as tall as the room, with its buttons beside it. */
  .stepper {
    grid-template: 100cqh / min(100cqh + 2.2rem, 50cqw) minmax(0, 1fr);
  }

  /* Measuring the board, whenever the text under it changes, would lay it out twice. */
  .hero > :deep(.figure) {
    flex-basis: 0;
  }

  .wide {
    grid-template-columns: 36cqw minmax(0, 1fr);
  }
}
</style>
