import { emptyBoard, type Board } from '../../board/puzzle';
import { columnOf, rowOf, squareAt } from '../../board/square';
import { entryValue, readColumns } from '../../formats/list';
import { sizeFailure } from '../../formats/reading';
import { fail, ok } from '../../util/result';
import type { Note, Question } from '../facts';
import { plainReading, type Read, type ReadOptions } from './reading';

export function isListEntry(token: string): boolean {
  return Number.isFinite(entryValue(token)) || /^-\d+$/.test(token);
}

export function isPermutation(row: readonly string[]): boolean {
  const fits = (cell: string): boolean => /^\d+$/.test(cell) && Number(cell) <= row.length;
  return row.length > 3 && row.every(fits) && new Set(row).size === row.length;
}

/** Whether the list ends in two or more of this value, after distinct others: rows not yet filled. */
function isPaddedWith(values: readonly number[], padding: number): boolean {
  const start = values.indexOf(padding);
  const isPadded =
    start > 0 && start < values.length - 1 && values.every((value, at) => at < start || value === padding);
  return isPadded && new Set(values).size === start + 1;
}

/** 0 or 1 where the values settle it, and otherwise null. From 0, N means "no queen"; from 1, 0 does. */
function evidentBase(values: readonly number[], size: number): 0 | 1 | null {
  const zeros = values.filter((value) => value === 0).length;
  const tops = values.filter((value) => value === size).length;
  if (zeros > 0 && tops > 0) return tops > 1 && zeros === 1 ? 0 : zeros > 1 && tops === 1 ? 1 : null;
  if (zeros > 0) return isPaddedWith(values, 0) ? null : 0;
  if (tops > 0) return isPaddedWith(values, size) ? null : 1;
  return values.every((value) => value < 0) ? 0 : null;
}

export function baseQuestion(settled: number | null): Question | undefined {
  return settled === null ? { kind: 'base', option: 'base' } : undefined;
}

export function turned(board: Board, axis: ReadOptions['axis']): Board {
  const { size, queens } = board;
  const mirrored = (queen: number): number => squareAt(size, columnOf(size, queen), rowOf(size, queen));
  return axis === 'columns' ? { ...board, queens: queens.map(mirrored) } : board;
}

/** One column for each row, or for the first rows of a board whose size is stated. */
export function readList(tokens: readonly string[], options: ReadOptions): Read {
  const size = Math.max(tokens.length, options.size ?? 0);
  const values = tokens.map(entryValue);
  const settled = options.base ?? evidentBase(values, size);
  const base = settled ?? 0;
  const axis = options.axis ?? 'rows';
  const board = readColumns(tokens, size, base);
  if (!board.ok) {
    const mayBeLarger = size === tokens.length && values.every(Number.isFinite);
    return board.problem.kind === 'not-a-column' ? fail({ ...board.problem, mayBeLarger }) : board;
  }
  const isShort = size > tokens.length;
  const none = base === 0 ? size : 0;
  const notes: Note[] = [];
  if (values.includes(none)) notes.push({ kind: 'read-as-no-queen', base, value: none });
  else if (isShort) notes.push({ kind: 'short-list', length: tokens.length, size, axis });
  const used = { base, axis, ...(isShort && { size }) };
  return ok([
    { board: turned(board.value, axis), kind: 'list', used, question: baseQuestion(settled), notes },
  ]);
}

/** "48136275" is a list, and "8" is an empty board. */
export function readDigits(digits: string, options: ReadOptions): Read {
  if (options.from || (digits.length > 3 && digits.length <= 10)) return readList([...digits], options);
  return sizeFailure(Number(digits)) ?? plainReading(ok(emptyBoard(Number(digits))), 'size');
}
