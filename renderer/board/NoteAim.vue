<script setup lang="ts">
import { computed } from 'vue';
import { fillPath } from '@shared/art/shapes';
import { centreOfNote, everyNote, squaresOfNote, type Note } from '@shared/game/note';

/** Every place where a note can go, and the note that a click would make or erase. */
const props = defineProps<{ size: number; aimed: Note | null }>();
const dot = (note: Note): string => `M${centreOfNote(props.size, note).join(' ')}h0`;
const places = computed(() => everyNote(props.size).map(dot).join(''));
</script>

<template>
  <path class="places" :d="places" />
  <template v-if="aimed !== null">
    <path class="squares tint" :d="fillPath(size, squaresOfNote(size, aimed))" />
    <path class="aimed" :d="dot(aimed)" />
  </template>
</template>

<style scoped>
.places {
  stroke: var(--piece);
  stroke-width: 0.11;
  opacity: 0.4;
}

.squares {
  fill: var(--conclusion);
  opacity: 0.16;
}

.aimed {
  stroke: var(--conclusion);
  stroke-width: 0.4;
  opacity: 0.45;
}
</style>
