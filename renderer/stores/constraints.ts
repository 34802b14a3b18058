import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { narrowed } from '@shared/board/puzzle';
import { hasRegions } from '@shared/board/rules';
import type { Square } from '@shared/board/square';
import { constraintsOf } from '@shared/hints/constraints';
import { useGame } from './game';
import { useHints } from './hints';
import { useProof } from './proof';
import { useSettings } from './settings';

/** The room that the player's queens and crosses leave. It is counted only while something shows it. */
export const useConstraints = defineStore('constraints', () => {
  const game = useGame();
  const hints = useHints();
  const proof = useProof();
  const settings = useSettings();
  const counts = computed(() => constraintsOf(narrowed(game.puzzle, game.board.queens, game.board.crosses)));
  const isShown = computed(
    () => settings.preferences.showConstraints && !hasRegions(game.puzzle) && !game.isSolved,
  );
  /** A hint or a proof has the squares to itself. */
  const isNumbering = computed(() => isShown.value && !hints.move && !proof.shown);

  return { counts, isShown, isNumbering, pointed: ref<Square | null>(null) };
});
