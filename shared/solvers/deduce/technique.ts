import { emptyBoard, type Board } from '../../board/puzzle';
import { starsOf, type Shape } from '../../board/rules';
import type { Square } from '../../board/square';
import type { Unit } from '../../board/units';
import type { Deducer, Deduction, Finder } from './deduction';
import type { Knowledge } from './knowledge';
import type { Level } from './technique-list';

/** What a reason draws, beside the free squares that it rests on. */
export interface Figure {
  /** Each lists the squares that matter within one 2×2 block, which holds at most one queen. */
  blocks?: Square[][];
  /** The squares that hold the queens for which the blocks have no room. */
  core?: Square[];
  /** The adjacent rows or columns whose queens are counted. */
  band?: Unit[];
  /** What regions can give to the band at most, or must give at least, each with its free squares there. */
  shares?: { bound: 'most' | 'least'; queens: number; squares: Square[] }[];
  /** The two or three ways in which a unit can take its queens. */
  fillings?: Square[][];
}

/** How a technique is graded, explained and taught. The catalogue has a sentence for each kind of `Fact`. */
export interface TechniqueModule<Fact> {
  level: Level;
  /** What a hint asks the player to look for, before it gives the reason. */
  look: 'free-squares' | 'blocks' | 'fillings' | 'band' | 'supposition';
  /** One fact for each sentence. A fact keeps the units that it names in `units` and `within`. */
  reason(knowledge: Knowledge, deduction: Deduction): Fact[];
  figure?(knowledge: Knowledge, deduction: Deduction): Figure | undefined;
  /** For each kind of board on which it is taught, a position where it is the easiest step. */
  lessons: Board[];
}

/** A technique that supposes nothing: any but the what-if. */
export interface PlainTechnique<Fact> extends TechniqueModule<Fact> {
  suits(shape: Shape): boolean;
  /** Every deduction that it gives, as the player of an exercise may see any. */
  findAll: Finder;
  /** Where `findAll` is too slow for a large board: the deductions that have no smaller one within them. */
  findSmallest?: Finder;
  /** Those that are so plain to see that hints weigh them with the techniques of the level below. */
  findObvious?: Finder;
  /** A faster way to one of them, which is also the one that hints show. */
  findOne?: Deducer;
  /** Adds the other crosses that follow from the same units, so that the next hint need not return to them. */
  widen?(knowledge: Knowledge, deduction: Deduction): Deduction;
  /** Whether what-ifs and searches use it after a supposed queen, and how soon. Short what-ifs use only simple ones. */
  afterGuess?: 'simple' | 'quick' | 'slow';
}

export const takesOne = (shape: Shape): boolean => starsOf(shape) === 1;
export const takesSeveral = (shape: Shape): boolean => starsOf(shape) > 1;

/** The units that still need a queen. Regions come first, as players see them first. */
export function openUnits({ needs }: Knowledge): Unit[] {
  return needs.flatMap((queens, unit) => (queens > 0 ? unit : [])).reverse();
}

/** A regions board from its rows of letters, such as "AAB ACB CCB". */
export function lessonBoard(rows: string, marks: Partial<Board> = {}): Board {
  const regions = [...rows.replaceAll(' ', '')].map((letter) => letter.charCodeAt(0) - 65);
  return { ...emptyBoard(rows.indexOf(' ')), rule: 'regions', regions, ...marks };
}
