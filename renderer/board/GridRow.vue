<script setup lang="ts">
import { columnName } from '@shared/board/square';
import { words } from '../app/words';

/** What is on the squares comes as one string, so that Vue can skip a row that a move did not change. */
defineProps<{ row: number; contents: string; activeColumn: number }>();
</script>

<template>
  <div role="row">
    <div
      v-for="(content, column) in contents.split('\n')"
      :key="column"
      v-memo="[content, column === activeColumn]"
      role="gridcell"
      :aria-label="`${columnName(column)}${row + 1}${words.board.separator}${content}`"
      :tabindex="column === activeColumn ? 0 : -1"
    />
  </div>
</template>
