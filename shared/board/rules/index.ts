import type { RuleName } from '../puzzle';
import { CLASSIC } from './classic';
import { REGIONS } from './regions';
import type { Kernel, Rule, Shape } from './rule';

export type { Link } from './geometry';
export type { Kernel, Rule, Shape, UnitKind } from './rule';

export const RULES: Record<RuleName, Rule> = { classic: CLASSIC, regions: REGIONS };

export function ruleOf({ rule }: Pick<Shape, 'rule'>): Rule {
  return RULES[rule];
}

/** How many queens each unit takes. */
export function starsOf({ stars = 1 }: Pick<Shape, 'stars'>): number {
  return stars;
}

/** How many queens finish the board. */
export function queenTotal(shape: Shape): number {
  return shape.size * starsOf(shape);
}

export function mayUse(kernel: Kernel, { rule }: Pick<Shape, 'rule'>): boolean {
  return RULES[rule].kernels.includes(kernel);
}

/** Whether the rule divides its boards into regions. */
export function hasRegions({ rule }: Pick<Shape, 'rule'>): boolean {
  return RULES[rule].unitKinds.includes('region');
}
