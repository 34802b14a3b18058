import type { Square } from '../../board/square';
import type { Unit } from '../../board/units';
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

/** Lists a technique's deductions, for a ladder to take the first or the simplest. */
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

/** How much there is to take in. A queen, or many crosses, is worth a little more looking. */
function pictureSize({ squares, places, within = [], tally, quota, fillings = [] }: Deduction): number {
  const shown = 2 * (quota?.blocks.length ?? 0) + (quota?.core.length ?? 0) / 2 + fillings.flat().length;
  // The quarter makes a band lose a tie.
  const counted = tally ? within.length + 2 * tally.shares.length + 0.25 : 0;
  return shown + counted - (places ? 3 : Math.min(squares.length, 6) / 2);
}

export function simplestFound(finders: Finder[]): Deducer {
  return (knowledge) =>
    finders
      .flatMap((find) => [...find(knowledge)])
      .reduce<Deduction | null>((a, b) => (a && pictureSize(a) <= pictureSize(b) ? a : b), null);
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
