<script setup lang="ts">
import type { Square } from '@shared/board/square';
import QueenIcon from '../../components/QueenIcon.vue';
import { useLab } from '../../stores/lab';

defineProps<{ queens: Square[] | undefined }>();
const lab = useLab();
</script>

<template>
  <button
    class="button compact"
    :disabled="!queens"
    title="Start a game from this position"
    @click="lab.sendToPlay(queens ?? [])"
  >
    <QueenIcon /> Send to Play
  </button>
</template>
