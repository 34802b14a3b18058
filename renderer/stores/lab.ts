import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { boardOf, emptyBoard, type Board } from '@shared/board/puzzle';
import type { Square } from '@shared/board/square';
import { without } from '@shared/lists';
import { useGame } from './game';
import { useNavigation } from './navigation';

/** The board and the seed that every tab of the Lab works on. */
export const useLab = defineStore('lab', () => {
  const game = useGame();
  const source = ref<'empty' | 'game'>('empty');
  const size = ref(8);
  const seed = ref(1);
  /** Steps a second. */
  const speed = ref(2);
  const board = computed((): Board =>
    source.value === 'game' ? { ...game.board, crosses: [] } : emptyBoard(size.value),
  );

  /** Starts a new game, so that the one in play loses nothing. */
  function sendToPlay(queens: readonly Square[]): void {
    const start = boardOf(board.value, { queens: without(queens, board.value.givens) });
    const from = source.value === 'game' ? game.game : null;
    const isLabsWork = without(start.queens, board.value.queens).length > 0;
    game.begin(start, { hintsUsed: from?.hintsUsed, usedSolver: isLabsWork || from?.usedSolver });
    useNavigation().go('play');
  }

  return { source, size, seed, speed, board, sendToPlay };
});
