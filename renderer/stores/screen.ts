import { defineStore } from 'pinia';
import { computed, onScopeDispose, shallowReactive, shallowRef } from 'vue';
import { withoutGoal, type Board } from '@shared/board/puzzle';
import type { Collection } from '@shared/game/collection';
import { useGame } from './game';
import { useNavigation, type DialogName } from './navigation';

export interface ShownBoard {
  name: string;
  board: Board;
  colours?: string[];
}

/** The dialogs that work on the board under them. Any other hides it. */
const BOARD_DIALOGS: (DialogName | null)[] = [null, 'export', 'print'];

/** What the player is looking at, which is all that a command may act on. */
export const useScreen = defineStore('screen', () => {
  const game = useGame();
  const navigation = useNavigation();
  const boardSources = shallowReactive(new Set<() => ShownBoard | null>());
  const collectionSource = shallowRef<() => Collection>();

  const isInPlay = computed(() => navigation.view === 'play' && !navigation.isReviewing);
  const showsGame = computed(() => isInPlay.value && !game.isPaused && !navigation.dialog);
  const showsPause = computed(() => isInPlay.value && game.isPaused);
  const showsEditor = computed(
    () => navigation.view === 'puzzles' && navigation.puzzlesTab === 'editor' && !navigation.dialog,
  );
  const showsLibrary = computed(() => navigation.view === 'library' && !navigation.dialog);
  const shown = computed((): ShownBoard | null => {
    if (!BOARD_DIALOGS.includes(navigation.dialog)) return null;
    const { colours } = game;
    if (isInPlay.value && !game.isPaused)
      return { name: game.title, board: withoutGoal(game.board), ...(colours && { colours }) };
    const [first] = boardSources;
    return first?.() ?? null;
  });
  const shownCollection = computed(() => collectionSource.value?.() ?? null);

  return {
    boardSources,
    collectionSource,
    shownCollection,
    showsGame,
    showsPause,
    showsEditor,
    showsLibrary,
    shown,
  };
});

/** Says that the calling component shows this board, for as long as it is on screen. */
export function useShownBoard(source: () => ShownBoard | null): void {
  const { boardSources } = useScreen();
  boardSources.add(source);
  onScopeDispose(() => boardSources.delete(source));
}

/** The same for a collection, which Print then offers as a booklet. */
export function useShownCollection(source: () => Collection): void {
  const screen = useScreen();
  screen.collectionSource = source;
  onScopeDispose(() => {
    if (screen.collectionSource === source) screen.collectionSource = undefined;
  });
}
