import type { Board } from '../../board/puzzle';
import { columnOf, rowOf, type Square } from '../../board/square';
import { SMALLEST_FULL_BOARD } from '../../formats/squares';
import type { Format } from '../../formats/write';
import { fail, ok, type Failure, type Result } from '../../util/result';
import type { Note, Question, ReadProblem } from '../facts';

/** Settles what the text alone leaves open. */
export interface ReadOptions {
  /** Read the text as this format and no other. */
  from?: Format;
  /** Whether numbers count from 0 or from 1. */
  base?: 0 | 1;
  /** Whether a list has one entry for each row or for each column, and which comes first in a pair. */
  axis?: 'rows' | 'columns';
  /** What an unexplained symbol in a grid stands for, such as X, or a list of squares under an unknown name. */
  x?: 'queen' | 'blocked' | 'cross';
  /** The size of the board, for squares, pairs and a list of the first rows. */
  size?: number;
  /** The queens that each row, column and region takes. */
  stars?: number;
}

export interface Reading {
  board: Board;
  /** What the input was taken for. Each grid and each list is of one kind, whatever its symbols. */
  kind: Format | 'regions' | 'size' | 'game' | 'picture';
  /** The options that bear on this text, each with the value that was used. */
  used: ReadOptions;
  /** Set when one of those values is a guess that someone must confirm. */
  question?: Question;
  notes?: Note[];
  /** The line above the board, if it reads like a name. */
  title?: string;
  /** The lines around the board that are neither part of it nor a heading that describes it. */
  skipped?: string[];
  /** The colour that the source gives each region, as CSS hex. */
  colours?: string[];
  /** The `id` of a JSON board. */
  id?: unknown;
}

export type Read = Result<Reading[], ReadProblem>;

/** Only the head of a line is searched for words, so that a list of millions costs nothing there. */
export const HEAD = 200;
/** Nobody prints a larger board in a program's syntax, and each search for it is one more pass over the text. */
export const LONGEST_SOURCE = 1_000_000;

export const FIELD_OF = { queen: 'queens', blocked: 'blocked', cross: 'crosses' } as const;

/** Whether no two squares share a row or a column. */
export function areApart(size: number, squares: Square[]): boolean {
  return [rowOf, columnOf].every((lineOf) => {
    const held = new Uint8Array(size);
    return squares.every((square) => held[lineOf(size, square)]++ === 0);
  });
}

/** Whether there is one queen in each row and column. */
export function isFull({ size, queens }: Board): boolean {
  return size >= SMALLEST_FULL_BOARD && queens.length === size && areApart(size, queens);
}

/** Lines above go with the first reading, and lines below with the last. */
export function withSkipped(readings: Reading[], above: string[], below: string[] = []): Reading[] {
  return readings.map((reading, at) => {
    const lines = [at === 0 ? above : [], reading.skipped ?? [], at === readings.length - 1 ? below : []];
    const skipped = lines.flat().flatMap((line) => (/[^\s,;[\](){}"']/.test(line) ? line.trim() : []));
    return skipped.length > 0 ? { ...reading, skipped } : reading;
  });
}

/** Whether the text may be read as one of these formats. */
export function mayBe({ from }: ReadOptions, ...formats: Format[]): boolean {
  return !from || formats.includes(from);
}

export function plainReading(board: Result<Board, ReadProblem>, kind: Reading['kind'], notes?: Note[]): Read {
  return board.ok ? ok([{ board: board.value, kind, used: {}, notes }]) : board;
}

/** A refusal that comes after this many sound boards. */
export function failAfter(count: number, problem: ReadProblem): Failure<ReadProblem> {
  return fail({ ...problem, board: count + (problem.board ?? 1) });
}

/** Reads each of several items, and numbers the one that fails. */
export function each<T>(items: readonly T[], read: (item: T) => Read): Read {
  const readings: Reading[][] = [];
  for (const item of items) {
    const result = read(item);
    if (!result.ok) return items.length > 1 ? failAfter(readings.flat().length, result.problem) : result;
    readings.push(result.value);
  }
  return ok(readings.flat());
}
