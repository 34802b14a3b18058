<script setup lang="ts">
import { computed } from 'vue';
import { unitsOf } from '@shared/board/units';
import { words } from '../../app/words';
import { useConstraints } from '../../stores/constraints';
import { useGame } from '../../stores/game';
import { LARGEST_NUMBERED } from './draw-reasoning';

/** Says what the counts mean, or reads out those of the square under the pointer or the keyboard. */
const game = useGame();
const constraints = useConstraints();
const text = computed(() => {
  const { puzzle } = game;
  const { pointed: square, counts } = constraints;
  const { key, shadedKey, pointed } = words.play.counts;
  const takes = square === null ? undefined : counts.takes.get(square);
  if (square === null || takes === undefined) return puzzle.size > LARGEST_NUMBERED ? shadedKey : key;
  const [row, column] = unitsOf(puzzle, square).map((own) => counts.lines.find(({ unit }) => unit === own)!);
  return pointed({ square, takes, row, column }, puzzle);
});
</script>

<template>
  <p v-if="constraints.isNumbering" class="muted small" aria-live="polite">{{ text }}</p>
</template>

<style scoped>
p {
  min-height: 2lh;
}
</style>
