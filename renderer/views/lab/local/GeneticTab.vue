<script setup lang="ts">
import GeneticRun from './GeneticRun.vue';
import LocalSearchTab from './LocalSearchTab.vue';
</script>

<template>
  <LocalSearchTab method="genetic"><GeneticRun /></LocalSearchTab>
</template>
