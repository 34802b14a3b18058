import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import type { Square } from '@shared/board/square';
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

  const tool = computed<Tool>({
    get: () => passing.value ?? (tapCycle.value.includes(rule.value) ? 'cycle' : 'queen'),
    set(chosen) {
      passing.value = chosen === 'cross' || chosen === 'note' ? chosen : null;
      if (passing.value) return;
      const others = without(tapCycle.value, [rule.value]);
      tapCycle.value = chosen === 'cycle' ? [...others, rule.value] : others;
    },
  });

  return { tool, square: ref<Square>(0) };
});
