<script setup lang="ts">
/** The labels come as one string, so that Vue can skip a row that a move did not change. */
defineProps<{ labels: string; activeColumn: number }>();
</script>

<template>
  <div role="row">
    <div
      v-for="(label, column) in labels.split('\n')"
      :key="column"
      role="gridcell"
      :aria-label="label"
      :tabindex="column === activeColumn ? 0 : -1"
    />
  </div>
</template>
