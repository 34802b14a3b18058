// Queens as a list of columns, as pairs, or as names of squares.
import { emptyBoard, type Board } from '../../board/puzzle';
import { columnOf, parseSquareName, rowOf, squareAt } from '../../board/square';
import { markOf } from '../../formats/grid';
import { entryValue, readColumns } from '../../formats/list';
import { excerpt, sizeFailure } from '../../formats/reading';
import { extent, FIRST_Q_COLUMN, settlesSize, SMALLEST_FULL_BOARD } from '../../formats/squares';
import { fail, ok } from '../../util/result';
import type { Note } from '../facts';
import { mayBe, plainReading, type Read, type ReadOptions } from './reading';

type Pair = [row: number, column: number];

const CHESSBOARD = 8;
const WHICH_BASE = { kind: 'base', option: 'base' } as const;

export function isListEntry(token: string): boolean {
  return Number.isFinite(entryValue(token)) || /^-\d+$/.test(token);
}

export function isPermutation(row: string[]): boolean {
  const fits = (cell: string): boolean => /^\d+$/.test(cell) && Number(cell) <= row.length;
  return row.length > 3 && row.every(fits) && new Set(row).size === row.length;
}

/** 0 or 1 where the values settle it, and otherwise null. From 0, N means "no queen"; from 1, 0 does. */
function evidentBase(values: number[], size: number): 0 | 1 | null {
  const [zeros, tops] = [0, size].map((end) => values.filter((value) => value === end).length);
  if (zeros > 0 && tops > 0) return tops > 1 && zeros === 1 ? 0 : zeros > 1 && tops === 1 ? 1 : null;
  if (zeros + tops === 0) return values.every((value) => value < 0) ? 0 : null;
  // Two or more of that value at the end, after distinct others, may be rows that are not filled yet.
  const start = values.indexOf(zeros ? 0 : size);
  const isPadded = start > 0 && zeros + tops > 1 && start + zeros + tops === values.length;
  return isPadded && new Set(values).size === start + 1 ? null : zeros ? 0 : 1;
}

export function turned(board: Board, axis: ReadOptions['axis']): Board {
  const { size, queens } = board;
  const mirrored = (queen: number): number => squareAt(size, columnOf(size, queen), rowOf(size, queen));
  return axis === 'columns' ? { ...board, queens: queens.map(mirrored) } : board;
}

/** One column for each row, or for the first rows of a board whose size is stated. */
export function readList(tokens: string[], options: ReadOptions): Read {
  const { length } = tokens;
  const size = Math.max(length, options.size ?? 0);
  const values = tokens.map(entryValue);
  const settled = options.base ?? evidentBase(values, size);
  const [base, axis] = [settled ?? 0, options.axis ?? 'rows'] as const;
  const board = readColumns(tokens, size, base);
  if (!board.ok)
    return fail({ ...board.problem, mayBeLarger: size === length && values.every(Number.isFinite) });
  const none = base === 0 ? size : 0;
  const notes: Note[] = [];
  if (values.includes(none)) notes.push({ kind: 'read-as-no-queen', base, value: none });
  else if (size > length) notes.push({ kind: 'short-list', length, size, axis });
  const used = { base, axis, ...(size > length && { size }) };
  const question = settled === null ? WHICH_BASE : undefined;
  return ok([{ board: turned(board.value, axis), kind: 'list', used, question, notes }]);
}

/** "48136275" is a list, and "8" is an empty board. */
export function readDigits(digits: string, options: ReadOptions): Read {
  if (options.from || (digits.length > 3 && digits.length <= 10)) return readList([...digits], options);
  return sizeFailure(Number(digits)) ?? plainReading(ok(emptyBoard(Number(digits))), 'size');
}

/** `texts` name the queens as they were written. */
function readQueens(pairs: Pair[], texts: string[], kind: 'pairs' | 'squares', used: ReadOptions): Read {
  const stated = used.size ?? (settlesSize(pairs) ? pairs.length : undefined);
  const size = stated ?? Math.max(extent(pairs), CHESSBOARD);
  const stray = pairs.findIndex((pair) => pair.some((place) => place < 0 || place >= size));
  if (stray >= 0) return fail({ kind: 'off-board', text: excerpt(texts[stray]), size });
  const board = { ...emptyBoard(size), queens: [...new Set(pairs.map((pair) => squareAt(size, ...pair)))] };
  const notes: Note[] = stated ? [] : [{ kind: 'size-assumed', size }];
  return sizeFailure(size) ?? ok([{ board: turned(board, used.axis), kind, used: { ...used, size }, notes }]);
}

/** Row-column pairs, as in "(0, 3), (1, 7)". */
export function readPairs(rows: string[][], { size, base, axis = 'rows' }: ReadOptions): Read {
  const texts = rows.map((row) => `(${row.join(', ')})`);
  const stray = texts.findIndex((text) => !/^\(\d{1,15}(?:\.0*)?, \d{1,15}(?:\.0*)?\)$/.test(text));
  if (stray >= 0) return fail({ kind: 'not-a-pair', entry: stray + 1, text: excerpt(texts[stray]) });
  const numbers = rows.map((row) => row.map(Number) as Pair);
  const top = size ?? (rows.length < SMALLEST_FULL_BOARD ? CHESSBOARD : rows.length);
  const settled =
    base ?? (numbers.some((pair) => pair.includes(0)) ? 0 : extent(numbers) - 1 === top ? 1 : null);
  const pairs = numbers.map((pair) => pair.map((number) => number - (settled ?? 0)) as Pair);
  const read = readQueens(pairs, texts, 'pairs', { size, base: settled ?? 0, axis });
  return read.ok && settled === null ? ok([{ ...read.value[0], question: WHICH_BASE }]) : read;
}

/** Square names, as in "d1 h2" or "1. Qd1 2. Qh2". Null if most of the words are none. */
export function readSquareNames(lines: string[], options: ReadOptions): Read | null {
  const text = lines.join(' ');
  if (!mayBe(options, 'squares') || !/^[^a-z]{0,40}[a-z]{1,6}\d/i.test(text)) return null;
  const tokens = text.split(/[\s,;|/()[\]{}"'-]+/).filter((token) => !/^(?:\d+\.|and|\.|)$/i.test(token));
  // A grid repeats labels such as R1 and R2, or has blanks around Q1 and Q2.
  const blanks = lines[0].split(/[\s,;|]/).filter((cell) => cell && markOf(cell)).length;
  if (
    lines.length > 1 &&
    (tokens.length >= 2 * new Set(tokens).size || 2 * blanks > Math.max(lines.length, 4))
  )
    return null;
  // "Qd4" is a queen on d4. Columns from "qa" on would have one of "pa" to "pz" before them.
  const hasPieceLetters = !/\bp[a-z]\d/i.test(text) && (options.size ?? 0) < FIRST_Q_COLUMN;
  const around = hasPieceLetters ? /^[♕♛]|^q(?=[a-z]{1,2}\d)|\.$/gi : /^[♕♛]|\.$/g;
  const pairs = tokens.map((token) => parseSquareName(token.replace(around, '')));
  if (pairs.filter(Boolean).length * 2 <= pairs.length) return null;
  if (pairs.includes(null)) return fail({ kind: 'not-a-square', text: excerpt(tokens[pairs.indexOf(null)]) });
  const piece = tokens.find((token) => /^[KRBN][a-h][1-8]\.?$/.test(token));
  if (piece) return fail({ kind: 'other-piece', text: piece });
  return readQueens(pairs as Pair[], tokens, 'squares', { size: options.size });
}
