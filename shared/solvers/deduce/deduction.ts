import type { Square } from '../../board/square';
import type { Unit } from '../../board/units';
import { countBits } from '../../util/bits';
import { sum } from '../../util/lists';
import type { Expired, Work } from '../work';
import type { Knowledge } from './knowledge';
import type { Technique } from './technique-list';

/** Some squares hold at least so many queens. Each block holds at most one of them, and the core has the rest. */
export interface Quota {
  queens: number;
  blocks: Square[][];
  core: Square[];
}

/** What regions can give to a band at most, or must give at least. */
export interface BandTally {
  bound: 'most' | 'least';
  shares: { region: Unit; queens: number }[];
}

export interface Deduction {
  technique: Technique;
  /** The squares that are ruled out, or that take queens. None means a dead end: the position has no solution. */
  squares: Square[];
  places?: boolean;
  /** The units whose free squares are the cause. For `what-if`, those of the dead end. */
  units: Unit[];
  /** For `confinement` and `counting`: the units that those lie within. For a band: its lines. */
  within?: Unit[];
  tally?: BandTally;
  quota?: Quota;
  fillings?: Square[][];
  /** The steps, all about the same units, of which this is the sum. */
  parts?: Deduction[];
  /** For `what-if`: what would follow from the queen. */
  chain?: Deduction[];
  /** For `what-if`: why the chain ends, if that is more than a unit running out of squares. */
  deadEnd?: Deduction;
}

export type Deducer = (knowledge: Knowledge) => Deduction | null;

/** Lists a technique's deductions, for a ladder to take the first or the best. */
export type Finder = (knowledge: Knowledge) => Generator<Deduction, void>;

/** A deducer that tries square after square, and pauses between them. Out of time, it gives the best so far. */
export type SlowDeducer = (knowledge: Knowledge, expired?: Expired) => Work<Deduction | null>;

export function placesQueen(deduction: Deduction): boolean {
  return deduction.places === true;
}

export function isDeadEnd(deduction: Deduction): boolean {
  return deduction.squares.length === 0;
}

export function firstFound(find: Finder): Deducer {
  return (knowledge) => find(knowledge).next().value ?? null;
}

/** How much there is to take in: the unit or lines, and each block, square, way and region that the reason names. */
function pictureSize({ needs }: Knowledge, { within, tally, quota, fillings = [] }: Deduction): number {
  const shown = 2 * (quota?.blocks.length ?? 0) + (quota?.core.length ?? 0) / 2 + fillings.flat().length;
  // A region that gives only some of its queens needs blocks to show why.
  const shares = tally?.shares.map(({ region, queens }) => (queens === needs[region] ? 1 : 2)) ?? [];
  return (within?.length ?? 1) + shown + sum(shares);
}

/** How many free squares a deduction settles. */
function gainOf(knowledge: Knowledge, { squares, places }: Deduction): number {
  if (!places) return squares.length;
  const after = knowledge.free.slice();
  for (const square of squares) knowledge.strike(square, after);
  return sum(knowledge.free.map((bits, row) => countBits(bits & ~after[row])));
}

/** How good a deduction is to show. */
export type Worth = (knowledge: Knowledge, deduction: Deduction) => number;

/** What a person would point out first: that which settles most for the size of its picture. */
export const mostTelling: Worth = (knowledge, deduction) =>
  gainOf(knowledge, deduction) / pictureSize(knowledge, deduction);

/** The clearest example. A queen, or many crosses, is worth a little more looking. */
export const simplest: Worth = (knowledge, deduction) =>
  (deduction.places ? 3 : Math.min(deduction.squares.length, 6) / 2) - pictureSize(knowledge, deduction);

export function bestFound(finders: Finder[], worth: Worth): Deducer {
  return (knowledge) => {
    const found = finders.flatMap((find) => [...find(knowledge)]);
    const worths = found.map((each) => worth(knowledge, each));
    return found[worths.indexOf(Math.max(...worths))] ?? null;
  };
}

export function applyDeduction(knowledge: Knowledge, deduction: Deduction): void {
  if (placesQueen(deduction)) for (const square of deduction.squares) knowledge.place(square);
  else knowledge.cross(deduction.squares);
}

export function firstDeduction(knowledge: Knowledge, deducers: readonly Deducer[]): Deduction | null {
  for (const deduce of deducers) {
    const deduction = deduce(knowledge);
    if (deduction) return deduction;
  }
  return null;
}
