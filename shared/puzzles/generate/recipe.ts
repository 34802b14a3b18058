import type { RuleName } from '../../board/puzzle';
import { hasRegions, RULES } from '../../board/rules';
import { LEVELS, rungOf, type Level } from '../levels';
import { STYLE_NAMES, STYLES, type StyleChoice, type StyleName } from './styles';

export interface Recipe {
  rule: RuleName;
  size: number;
  level: Level;
  /** The queens to a unit; 1 when absent. */
  stars?: number;
  /** `any` when absent. */
  style?: StyleChoice;
}

type Kind = Pick<Recipe, 'rule' | 'stars'>;

interface Offer {
  sizes: { min: number; max: number };
  levels: readonly Level[];
}

/** What can be made with several queens to a unit. */
const STAR_OFFERS = new Map<number, Offer>([
  [2, { sizes: { min: 8, max: 12 }, levels: LEVELS }],
  [3, { sizes: { min: 12, max: 15 }, levels: ['medium', 'hard'] }],
]);

/** The numbers of queens to a unit with which a rule's puzzles are made. */
export function offeredStars(rule: RuleName): number[] {
  return [1, ...STAR_OFFERS.keys()].filter((stars) => stars <= RULES[rule].maxQueensPerUnit);
}

export function offeredSizes({ rule, stars = 1 }: Kind): Offer['sizes'] {
  return STAR_OFFERS.get(stars)?.sizes ?? RULES[rule].generatedSizes;
}

export function offeredLevels({ stars = 1 }: Kind): readonly Level[] {
  return STAR_OFFERS.get(stars)?.levels ?? LEVELS;
}

/** Styles shape regions, so a rule without them has none. `any` is always on offer. */
export function offeredStyles({ rule, size, level, stars = 1 }: Recipe): StyleName[] {
  return STYLE_NAMES.filter((name) => hasRegions({ rule }) && STYLES[name].suits({ size, level, stars }));
}

/** The recipe on offer that is closest to a wish. It always has a style. */
export function nearestRecipe(wish: Recipe): Required<Recipe> {
  const kind = { rule: wish.rule, stars: offeredStars(wish.rule).find((each) => each === wish.stars) ?? 1 };
  const levels = offeredLevels(kind);
  const level = levels.findLast((each) => rungOf(each) <= rungOf(wish.level)) ?? levels[0];
  const { min, max } = offeredSizes(kind);
  const recipe = { ...kind, level, size: Math.max(min, Math.min(max, wish.size)) };
  return { ...recipe, style: offeredStyles(recipe).find((each) => each === wish.style) ?? 'any' };
}

export type RecipeProblem = { recipe: Recipe } & (
  | { kind: 'stars-not-offered'; offered: number[] }
  | { kind: 'size-not-offered'; min: number; max: number }
  | { kind: 'level-not-offered'; offered: readonly Level[] }
  | { kind: 'style-not-offered'; offered: StyleChoice[] }
);

/** Why no such puzzle is on offer, or null if it is. */
export function recipeProblem(recipe: Recipe): RecipeProblem | null {
  const { rule, size, level, stars = 1, style = 'any' } = recipe;
  if (!offeredStars(rule).includes(stars))
    return { kind: 'stars-not-offered', recipe, offered: offeredStars(rule) };
  const { min, max } = offeredSizes(recipe);
  if (size < min || size > max) return { kind: 'size-not-offered', recipe, min, max };
  const levels = offeredLevels(recipe);
  if (!levels.includes(level)) return { kind: 'level-not-offered', recipe, offered: levels };
  const styles: StyleChoice[] = ['any', ...offeredStyles(recipe)];
  return styles.includes(style) ? null : { kind: 'style-not-offered', recipe, offered: styles };
}
