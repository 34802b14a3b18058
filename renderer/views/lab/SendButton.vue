<script setup lang="ts">
import type { Square } from '@shared/board/square';
import { words } from '../../app/words';
import QueenIcon from '../../components/QueenIcon.vue';
import { useLab } from '../../stores/lab';

defineProps<{ queens: Square[] | undefined; isIcon?: boolean }>();
const lab = useLab();
</script>

<template>
  <button
    class="button compact"
    :class="{ 'icon quiet': isIcon }"
    :disabled="!queens"
    :title="words.lab.sendTitle"
    @click="lab.sendToPlay(queens ?? [])"
  >
    <QueenIcon /> <span :class="{ 'visually-hidden': isIcon }">{{ words.lab.send }}</span>
  </button>
</template>
