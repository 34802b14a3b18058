<script setup lang="ts">
import { computed } from 'vue';
import type { Square } from '@shared/board/square';
import { centreOfNote, squaresOfNote, type Note } from '@shared/game/note';
import { without } from '@shared/util/lists';

/** The player's notes. One that has its queen fades, and one made in a trial is a ring. */
const props = defineProps<{
  size: number;
  notes: readonly Note[];
  tentative?: readonly Note[];
  queens: readonly Square[];
}>();

const met = computed(() =>
  props.notes.filter((note) => squaresOfNote(props.size, note).some((each) => props.queens.includes(each))),
);
const open = computed(() => without(props.notes, met.value));

function dots(notes: readonly Note[]): string {
  return notes.map((note) => `M${centreOfNote(props.size, note).join(' ')}h0`).join('');
}
</script>

<template>
  <g>
    <path class="halo" :d="dots(open)" />
    <path class="note" :d="dots(open)" />
    <path class="note met" :d="dots(met)" />
    <path class="hole" :d="dots(tentative ?? [])" />
  </g>
</template>

<style scoped>
.halo {
  stroke: var(--piece-halo);
  stroke-width: 0.32;
}

.note {
  stroke: var(--conclusion);
  stroke-width: 0.24;
}

.met {
  stroke-width: 0.17;
  opacity: 0.5;
}

.hole {
  stroke: var(--piece-halo);
  stroke-width: 0.12;
}
</style>
