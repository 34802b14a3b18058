<script setup lang="ts">
import { entries } from '@shared/util/lists';
import { words } from '../../app/words';
import ColourShape from '../../board/ColourShape.vue';
import ChoiceGroup from '../../components/ChoiceGroup.vue';
import { useControls } from '../../stores/controls';

const controls = useControls();
</script>

<template>
  <ChoiceGroup
    v-slot="{ value }"
    v-model="controls.colour"
    :label="words.play.aids.switches.showColourMarks"
    :options="entries(words.play.tools.colours)"
  >
    <svg viewBox="-18 -18 36 36" aria-hidden="true"><ColourShape :colour="value" /></svg>
    {{ words.play.tools.colours[value] }}
  </ChoiceGroup>
</template>

<style scoped>
svg {
  width: 1.2em;
  forced-color-adjust: none;
}
</style>
