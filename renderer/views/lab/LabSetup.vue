<script setup lang="ts">
import { LIMITS } from '@shared/util/limits';
import { entries } from '@shared/util/lists';
import { words } from '../../app/words';
import ChoiceGroup from '../../components/ChoiceGroup.vue';
import NumberField from '../../components/NumberField.vue';
import { useLab } from '../../stores/lab';

const lab = useLab();
</script>

<template>
  <div class="row setup">
    <ChoiceGroup v-model="lab.source" :label="words.lab.source" :options="entries(words.lab.sources)" />
    <NumberField v-if="lab.source === 'empty'" v-model="lab.size" label="N" :min="1" :max="LIMITS.playSize" />
    <slot />
  </div>
</template>
