<script setup lang="ts">
import { computed, watch } from 'vue';
import { isBare, puzzleOf, type Puzzle } from '@shared/board/puzzle';
import { useJob } from '../../app/use-job';
import { words } from '../../app/words';
import { useGrades } from '../../stores/grades';

/** A puzzle's rating, once it is known, and nothing for a board that has none. No file stores it. */
const { puzzle } = defineProps<{ puzzle: Puzzle }>();
const grades = useGrades();
const job = useJob();
const rating = computed(() => grades.of(puzzle)?.rating);
watch(
  () => puzzle,
  () => isBare(puzzle) || grades.find(job, puzzleOf(puzzle)),
  { immediate: true },
);
</script>

<template>
  <span v-if="rating" class="muted small rating" :title="words.puzzles.rating.about">
    {{ words.puzzles.rating.of(rating) }}
  </span>
</template>

<style scoped>
.rating {
  flex: none;
  white-space: nowrap;
}
</style>
