import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { identityOf } from '@shared/board/identity';
import { boardOf, emptyPuzzle, type Puzzle } from '@shared/board/puzzle';
import { ask } from '../app/bridge';
import { useGame } from './game';
import { useLibrary } from './library';
import { useNavigation } from './navigation';

type Choice = Pick<Puzzle, 'size' | 'rule'>;

/** Which empty board is in play. Going to another resumes its latest unfinished game, or else begins one. */
export const useEmptyBoard = defineStore('empty-board', () => {
  const game = useGame();
  const navigation = useNavigation();
  /** The board that was asked for last, until it is in play. */
  const wanted = shallowRef<Puzzle | null>(null);
  const choice = computed((): Choice => wanted.value ?? game.puzzle);

  /** Asks made while a game is being fetched replace each other, so a held key opens few boards. */
  async function choose(change: Partial<Choice>): Promise<void> {
    const { size, rule } = { ...choice.value, ...change };
    const isBusy = wanted.value !== null;
    wanted.value = emptyPuzzle(size, rule);
    if (isBusy) return;
    while (wanted.value) {
      const from = game.id;
      const summaries = (await ask('game:list', null)) ?? [];
      if (game.id !== from || navigation.view !== 'play') break;
      const puzzle: Puzzle = wanted.value;
      const identity = identityOf(puzzle);
      const begun = summaries.find((each) => each.identity === identity && !each.isSolved && !each.series);
      if (identity !== identityOf(game.puzzle)) {
        if (begun) await useLibrary().open(begun.id);
        else game.begin(boardOf(puzzle));
      }
      if (wanted.value === puzzle) break;
    }
    wanted.value = null;
  }

  return { choice, choose };
});
