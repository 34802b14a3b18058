import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import type { Square } from '@shared/board/square';
import type { MarkColour } from '@shared/game/colour-mark';
import { without } from '@shared/util/lists';
import type { Tool } from '../board/gestures';
import { useGame } from './game';
import { usePreference } from './settings';

/** The player's tool and the keyboard's square, which outlast a visit to another view. */
export const useControls = defineStore('controls', () => {
  const game = useGame();
  const tapCycle = usePreference('tapCycle');
  const rule = computed(() => game.puzzle.rule);
  /** Crosses and notes are picked up for a while. How queens are placed is a habit, stored for each rule. */
  const passing = ref<'cross' | 'note' | null>(null);

  /** The colour in hand, which takes the place of any other tool. */
  const colour = ref<MarkColour>();
  watch(usePreference('showColourMarks'), () => (colour.value = undefined));

  const tool = computed<Tool>({
    get() {
      if (colour.value) return 'colour';
      return passing.value ?? (tapCycle.value.includes(rule.value) ? 'cycle' : 'queen');
    },
    set(chosen) {
      colour.value = undefined;
      passing.value = chosen === 'cross' || chosen === 'note' ? chosen : null;
      if (passing.value) return;
      const others = without(tapCycle.value, [rule.value]);
      tapCycle.value = chosen === 'cycle' ? [...others, rule.value] : others;
    },
  });

  return { tool, colour, square: ref<Square>(0) };
});
