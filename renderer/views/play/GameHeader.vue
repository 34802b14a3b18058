<script setup lang="ts">
import { Share2 } from '@lucide/vue';
import { computed } from 'vue';
import { queenTotal } from '@shared/board/rules';
import { labelOf } from '@shared/game/game';
import { words } from '../../app/words';
import { runCommand } from '../../commands/commands';
import IconButton from '../../components/IconButton.vue';
import ToggleSwitch from '../../components/ToggleSwitch.vue';
import { useGame } from '../../stores/game';
import { usePreference } from '../../stores/settings';
import FinishableBadge from './FinishableBadge.vue';
import GameClock from './GameClock.vue';
import QueenTray from './QueenTray.vue';

const game = useGame();
const showsFinishable = usePreference('showFinishable');
const ownColours = usePreference('ownColours');
const kind = computed(() => words.titles.puzzle(labelOf(game.game)));
const placed = computed(() => game.puzzle.givens.length + game.position.queens.length);
</script>

<template>
  <header class="stack">
    <div class="title">
      <div class="grow">
        <h1 :title="game.title">{{ game.title }}</h1>
        <p v-if="!game.title.startsWith(kind)" class="muted small">{{ kind }}</p>
      </div>
      <IconButton :label="words.play.share" :icon="Share2" @click="runCommand('export')" />
    </div>
    <div class="stack progress">
      <div class="row">
        <p class="grow muted">
          <strong>{{ placed }}</strong> {{ words.play.outOf(queenTotal(game.puzzle)) }}
        </p>
        <GameClock />
      </div>
      <QueenTray :board="game.board" :colours="game.colours" />
    </div>
    <ToggleSwitch
      v-if="game.game.colours"
      v-model="ownColours"
      class="small muted"
      :label="words.play.ownColours"
    />
    <FinishableBadge v-if="showsFinishable && !game.isSolved" />
  </header>
</template>

<style scoped>
header,
.progress {
  gap: 0.55rem;
}

.title {
  display: flex;
  align-items: start;
  margin: 0.2rem 0 0;
}

h1 {
  display: -webkit-box;
  margin-top: 0.25rem;
  overflow: hidden;
  font-size: 1.3rem;
  line-height: 1.25;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

strong {
  font-size: 1.25rem;
  color: var(--text);
}
</style>
