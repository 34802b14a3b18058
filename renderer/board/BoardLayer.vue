<script setup lang="ts">
import { usePreference } from '../stores/settings';
import './marks.css';

/** A drawing surface on which one square is one unit wide. */
defineProps<{ size: number }>();
const isFlipped = usePreference('flipped');
</script>

<template>
  <svg
    class="board-layer"
    :class="{ flipped: isFlipped }"
    :viewBox="`0 0 ${size} ${size}`"
    aria-hidden="true"
  >
    <slot />
  </svg>
</template>
