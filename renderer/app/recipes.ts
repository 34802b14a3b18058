import { computed } from 'vue';
import type { RuleName } from '@shared/board/puzzle';
import { QUEENS_RULES } from '@shared/board/rules';
import { offeredStars } from '@shared/puzzles/generate/recipe';
import { words } from './words';

/** The kinds of game that New game shows. The first two come under any of the queens' rules. */
export const OFFERED_KINDS = ['free', 'classic', 'regions'] as const;
export type OfferedKind = (typeof OFFERED_KINDS)[number];

/** The rules of a puzzle. */
export const RULE_OPTIONS = computed(() =>
  [...QUEENS_RULES, 'regions' as const].map((rule): [RuleName, string] => [rule, words.rules[rule].title]),
);

export function starOptions(rule: RuleName): (readonly [number, string])[] {
  return offeredStars(rule).map((stars) => [stars, words.puzzles.queens(stars)]);
}
