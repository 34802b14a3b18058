<script setup lang="ts">
import { computed } from 'vue';
import { METHOD_TABLE, type Method } from '@shared/solvers/methods';
import { OPTION_RANGES, type SearchSettings } from '@shared/solvers/search-options';
import { words } from '../../../app/words';
import NumberField from '../../../components/NumberField.vue';

type NumberOption = keyof typeof OPTION_RANGES;

/** A field for each of a method's options that is a number. */
const props = defineProps<{ method: Method }>();
const settings = defineModel<SearchSettings>({ required: true });
const names = computed(() =>
  (METHOD_TABLE[props.method].options ?? []).filter((name): name is NumberOption => name in OPTION_RANGES),
);
</script>

<template>
  <NumberField
    v-for="name in names"
    :key="name"
    :model-value="settings[name]"
    :label="words.lab.options[name]"
    v-bind="OPTION_RANGES[name]"
    @update:model-value="settings = { ...settings, [name]: $event }"
  />
</template>
