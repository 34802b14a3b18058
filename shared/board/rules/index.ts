import { range } from '../../util/lists';
import { AMAZONS } from './amazons';
import { CLASSIC } from './classic';
import { REGIONS } from './regions';
import type { Kernel, Rule } from './rule';
import { TORUS } from './torus';

export type { Link } from './geometry';
export type { Kernel, Rule, UnitKind } from './rule';

/** A share code holds a rule as its place in this table, so a new one goes at the end. */
export const RULES = { classic: CLASSIC, regions: REGIONS, amazons: AMAZONS, torus: TORUS };

export type RuleName = keyof typeof RULES;
export const RULE_NAMES = Object.keys(RULES) as RuleName[];

/** The rules of the N-queens game, in the order in which they are offered. */
export const QUEENS_RULES = ['classic', 'torus', 'amazons'] as const satisfies RuleName[];
export type QueensRule = (typeof QUEENS_RULES)[number];

/** The part of a puzzle that decides which squares attack each other. */
export interface Shape {
  rule: RuleName;
  size: number;
  /** The region of each square, from 0 to size − 1; null under a rule without regions. */
  regions: number[] | null;
  /** The queens that each row, column and region takes. It is present only with regions, and only above 1. */
  stars?: number;
}

export function ruleOf({ rule }: Pick<Shape, 'rule'>): Rule {
  return RULES[rule];
}

/** How many queens each unit takes. */
export function starsOf({ stars = 1 }: Pick<Shape, 'stars'>): number {
  return stars;
}

/** The numbers of queens to a unit for which a board has room, since no two may touch. */
export function possibleStars(shape: Shape): number[] {
  const most = Math.min(ruleOf(shape).maxQueensPerUnit, Math.floor(shape.size / 4));
  return range(most).map((below) => below + 1);
}

/** How many queens finish the board. */
export function queenTotal(shape: Shape): number {
  return shape.size * starsOf(shape);
}

export function mayUse(kernel: Kernel, { rule }: Pick<Shape, 'rule'>): boolean {
  return RULES[rule].kernels.includes(kernel);
}

/** The divisor of the size which proves that there is no solution, whatever the clues; else null. */
export function fatalDivisor({ rule, size }: Pick<Shape, 'rule' | 'size'>): number | null {
  return RULES[rule].impossibleMultiples?.find((divisor) => size % divisor === 0) ?? null;
}

/** Whether the rule divides its boards into regions. */
export function hasRegions({ rule }: Pick<Shape, 'rule'>): boolean {
  return RULES[rule].unitKinds.includes('region');
}
