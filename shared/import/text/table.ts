// Decides by their shape whether lines of data are squares, pairs, a list, several lists or a grid.
import { isSolved } from '../../board/conflicts';
import { splitRegions } from '../../board/regions';
import { markOf } from '../../formats/grid';
import { excerpt } from '../../formats/reading';
import { rowsOf } from '../../formats/writing';
import { LIMITS } from '../../util/limits';
import { fail, ok } from '../../util/result';
import type { ReadProblem } from '../facts';
import {
  bracketedTables,
  splitCells,
  splitRuns,
  withoutBorders,
  withoutLabels,
  withoutPadding,
} from './cells';
import { exceeds } from './clean';
import { readGrid } from './grids';
import { isListEntry, isPermutation, readDigits, readList, readPairs, readSquareNames } from './lists';
import { each, isFull, mayBe, withSkipped, type Read, type ReadOptions } from './reading';

export const OPENS_LIST = /^\s*[a-z_.]{0,20}[[({<⟨]/i;
/** A row without separators, one cell of any other row, and a thousand entries, which are quicker to count. */
const RUN = /^\s{0,9}[^\s,;|[({<⟨]{99}/;
const CELL = /[^\s,;|]+|[,;\t](?=[,;\t])/g;
const THOUSAND = /(?:[\s,;|]*[^\s,;|]+(?![^\s,;|])){1000}/gy;

/** A grid that was printed as one list: N² marks with up to N queens, or N² labels of N regions. */
function readFlattened(cells: string[], options: ReadOptions): Read | null {
  const size = Math.sqrt(cells.length);
  if (size < 4 || !Number.isInteger(size)) return null;
  const isSure = options.from || cells.some((cell) => !isListEntry(cell));
  const queens = cells.every(markOf) && cells.filter((cell) => markOf(cell) === 'queen').length;
  const isMarks = queens !== false && (isSure || (queens > 0 && queens <= size));
  const isMap =
    !isMarks && size <= LIMITS.regionsSize && new Set(cells).size === size && !cells.includes('-1');
  if ((!isMarks && !isMap) || (options.base !== undefined && !isSure)) return null;
  const rows = rowsOf(size, (square) => cells[square]);
  const read = readGrid(rows, options);
  const regions = read.ok && read.value[0].board.regions;
  if (!regions || isSure || splitRegions(size, regions).length === 0) return read;
  return ok([{ ...read.value[0], question: { kind: 'queens-or-regions', option: 'from' } }]);
}

function readLine(cells: string[], options: ReadOptions): Read {
  const [first] = cells;
  if (cells.length === 1 && /^\d{1,15}$/.test(first) && !markOf(first)) return readDigits(first, options);
  const rows = splitRuns([cells]);
  const isList = cells.length > 1 && (/^-?\d/.test(first) || cells.every(isListEntry));
  return readFlattened(rows[0], options) ?? (isList ? readList(cells, options) : readGrid(rows, options));
}

function readRows(rows: string[][], options: ReadOptions): Read {
  const { from } = options;
  // One entry to a line. Longer runs of digits are the rows of a compact matrix.
  const isEntry = (cell: string): boolean => isListEntry(cell) && !/^0\d|^[-_.]{2}/.test(cell);
  const isUpright = rows.every((row) => row.length === 1 && isEntry(row[0]) && !(+row[0] > rows.length));
  if (rows.length > 1 && mayBe(options, 'list') && isUpright) return readList(rows.flat(), options);
  if (from === 'list') return each(rows, (row) => readList(row, options));
  if (from === 'digits') return each(rows.flat(), (digits) => readDigits(digits, options));
  if (from === 'pairs') return readPairs(rows, options);
  if (from === 'squares') return fail({ kind: 'not-a-square', text: excerpt(rows[0][0] ?? '') });
  if (!from && rows.length === 1) return readLine(rows[0], options);
  const cells = splitRuns(rows);
  if (from) return (rows.length === 1 && readFlattened(cells[0], options)) || readGrid(cells, options);
  // Permutations are solutions. Among many, in a table that is no square, an odd row is a list too.
  const lists = cells.every((row) => row.length > 3) ? cells.filter(isPermutation).length : 0;
  if (lists === cells.length || (cells.length !== cells[0].length && 2 * lists > cells.length))
    return each(cells, (row) => readList(row, options));
  const isTinyGrid = cells.length === 2 && !options.size && readGrid(cells, options).ok;
  const isPairs = cells.every((row) => row.length === 2 && /^\d/.test(row[0])) && !isTinyGrid;
  return isPairs ? readPairs(cells, options) : readGrid(cells, options);
}

function readBracketed(text: string, options: ReadOptions): Read {
  const tables = bracketedTables(text);
  if (!tables.ok) return tables;
  // Two numbers are a pair in parentheses, or in an inner list of a board that has more than two rows.
  const mayBePairs =
    /\([^,()]{1,20},[^,()]{1,20}\)/.test(text) || ((options.size ?? 0) > 2 && /^\s*\[\s*\[/.test(text));
  const isPair = (row: string[]): boolean => row.length === 2 && row.some((cell) => /^\d/.test(cell));
  // Strings as long as their list, such as [".Q..", "...Q", …], are the rows of a grid.
  const isGrid = (row: string[]): boolean =>
    row.length > 1 && row.every((cell) => cell.length >= row.length && !/^(?:-1|null|none)$/i.test(cell));
  const readTexts = (texts: string[]): Read => readRows(splitRuns(texts.map((row) => [row])), options);
  return each(tables.value, (table) => {
    const rows = table.filter((row) => row.length > 0);
    if (rows.length === 0)
      return options.size ? readPairs([], { base: 0, ...options }) : fail({ kind: 'no-board', text: '[]' });
    if (mayBe(options, 'pairs') && mayBePairs && rows.every(isPair)) return readPairs(rows, options);
    const areTexts =
      rows.every(isGrid) && (rows.length === 1 || rows.flat().every((cell) => /^\D*\W\D*$/.test(cell)));
    if (areTexts) return each(rows, readTexts);
    const isSingle = !options.from && rows.length === 1 && rows[0].length === 1 && /^-?\d+$/.test(rows[0][0]);
    return isSingle ? readList(rows[0], options) : readRows(rows, options);
  });
}

/** Any mix of separators parts a line. Empty cells after a list are padding, unless its columns need them as rows. */
function readSoleLine(line: string, options: ReadOptions): Read {
  const [cells] = splitCells([/^\s*\d+(?:[-/.:]\d+){3}/.test(line) ? line.replace(/[-/.:]/g, ' ') : line]);
  const entries = cells.slice(0, cells.findLastIndex(Boolean) + 1);
  const isMixed = entries.some((cell) => /[\s,;]/.test(cell));
  const trimmed = readLine(isMixed ? entries.join(' ').split(/[\s,;]+/) : entries, options);
  const whole = trimmed.ok || cells.at(-2) !== '' ? trimmed : readLine(cells, options);
  return whole.ok ? whole : trimmed;
}

/** Lines of cells, with or without a frame and coordinate labels. */
function readSeparated(allLines: string[], options: ReadOptions): Read {
  const lines = withoutBorders(allLines).map((line) => line.replace(/^ *row (?=\d+:)/i, ''));
  if (lines.length === 0) return fail({ kind: 'no-board', text: excerpt(allLines[0]) });
  if (lines.length === 1 && /^[^\s\d,;/]{2,}\//.test(lines[0]))
    return readSeparated(lines[0].split('/'), options);
  if (lines.length === 1 && !options.from) return readSoleLine(lines[0], options);
  const cells = splitCells(lines);
  const asIs = readRows(withoutPadding(cells), options);
  const inner = asIs.ok ? null : withoutLabels(lines);
  if (!inner) return asIs;
  const labelled = inner.every(isPermutation) ? readRows(inner, options) : readGrid(inner, options);
  return labelled.ok || (cells.length > 2 && cells.length !== cells[0].length) ? labelled : asIs;
}

/** Squares and pairs run on from line to line, unless each line has all the queens of a board. */
function readEntries(lines: string[], options: ReadOptions): Read {
  const readListed = (some: string[]): Read | null =>
    readSquareNames(some, options) ??
    (OPENS_LIST.test(some[0]) ? readBracketed(some.join('\n'), options) : null);
  const isBoard = (line: string): boolean => {
    const read = readListed([line]);
    return !!read?.ok && read.value.every(({ board, used }) => used.size && isFull(board));
  };
  if (lines.length > 1 && lines.every(isBoard)) return each(lines, (line) => readEntries([line], options));
  return readListed(lines) ?? readSeparated(lines, options);
}

/** Why the lines are past a limit, found before they are split. A grid's margin is for its labels and frame. */
function oversize(lines: string[]): ReadProblem | null {
  const { gridSize, boardSize } = LIMITS;
  const isWide = (line: string): boolean => exceeds(line, RUN.test(line) ? /\S/gu : CELL, gridSize + 4);
  if (lines.slice(0, 5).filter(isWide).length > 1) return { kind: 'grid-too-large', limit: gridSize };
  const text = lines.join('\n');
  const isLong =
    text.length > boardSize &&
    ((lines.length === 1 && RUN.test(text)) || exceeds(text, THOUSAND, boardSize / 1000));
  return isLong ? { kind: 'too-many-entries', limit: boardSize } : null;
}

/**
 * Where each line holds one entry, a count above them or a result below them looks like one more.
 * "N M" above M pairs is their heading. A line without which the rest is a solution is a question.
 */
export function readTable(lines: string[], options: ReadOptions): Read {
  const problem = oversize(lines);
  if (problem) return fail(problem);
  const whole = readEntries(lines, options);
  const [, first, count] = /^\s*(\d{1,8})(?:[ ,\t]+(\d{1,8}))?\s*$/.exec(lines[0]) ?? [];
  const at = Number(count ?? first) === lines.length - 1 ? 0 : lines.length - 1;
  const size = count ? Number(first) : lines.length - 1;
  if (!first || size < 4 || lines.length < 2 || (count && at > 0) || (options.size ?? size) !== size)
    return whole;
  const rest = readEntries(lines.toSpliced(at, 1), { ...options, size });
  const [all, part] = [whole, rest].map((read) => (read.ok ? read.value[0] : undefined));
  if (!part) return whole;
  const isHeading = count && part.used.size && !(all && isFull(all.board));
  const isStray = all?.kind === part.kind && all.board.size !== size && isSolved(part.board);
  if (isHeading || (isStray && options.size)) return ok(withSkipped([part], [lines[at]]));
  if (!isStray || (!count && isSolved(all.board))) return whole;
  const [line, choices] = [lines[at].trim(), [size, all.board.size]];
  return ok([{ ...all, question: { kind: 'stray-line', option: 'size', line, size, choices } }]);
}
