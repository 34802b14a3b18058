import { defineStore } from 'pinia';
import { shallowReactive, shallowRef } from 'vue';
import { boardOf, type Challenge } from '@shared/board/puzzle';
import { puzzleOfPage, type Page } from '@shared/game/album';
import type { AlbumTotal } from '@shared/jobs/handlers/album';
import { useEmptyBoard } from './empty-board';
import { FIRST_SIZE, useGame } from './game';
import { useNavigation } from './navigation';

export const useAlbum = defineStore('album', () => {
  const game = useGame();
  const navigation = useNavigation();
  const page = shallowRef<Page>({ rule: 'classic', size: FIRST_SIZE });
  /** Those that have been counted since the launch, by rule and size. */
  const totals = shallowReactive(new Map<string, AlbumTotal>());

  function open({ rule, size }: Page): void {
    page.value = { rule, size };
    navigation.goToLibrary('album');
  }

  /** A challenge begins afresh. The plain board goes on with its unfinished game, if it has one. */
  function play({ rule, size }: Page, challenge?: Challenge): void {
    const isJustWon = game.isSolved && game.puzzle.rule === rule && game.puzzle.size === size;
    navigation.go('play');
    if (challenge || isJustWon) game.begin(boardOf(puzzleOfPage({ rule, size }, challenge)));
    else void useEmptyBoard().choose({ rule, size });
  }

  return { page, totals, open, play };
});
