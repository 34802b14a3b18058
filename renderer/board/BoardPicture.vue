<script setup lang="ts">
import type { Board } from '@shared/board/puzzle';
import type { Note } from '@shared/game/note';
import BoardGround from './BoardGround.vue';
import BoardLayer from './BoardLayer.vue';
import BoardMarks from './BoardMarks.vue';
import { useIsConcealed } from './concealment';

/** A small board without coordinates. Without a label it is decoration. */
const props = defineProps<{ board: Board; colours?: readonly string[]; notes?: Note[]; label?: string }>();
const isConcealed = useIsConcealed(() => props.board);
</script>

<template>
  <div class="picture" :class="{ 'has-regions': board.regions }" :role="label && 'img'" :aria-label="label">
    <BoardLayer v-if="!isConcealed" :size="board.size">
      <BoardGround :puzzle="board" :colours="colours" />
      <BoardMarks :board="{ ...board, notes }"><slot /></BoardMarks>
    </BoardLayer>
  </div>
</template>

<style scoped>
.picture {
  aspect-ratio: 1;
  overflow: hidden;
  border-radius: 4px;
  background: var(--sunken);
  box-shadow: 0 0 0 1.5px var(--board-edge);
}
</style>
