import type { Puzzle, RuleName } from '../puzzle';
import type { Square } from '../square';

/** The part of a puzzle that decides which squares attack each other. */
export type Shape = Pick<Puzzle, 'rule' | 'size' | 'regions' | 'stars'>;

/** What two squares share, when they cannot both hold a queen. */
export type Link = 'row' | 'column' | 'diagonal' | 'region' | 'corner' | 'side';

export type UnitKind = 'row' | 'column' | 'region';

/** What sets one rule apart. Its deductions and its generator are in `puzzles/puzzle-rules.ts`. */
export interface Rule {
  name: RuleName;
  maxSize: number;
  /** With one queen to a unit, every level can be made at each of these sizes. */
  generatedSizes: { min: number; max: number };

  unitKinds: readonly UnitKind[];
  queensPerUnit(shape: Shape): number;
  maxQueensPerUnit: number;
  /** How many squares along a diagonal a queen attacks. */
  diagonalReach: number;
  /** The link between two squares that share neither a row nor a column. */
  linkAcross(shape: Shape, a: Square, b: Square, isDiagonalAttack: boolean): Link | null;

  /** The rule in the form that solvers want: a unit holds at most its queens, and any other group at most one. */
  groupCount(size: number): number;
  groupsPerSquare: number;
  /** Writes the groups of a square, its units first, into `target` from `at` on. */
  writeGroups(shape: Shape, row: number, column: number, target: Int32Array, at: number): void;

  title: string;
  summary: string;
  goal(shape: Shape): string;
  /** Whether its attacks are easy to miss, so that a hint should say how each comes about. */
  explainsAttacks: boolean;
}
