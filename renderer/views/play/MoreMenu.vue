<script setup lang="ts">
import { Ellipsis, Footprints, Plus, Route } from '@lucide/vue';
import { useId } from 'vue';
import { words } from '../../app/words';
import ToggleSwitch from '../../components/ToggleSwitch.vue';
import { useGame } from '../../stores/game';
import { usePreference } from '../../stores/settings';
import CommandButton from './CommandButton.vue';

/** What a game needs only now and then. */
defineEmits<{ walk: [] }>();
const id = useId();
const game = useGame();
const autoCrosses = usePreference('autoCrosses');
const regionLetters = usePreference('regionLetters');
</script>

<template>
  <button class="button quiet" :popovertarget="id"><Ellipsis /> {{ words.play.more.label }}</button>
  <div :id="id" popover class="card">
    <ToggleSwitch v-model="autoCrosses" :label="words.play.more.autoCrosses" />
    <ToggleSwitch v-if="game.puzzle.regions" v-model="regionLetters" :label="words.play.more.letters" />
    <hr />
    <CommandButton
      class="quiet"
      command="trial"
      :icon="Route"
      :aria-pressed="game.beforeTrial !== null"
      :popovertarget="id"
    />
    <CommandButton
      class="quiet"
      command="walk-through"
      :icon="Footprints"
      :popovertarget="id"
      @click="$emit('walk')"
    />
    <CommandButton class="quiet" command="new-game" :icon="Plus" :popovertarget="id" />
  </div>
</template>

<style scoped>
[popover] {
  inset: auto;
  width: 15rem;
  padding: 0.35rem;
  color: inherit;
  box-shadow: var(--shadow-high);
  position-area: top span-left;
  position-try-fallbacks: flip-block;
}

[popover] > :is(label, .button) {
  display: flex;
  justify-content: start;
  width: 100%;
  min-height: 2.4rem;
  padding: 0 0.65rem;
  font-weight: 500;
  color: var(--text);
}

hr {
  margin-block: 0.3rem;
  border: 0;
  border-top: 1px solid var(--line);
}
</style>
