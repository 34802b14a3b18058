<script setup lang="ts">
import { computed } from 'vue';
import { boardOf } from '@shared/board/puzzle';
import type { Square } from '@shared/board/square';
import { without } from '@shared/util/lists';
import { words } from '../../app/words';
import BoardGrid from '../../board/BoardGrid.vue';
import BoardView from '../../board/BoardView.vue';
import { squareDescriber } from '../../board/describe-squares';
import type { Drawing } from '../../board/drawing';
import { useEditor } from '../../stores/editor';

/** With two solutions, the squares where they differ are numbered 1 and 2. */
const props = defineProps<{ solutions: Square[][] }>();
const editor = useEditor();
const size = computed(() => editor.puzzle.size);

const differences = computed(() => {
  const [first, second] = props.solutions;
  const numbered = (squares: Square[], text: string): [Square, string][] =>
    squares.map((square) => [square, text]);
  return new Map(
    second ? [...numbered(without(first, second), '1'), ...numbered(without(second, first), '2')] : [],
  );
});
const changed = computed(() => new Set(editor.amendments.map(({ square }) => square)));
const drawing = computed((): Drawing => ({
  highlights: { locked: editor.locked, outlined: [...changed.value] },
  labels: [...differences.value].map(([square, text]) => ({
    square,
    text,
    style: text === '1' ? 'best' : 'disc',
  })),
}));
const describe = computed(() => {
  const contents = squareDescriber(boardOf(editor.puzzle));
  const { onlyInSolution, changed: isChanged } = words.puzzles.editor;
  const [marks, amended, locked] = [differences.value, changed.value, new Set(editor.locked)];
  return (square: Square): string =>
    [
      contents(square),
      marks.has(square) && onlyInSolution(Number(marks.get(square))),
      amended.has(square) && isChanged,
      locked.has(square) && words.setter.locked,
    ]
      .filter(Boolean)
      .join(words.board.separator);
});

function onKey(key: string, square: Square): void {
  if (key !== ' ') return;
  editor.paint(square);
  editor.endStroke();
}
</script>

<template>
  <BoardView :puzzle="editor.puzzle" :drawing="drawing" shows-letters keeps-colours>
    <BoardGrid
      :size="size"
      :label="words.puzzles.editor.board"
      :describe="describe"
      @press="editor.paint"
      @drag="editor.paint"
      @release="editor.endStroke"
      @key="onKey"
    />
  </BoardView>
</template>
