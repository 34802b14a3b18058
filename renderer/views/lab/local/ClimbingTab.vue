<script setup lang="ts">
import ToggleSwitch from '../../../components/ToggleSwitch.vue';
import { useSearches } from '../../../stores/lab/searches';
import ClimbingRun from './ClimbingRun.vue';
import LocalSearchTab from './LocalSearchTab.vue';

const searches = useSearches();
</script>

<template>
  <LocalSearchTab method="hill-climbing">
    <template #setup><ToggleSwitch v-model="searches.fromBook" label="The book’s board" /></template>
    <ClimbingRun />
  </LocalSearchTab>
</template>
