<script setup lang="ts">
import { computed } from 'vue';
import { LIMITS } from '@shared/util/limits';
import { entries } from '@shared/util/lists';
import { words } from '../../app/words';
import ChoiceGroup from '../../components/ChoiceGroup.vue';
import NumberField from '../../components/NumberField.vue';
import { useGame } from '../../stores/game';
import { useLab } from '../../stores/lab';

const game = useGame();
const lab = useLab();
const sources = computed(() =>
  entries(words.lab.sources).filter(([source]) => source !== 'game' || !game.isPaused),
);
</script>

<template>
  <div class="row setup">
    <ChoiceGroup v-model="lab.source" :label="words.lab.source" :options="sources" />
    <NumberField v-if="lab.source === 'empty'" v-model="lab.size" label="N" :min="1" :max="LIMITS.playSize" />
    <slot />
  </div>
</template>
