<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; title: string; isBad?: boolean }>();
</script>

<template>
  <div class="stack message">
    <h2 :class="{ problem: isBad }"><component :is="icon" aria-hidden="true" /> {{ title }}</h2>
    <div class="stack body"><slot /></div>
    <div v-if="$slots.actions" class="row"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.message {
  flex: 1 1 auto;
  gap: 0.5rem;
  min-height: 0;
}

h2 {
  display: flex;
  gap: 0.45rem;
  align-items: center;
}

h2:not(.problem) .lucide {
  color: var(--accent);
}

.body {
  flex: 1 1 auto;
  gap: 0.55rem;
  min-height: 0;
  margin: -3px;
  padding: 3px;
  overflow-y: auto;
}

/* Without a gutter, a scroll bar makes the text a line longer, and so stays when there is room again. */
.card .body {
  margin-right: -0.6rem;
  padding-right: 0;
  scrollbar-gutter: stable;
}
</style>
