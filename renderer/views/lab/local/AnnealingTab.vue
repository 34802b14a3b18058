<script setup lang="ts">
import AnnealingRun from './AnnealingRun.vue';
import LocalSearchTab from './LocalSearchTab.vue';
</script>

<template>
  <LocalSearchTab method="annealing"><AnnealingRun /></LocalSearchTab>
</template>
