<script setup lang="ts">
import { boardOf } from '@shared/board/puzzle';
import { words } from '../app/words';
import BoardPicture from '../board/BoardPicture.vue';
import AppDialog from './AppDialog.vue';
import { useEditor } from '../stores/editor';
import { useNavigation } from '../stores/navigation';

const editor = useEditor();
const navigation = useNavigation();
</script>

<template>
  <AppDialog :title="words.puzzles.replaceDrawing.title">
    <div class="row drawing">
      <BoardPicture :board="boardOf(editor.puzzle)" :label="words.puzzles.replaceDrawing.picture" />
      <p class="grow">{{ words.puzzles.replaceDrawing.text }}</p>
    </div>
    <template #actions>
      <button class="button" @click="navigation.dialog = null">
        {{ words.puzzles.replaceDrawing.keep }}
      </button>
      <button class="button primary" @click="editor.incoming && editor.load(editor.incoming)">
        {{ words.puzzles.replaceDrawing.replace }}
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.drawing {
  flex-wrap: nowrap;
  gap: 1.2rem;
}

.picture {
  flex: none;
  width: 9rem;
}
</style>
