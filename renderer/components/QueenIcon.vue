<script setup lang="ts">
import { QUEEN_PATH } from '@shared/art/shapes';
</script>

<template>
  <svg class="lucide" viewBox="8 6 84 84" aria-hidden="true">
    <path :d="QUEEN_PATH" fill="currentColor" />
  </svg>
</template>
