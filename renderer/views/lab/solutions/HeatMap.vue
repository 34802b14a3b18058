<script setup lang="ts">
import { computed } from 'vue';
import type { Puzzle } from '@shared/board/puzzle';
import { words } from '../../../app/words';
import type { Label } from '../../../board/drawing';
import LabBoard from '../LabBoard.vue';

/** On larger boards the figures would be too small to read. */
const LARGEST_NUMBERED = 16;

const props = defineProps<{ puzzle: Puzzle; heat: number[] }>();
const labels = computed(() =>
  (props.puzzle.size > LARGEST_NUMBERED ? [] : props.heat).map((count, square): Label => ({
    square,
    text: count < 10_000 ? count : words.measuring.compact(count),
    style: 'figure',
  })),
);
</script>

<template>
  <LabBoard
    :puzzle="{ ...puzzle, givens: [] }"
    :drawing="{ isPainted: true, heat, labels }"
    :label="words.measuring.solutions.views.heat"
    :note="(square) => words.measuring.solutions.usedBy(heat[square])"
  />
</template>
