import { splitRegions } from '../../board/regions';
import { entryValue } from '../../formats/list';
import { excerpt } from '../../formats/reading';
import { rowsOf } from '../../formats/writing';
import { fail, ok } from '../../util/result';
import {
  headerDirection,
  splitCells,
  splitSingleCells,
  withoutBorders,
  withoutPadding,
  withoutRowLabels,
} from './cells';
import { markOf } from '../../formats/grid';
import { readGrid } from './grids';
import { isListEntry, isPermutation, readDigits, readList } from './lists';
import { each, type Read, type ReadOptions } from './reading';
import { readPairs } from './squares';

/** Permutations are solutions. Among many, in a table that is no square, an odd row is a list too. */
function areLists(rows: string[][]): boolean {
  if (rows.length === rows[0].length) return rows.every(isPermutation);
  return rows.every((row) => row.length > 3) && 2 * rows.filter(isPermutation).length > rows.length;
}

/** A grid that was printed as one list: N² marks with up to N queens, or N² labels of N regions. */
function readFlattened(cells: string[], options: ReadOptions): Read | null {
  const size = Math.sqrt(cells.length);
  if (size < 4 || !Number.isInteger(size)) return null;
  // The first cells of a long list show that it has too many labels for regions.
  if (new Set(cells.slice(0, 2 * size)).size > size && !cells.every(markOf)) return null;
  const queens = cells.filter((cell) => markOf(cell) === 'queen').length;
  const hasLetters = cells.some((cell) => !isListEntry(cell));
  if (options.base !== undefined && !hasLetters && !options.from) return null;
  const isMarks = cells.every(markOf) && (hasLetters || options.from || (queens > 0 && queens <= size));
  const rows = rowsOf(size, (square) => cells[square]);
  if (isMarks) return readGrid(rows, options);
  if (new Set(cells).size !== size || cells.some((cell) => entryValue(cell) < 0)) return null;
  const read = readGrid(rows, options);
  const regions = read.ok && read.value[0].board.regions;
  if (!read.ok || !regions || hasLetters || options.from || splitRegions(size, regions).length === 0)
    return read;
  return ok([{ ...read.value[0], question: { kind: 'queens-or-regions', option: 'from' } }]);
}

/** One entry to a line. Longer runs of digits are the rows of a compact matrix. */
function isUprightList(rows: string[][]): boolean {
  const isEntry = (cell: string): boolean =>
    isListEntry(cell) && !/^0\d|^[-_.]{2}/.test(cell) && !(parseInt(cell) > rows.length);
  return rows.length > 1 && rows.every((row) => row.length === 1 && isEntry(row[0]));
}

function readLine(cells: string[], options: ReadOptions): Read {
  const [first] = cells;
  if (cells.length === 1 && /^\d{1,15}$/.test(first) && !markOf(first)) return readDigits(first, options);
  const rows = splitSingleCells([cells]);
  const isList = cells.length > 1 && (/^-?\d/.test(first) || cells.every(isListEntry));
  return readFlattened(rows[0], options) ?? (isList ? readList(cells, options) : readGrid(rows, options));
}

/** Decides by its shape whether a table is a list, several lists, pairs or a grid, unless its format is named. */
export function readRows(rows: string[][], options: ReadOptions): Read {
  const { from } = options;
  if (from === 'list')
    return each(isUprightList(rows) ? [rows.flat()] : rows, (row) => readList(row, options));
  if (from === 'digits') return each(rows.flat(), (digits) => readDigits(digits, options));
  if (from === 'pairs') return readPairs(rows, options);
  if (from === 'squares') return fail({ kind: 'not-a-square', text: excerpt(rows[0][0] ?? '') });
  const cells = splitSingleCells(rows);
  if (from) return (rows.length === 1 && readFlattened(cells[0], options)) || readGrid(cells, options);
  if (rows.length === 1) return readLine(rows[0], options);
  if (isUprightList(rows)) return readList(rows.flat(), options);
  if (areLists(cells)) return each(cells, (row) => readList(row, options));
  const isTinyGrid = cells.length === 2 && !options.size && readGrid(cells, options).ok;
  const isPairs = cells.every((row) => row.length === 2 && /^\d/.test(row[0])) && !isTinyGrid;
  return isPairs ? readPairs(cells, options) : readGrid(cells, options);
}

/** The rows without coordinate labels, in the order that the labels give; null if there are none. */
function unlabelled(lines: readonly string[]): string[][] | null {
  if (lines.length < 3) return null;
  const [top, bottom] = [headerDirection(lines[0]), headerDirection(lines[lines.length - 1])];
  const cells = splitCells(lines.slice(top ? 1 : 0, bottom ? -1 : undefined));
  const rows =
    withoutRowLabels(cells) ?? withoutRowLabels(withoutPadding(cells)) ?? (top || bottom ? cells : null);
  if (!rows || rows.some((row) => row.length === 0)) return null;
  const squares = splitSingleCells(withoutPadding(rows));
  return (top || bottom) < 0 ? squares.map((row) => row.toReversed()) : squares;
}

/** Empty cells after a list are padding, unless its columns need them as rows. */
function readSoleLine(cells: string[], options: ReadOptions): Read {
  const trimmed = readLine(trimmedLine(cells), options);
  const whole = trimmed.ok || cells.at(-2) !== '' ? trimmed : readLine(cells, options);
  return whole.ok ? whole : trimmed;
}

/** Lines of cells, with or without a frame and coordinate labels. */
export function readTable(allLines: readonly string[], options: ReadOptions): Read {
  const lines = withoutBorders(allLines).map((line) => line.replace(/^ *row (?=\d+:)/i, ''));
  if (lines.length === 0) return fail({ kind: 'no-board', text: excerpt(allLines[0]) });
  const isSlashed = lines.length === 1 && /^[^\s\d,;/]{2,}\//.test(lines[0]);
  if (isSlashed) return readTable(lines[0].split('/'), options);
  const cells = splitCells(lines);
  if (lines.length === 1 && !options.from) return readSoleLine(cells[0], options);
  const asIs = readRows(withoutPadding(cells), options);
  const inner = asIs.ok ? null : unlabelled(lines);
  if (!inner) return asIs;
  const labelled = readGrid(inner, options);
  // A heading is told from one row too many by its numbers counting up, or its labels being no region's.
  const [heading, ...rest] = splitSingleCells(cells);
  const isRow =
    !(headerDirection(lines[0]) && /^\d+$/.test(heading.join(''))) &&
    rest.every((row) => row.length === heading.length) &&
    rest.length >= heading.length &&
    inner[0].length === heading.length &&
    heading.filter((label) => rest.flat().includes(label)).length > 2;
  if (isRow) return asIs;
  return labelled.ok || cells.length !== cells[0].length ? labelled : asIs;
}

/** A separator after the last entry is not one more row. Mixed separators are all separators. */
function trimmedLine(cells: string[]): string[] {
  const entries = cells.slice(0, cells.findLastIndex(Boolean) + 1);
  const words = entries.some((cell) => /[\s,;]/.test(cell)) ? entries.join(' ').split(/[\s,;]+/) : entries;
  const isDashed = words.length === 1 && /^\d+(?:[-/.:]\d+){3}/.test(words[0]);
  return isDashed ? words[0].split(/[-/.:]/) : words;
}
