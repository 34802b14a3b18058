<script setup lang="ts">
import { Trophy, WandSparkles } from '@lucide/vue';
import { computed } from 'vue';
import { isBare } from '@shared/board/puzzle';
import { helpIn, type Help } from '@shared/game/statistics';
import { clockTime } from '@shared/words';
import { runCommand } from '../../commands';
import FigureList from '../../components/FigureList.vue';
import { useGame } from '../../stores/game';
import { OUT_OF_TIME, useSolver } from '../../stores/solver';
import StatusMessage from './StatusMessage.vue';

const PRAISE: Record<Help, string> = {
  none: 'Every queen is safe, and you did it all on your own.',
  hints: 'Every queen is safe.',
  solver: 'Every queen is safe. This game had help from the solver.',
};

const game = useGame();
const solver = useSolver();
const isPuzzle = computed(() => game.game.level !== null);
const isOnlySolution = computed(() => solver.setback === 'impossible');
const text = computed(() => {
  if (isOnlySolution.value)
    return `This is the only solution${solver.kept?.length ? ' that keeps your queens' : ''}.`;
  return solver.setback ? OUT_OF_TIME : PRAISE[helpIn(game.game)];
});
const figures = computed(() => ({ time: clockTime(game.game.elapsedMs), 'hints used': game.game.hintsUsed }));
</script>

<template>
  <StatusMessage
    :icon="game.game.usedSolver ? WandSparkles : Trophy"
    :title="game.game.usedSolver ? 'Solved' : 'Solved!'"
  >
    <p>{{ text }}</p>
    <FigureList v-if="!game.game.usedSolver" :figures="figures" />
    <template #actions>
      <button v-if="isPuzzle" class="button compact primary" @click="runCommand('new-puzzle')">
        New puzzle
      </button>
      <button v-else class="button compact primary" @click="runCommand('new-game')">
        {{ isBare(game.puzzle) ? 'Try a puzzle' : 'Pick a puzzle' }}
      </button>
      <button v-if="!isPuzzle" class="button compact" :aria-disabled="isOnlySolution" @click="solver.another">
        Another solution
      </button>
    </template>
  </StatusMessage>
</template>
