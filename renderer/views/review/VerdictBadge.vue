<script setup lang="ts">
import type { QueenVerdict } from '@shared/hints/review/verdicts';
import { VERDICT_STYLES } from './verdict-styles';

defineProps<{ verdict: QueenVerdict }>();
</script>

<template>
  <span class="badge" :style="{ background: VERDICT_STYLES[verdict].fill }" aria-hidden="true">
    <component :is="VERDICT_STYLES[verdict].icon" />
  </span>
</template>

<style scoped>
.badge {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: var(--badge, 1.5rem);
  height: var(--badge, 1.5rem);
  border-radius: 50%;
  color: #fff;
  forced-color-adjust: none;
}

.badge > .lucide {
  width: 64%;
  height: 64%;
  stroke-width: 2.8;
}
</style>
