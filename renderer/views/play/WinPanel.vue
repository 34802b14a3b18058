<script setup lang="ts">
import { Trophy, WandSparkles } from '@lucide/vue';
import { computed } from 'vue';
import { isBare } from '@shared/board/puzzle';
import { clockTime } from '@shared/words';
import { runCommand } from '../../commands';
import FigureList from '../../components/FigureList.vue';
import { useGame } from '../../stores/game';
import { useSolver } from '../../stores/solver';
import StatusMessage from './StatusMessage.vue';

const game = useGame();
const solver = useSolver();
const isPuzzle = computed(() => game.game.level !== null);
const figures = computed(() => ({ time: clockTime(game.game.elapsedMs), 'hints used': game.game.hintsUsed }));
const praise = computed(() => {
  if (game.game.usedSolver) return 'Every queen is safe. This game had help from the solver.';
  return game.game.hintsUsed > 0
    ? 'Every queen is safe.'
    : 'Every queen is safe, and you did it all on your own.';
});
</script>

<template>
  <StatusMessage
    :icon="game.game.usedSolver ? WandSparkles : Trophy"
    :title="game.game.usedSolver ? 'Solved' : 'Solved!'"
  >
    <p>{{ solver.message ?? praise }}</p>
    <FigureList v-if="!game.game.usedSolver" :figures="figures" />
    <template #actions>
      <button v-if="isPuzzle" class="button compact primary" @click="runCommand('new-puzzle')">
        New puzzle
      </button>
      <button v-else class="button compact primary" @click="runCommand('new-game')">
        {{ isBare(game.puzzle) ? 'Try a puzzle' : 'Pick a puzzle' }}
      </button>
      <button v-if="!isPuzzle" class="button compact" @click="solver.another">Another solution</button>
    </template>
  </StatusMessage>
</template>
