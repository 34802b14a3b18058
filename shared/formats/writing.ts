import type { Board, RuleName } from '../board/puzzle';
import { columnOf, rowOf, type Square } from '../board/square';
import { range } from '../util/lists';
import type { Result } from '../util/result';
import type { WriteProblem } from './problems';

export type Feature = 'queens' | 'givens' | 'blocked' | 'crosses';

export type Written = Result<string, WriteProblem>;

export interface SvgOptions {
  title?: string;
  /** A line under the board. */
  caption?: string;
  /** Black and white, for print. */
  isInk?: boolean;
  /** Row 1 at the bottom. */
  isFlipped?: boolean;
  /** The regions' own colours, in place of the palette. */
  colours?: readonly string[];
}

export interface Writer {
  /** Of its files, if that is not `txt`. */
  extension?: string;
  /** The rules that a reader of the text would know the puzzle by. Any other is refused. */
  rules: readonly RuleName[];
  /** What else the format can carry. Givens are written as plain queens where only queens are. */
  holds: readonly Feature[];
  maxSize?: number;
  /** Whether its numbers can count from 1 as well as from 0. */
  hasBase?: boolean;
  write(board: Board, base: 0 | 1, picture?: SvgOptions): Written;
}

export function pairOf(size: number, square: Square): [number, number] {
  return [rowOf(size, square), columnOf(size, square)];
}

export function rowsOf<T>(size: number, cell: (square: Square) => T): T[][] {
  return range(size).map((row) => range(size).map((column) => cell(row * size + column)));
}
