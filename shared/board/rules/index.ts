import type { RuleName } from '../puzzle';
import { CLASSIC } from './classic';
import { REGIONS } from './regions';
import type { Rule, Shape } from './rule';

export type { Link, Rule, Shape, UnitKind } from './rule';

export const RULES: Record<RuleName, Rule> = { classic: CLASSIC, regions: REGIONS };

export function ruleOf({ rule }: Shape): Rule {
  return RULES[rule];
}

/** How many queens each unit takes. */
export function starsOf(shape: Shape): number {
  return ruleOf(shape).queensPerUnit(shape);
}

/** How many queens finish the board. */
export function queenTotal(shape: Shape): number {
  return shape.size * starsOf(shape);
}

/** Whether the rule divides its boards into regions. */
export function hasRegions({ rule }: Pick<Shape, 'rule'>): boolean {
  return RULES[rule].unitKinds.includes('region');
}
