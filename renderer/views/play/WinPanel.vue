<script setup lang="ts">
import { ArrowRight, Copy, History, Trophy, WandSparkles } from '@lucide/vue';
import { computed } from 'vue';
import { isBare } from '@shared/board/puzzle';
import type { HelpKind } from '@shared/game/game';
import { copyText } from '../../app/clipboard';
import { runCommand } from '../../commands/commands';
import { useCollectionPlay } from '../../stores/collection-play';
import { useGame } from '../../stores/game';
import { OUT_OF_TIME, useSolver } from '../../stores/solver';
import CommandButton from './CommandButton.vue';
import { useWin } from './use-win';
import WinFigures from './WinFigures.vue';
import WinMedal from './WinMedal.vue';

const PRAISE: Record<HelpKind, string> = {
  none: 'Every queen is safe, and you did it all on your own.',
  hints: 'Every queen is safe. A game with help sets no time.',
  solver: 'Every queen is safe. This game had help from the solver.',
};
const FAMILIAR = 'Every queen is safe. You had seen this puzzle before, so it sets no time.';

const game = useGame();
const solver = useSolver();
const way = useCollectionPlay();
const win = useWin();
const isPuzzle = computed(() => game.game.level !== null);
const isOnlySolution = computed(() => solver.failure === 'impossible');
/** The day can still be won by hand. */
const isDayOpen = computed(() => game.game.daily !== null && win.value?.help === 'solver');
const isSolvers = computed(() => win.value?.help === 'solver' || solver.showsAnother);
const title = computed(() => {
  if (solver.showsAnother) return 'Another solution';
  return isSolvers.value ? 'Solved' : 'Solved!';
});
const text = computed(() => {
  if (isOnlySolution.value)
    return `This is the only solution${solver.kept.length > 0 ? ' that keeps your queens' : ''}.`;
  if (solver.failure) return OUT_OF_TIME;
  if (solver.showsAnother) return 'The solver found this one. Undo goes back to the one before.';
  if (isDayOpen.value) return 'The solver’s finish does not count for your streak. One of your own does.';
  const { help = 'solver', isFamiliar } = win.value ?? {};
  return isFamiliar && help === 'none' ? FAMILIAR : PRAISE[help];
});
</script>

<template>
  <div class="stack win">
    <div class="stack body" tabindex="0">
      <div class="head">
        <WinMedal class="medal" :icon="isSolvers ? WandSparkles : Trophy" :shines="!isSolvers" />
        <div>
          <h2>{{ title }}</h2>
          <p class="muted small">{{ text }}</p>
        </div>
      </div>
      <WinFigures v-if="win && !isSolvers" :win="win" />
    </div>
    <div class="row actions">
      <button
        v-if="way.next"
        class="button primary"
        :title="way.next.collection.name"
        @click="way.play(way.next)"
      >
        Next: no. {{ way.next.index + 1 }} of {{ way.next.collection.entries.length }} <ArrowRight />
      </button>
      <button v-else-if="isPuzzle" class="button primary" @click="runCommand('new-puzzle')">
        New puzzle <ArrowRight />
      </button>
      <button v-else class="button primary" @click="runCommand('new-game')">
        {{ isBare(game.puzzle) ? 'Try a puzzle' : 'Pick a puzzle' }} <ArrowRight />
      </button>
      <CommandButton class="compact" command="review" tip="Replay the game, queen by queen">
        <History /> Review
      </CommandButton>
      <button
        v-if="win && !isSolvers"
        class="button compact"
        title="It gives no square away"
        @click="copyText(win.shareText)"
      >
        <Copy /> Copy result
      </button>
      <button v-if="isDayOpen" class="button compact" @click="runCommand('restart')">Solve it myself</button>
      <button
        v-if="!isPuzzle"
        data-repeats
        class="button compact"
        :aria-disabled="isOnlySolution"
        @click="solver.another"
      >
        Another solution
      </button>
    </div>
  </div>
</template>

<style scoped>
.win,
.body {
  flex: 1 1 auto;
  gap: 0.7rem;
  min-height: 0;
}

.body {
  overflow-y: auto;
}

.head {
  display: flex;
  gap: 0.6rem;
  align-items: center;
}

.medal {
  font-size: 1.4rem;
}

h2 {
  font-size: 1.55rem;
  line-height: 1.2;
  letter-spacing: -0.03em;
}

.actions {
  gap: 0.4rem;
}

.actions > * {
  flex: 1 0 auto;
}

.actions > .primary {
  width: 100%;
}

@media (height >= 800px) {
  .head {
    flex-direction: column;
    gap: 0.2rem;
    text-align: center;
    text-wrap: balance;
  }

  .medal {
    font-size: 1.7rem;
  }
}
</style>
