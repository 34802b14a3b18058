import { computed } from 'vue';
import type { RuleName } from '@shared/board/puzzle';
import { offeredStars } from '@shared/puzzles/generate/recipe';
import { words } from './words';

/** The rules that the window offers for a new puzzle. A board of any other can still be imported and played. */
export const OFFERED_RULES = ['classic', 'regions'] as const;
export type OfferedKind = 'free' | (typeof OFFERED_RULES)[number];

export const RULE_OPTIONS = computed(() =>
  OFFERED_RULES.map((rule): [RuleName, string] => [rule, words.rules[rule].title]),
);

export function starOptions(rule: RuleName): (readonly [number, string])[] {
  return offeredStars(rule).map((stars) => [stars, words.puzzles.queens(stars)]);
}
