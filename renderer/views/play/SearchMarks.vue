<script setup lang="ts">
import { computed } from 'vue';
import { attackedSquares } from '@shared/board/attacks';
import { allQueens } from '@shared/board/puzzle';
import { unitSquares } from '@shared/board/units';
import { LIMITS } from '@shared/util/limits';
import { without } from '@shared/util/lists';
import type { Drawing } from '../../board/drawing';
import HighlightMarks from '../../board/HighlightMarks.vue';
import QueenMarks from '../../board/QueenMarks.vue';
import { useGame } from '../../stores/game';
import { useSearchPlayback } from '../../stores/search-playback';

const game = useGame();
const search = useSearchPlayback();

/** On a larger board, thousands of crosses would hide the search, and outlined queens be too faint. */
const isSmall = computed(() => game.puzzle.size <= LIMITS.deductionSize);
const drawing = computed((): Drawing => {
  const { puzzle, board } = game;
  const { step, position } = search;
  const queens = [...allQueens(board), ...position.queens];
  const attacked = isSmall.value ? attackedSquares(puzzle, queens) : [];
  const unit = step && 'unit' in step ? unitSquares(puzzle, step.unit) : [];
  const free = step?.kind === 'place' ? without(step.free, [step.square]) : [];
  return {
    highlights: {
      derivedCross: without(attacked, [...queens, ...free, ...position.tried, ...puzzle.blocked]),
      failed: without(position.tried, queens),
      choice: free,
      [step?.kind === 'dead-end' ? 'emptied' : 'outlined']: unit,
    },
  };
});
</script>

<template>
  <HighlightMarks :puzzle="game.puzzle" :drawing="drawing" />
  <QueenMarks
    :size="game.puzzle.size"
    :squares="search.position.queens"
    :kind="isSmall ? 'suggested' : undefined"
  />
</template>
