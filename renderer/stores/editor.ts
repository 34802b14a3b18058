import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { emptyPuzzle, type Puzzle, type Rule } from '@shared/board/puzzle';
import { rowOf, type Square } from '@shared/board/square';
import { range, without } from '@shared/lists';
import { usePreference } from './settings';

export type EditorTool = 'givens' | 'blocked' | 'regions';

function firstToolFor({ regions }: Puzzle): EditorTool {
  return regions ? 'regions' : 'givens';
}

export const useEditor = defineStore('editor', () => {
  const draft = usePreference('draft');
  const versions = shallowRef([draft.value]);
  const cursor = ref(0);
  const tool = ref(firstToolFor(draft.value));
  const name = ref('');
  const brush = ref(0);
  const puzzle = computed(() => versions.value[cursor.value]);
  const canUndo = computed(() => cursor.value > 0);
  const canRedo = computed(() => cursor.value < versions.value.length - 1);
  /** Whether the stroke in hand adds marks or erases them; null between strokes. */
  let adds: boolean | null = null;

  watch(puzzle, (current) => adds === null && (draft.value = current));

  function put(next: Puzzle, isNewStep: boolean): void {
    const at = cursor.value + Number(isNewStep);
    versions.value = [...versions.value.slice(0, at), next];
    cursor.value = at;
  }

  function load(next: Puzzle): void {
    put(next, true);
    tool.value = firstToolFor(next);
    brush.value = 0;
  }

  /** Regions start as one to a row, so that every one of them exists. */
  function reset(rule: Rule, size: number): void {
    load({
      ...emptyPuzzle(size),
      regions: rule === 'regions' ? range(size * size).map((square) => rowOf(size, square)) : null,
    });
  }

  /** Applies the tool to one square. All squares until `endStroke` are one undo step. */
  function paint(square: Square): void {
    const { regions, givens, blocked } = puzzle.value;
    const isNewStep = adds === null;
    if (tool.value === 'regions' && regions) {
      adds = true;
      return put({ ...puzzle.value, regions: regions.with(square, brush.value) }, isNewStep);
    }
    const key = tool.value === 'blocked' ? 'blocked' : 'givens';
    adds ??= !puzzle.value[key].includes(square);
    const next = adds
      ? { givens: without(givens, [square]), blocked: without(blocked, [square]) }
      : { givens, blocked };
    next[key] = adds ? [...next[key], square] : without(next[key], [square]);
    put({ ...puzzle.value, ...next }, isNewStep);
  }

  function endStroke(): void {
    adds = null;
    draft.value = puzzle.value;
  }

  function undo(): void {
    if (canUndo.value) cursor.value--;
  }

  function redo(): void {
    if (canRedo.value) cursor.value++;
  }

  return { puzzle, name, tool, brush, canUndo, canRedo, load, reset, paint, endStroke, undo, redo };
});
