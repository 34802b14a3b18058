<script setup lang="ts">
import { Ban } from '@lucide/vue';
import { isBare } from '@shared/board/puzzle';
import { words } from '../../app/words';
import { runCommand } from '../../commands/commands';
import { useGame } from '../../stores/game';
import StatusMessage from './StatusMessage.vue';
import WhyButton from './WhyButton.vue';

const game = useGame();
</script>

<template>
  <StatusMessage :icon="Ban" :title="words.play.hint.titles.impossible" is-bad>
    <p>
      {{ words.hints.sentence({ kind: 'no-solution', isBare: isBare(game.puzzle) }, game.puzzle) }}
      {{ words.play.noSolution.proof }}
    </p>
    <template #actions>
      <button class="button compact primary" @click="runCommand('new-game')">
        {{ words.play.noSolution.another }}
      </button>
      <WhyButton :claim="{ kind: 'impossible' }" />
    </template>
  </StatusMessage>
</template>
