// Splits lines into rows of cells, by brackets or by separators, and takes off what is no square.
import Papa from 'papaparse';
import { columnFromName } from '../../board/square';
import { symbolsOf } from '../../formats/regions';
import { LIMITS } from '../../util/limits';
import { fail, ok, type Result } from '../../util/result';
import type { ReadProblem } from '../facts';

type Rows = string[][];

const unquoted = (cell: string): string => cell.replace(/^\s*(?:=?"(.*)"|'(.*?)'?)\s*$/, '$1$2').trim();

/** In "0 1; 1 0" a semicolon ends a row, and in "3; 7; 0" only an entry. */
function rowsIn(text: string): Rows {
  const parts = /^[^;]*?[^\s,;][\s,]+[^\s,;]/.test(text) ? text.split(';') : [text];
  const rows = parts.map((part): string[] => part.match(/"[^"\n]*"|'[^'\n]*'|[^\s,;]+/g) ?? []);
  return /["']/.test(text) ? rows.map((row) => row.map(unquoted)) : rows;
}

/** Each innermost pair of brackets, of any kind, is a row, and the rows within one outer pair are a table. */
export function bracketedTables(source: string): Result<Rows[], ReadProblem> {
  // NumPy prints the type of an array, and of each number in a list.
  const text = source.replace(/, ?dtype=[\w.']+|np\.\w{1,12}\((-?[\d.]+)\)/g, '$1');
  const tables: Rows[] = [[]];
  let [depth, row]: [number, string | null] = [0, null];
  for (const [, opening, after] of text.matchAll(/(?:([[({<⟨])|[\])}>⟩])([^[\](){}<>⟨⟩]*)/g)) {
    depth += opening ? 1 : -1;
    if (depth > LIMITS.nesting) return fail({ kind: 'too-deep' });
    // Between rows there may be only separators, and the name of a constructor, as in "array([…])".
    const between = opening ? (row ?? '') : after;
    if (depth < 0 || !/^[\s,;.]*(?:[a-z][\w.]*)?$/i.test(between)) return fail({ kind: 'bad-brackets' });
    if (!opening && row === null) tables.push([]);
    else if (!opening) for (const cells of rowsIn(row ?? '')) tables[tables.length - 1].push(cells);
    row = opening ? after : null;
  }
  return depth > 0 ? fail({ kind: 'cut-short' }) : ok(tables.filter((table) => table.length > 0));
}

export function withoutBorders(lines: string[]): string[] {
  const isFramed = lines.some((line) => /[|│┃║]/.test(line) && /[^-+=_|: ]/.test(line));
  const border = isFramed ? /--|__|:-|==|\+-\+|^[^|]*$/ : /--\+|\+--|==|\+-\+/;
  return lines.filter((line) =>
    /[─━═]/.test(line) ? /[\p{L}\p{N}♛♕]/u.test(line) : /[^-+=_|: ]/.test(line) || !border.test(line),
  );
}

/** Splits by the strongest separator that most lines have, or else by spaces. */
export function splitCells(lines: string[]): Rows {
  const plain = lines.map((line) => line.replace(/[│┃║]/g, '|'));
  const count = (separator: string): number => plain.filter((line) => line.includes(separator)).length;
  const delimiter = [...'|\t;,'].find((separator) => 2 * count(separator) > lines.length);
  const cells = delimiter
    ? Papa.parse<string[]>(plain.join('\n'), { delimiter, newline: '\n' }).data
    : plain.map((line) => line.trim().split(/\s+/));
  const needsTrim = plain.some((line) => (delimiter ? /["'\s]/ : /["']/).test(line));
  const rows = needsTrim ? cells.map((row) => row.map(unquoted)) : cells;
  // A frame leaves an empty cell outside each end.
  const [left, right] = [0, -1].map((end) => delimiter === '|' && rows.every((row) => row.at(end) === ''));
  return left || right ? rows.map((row) => row.slice(Number(left), right ? -1 : undefined)) : rows;
}

/** Rows of one cell each, such as "..Q." or ". . Q .", are split further. */
export function splitRuns(rows: Rows): Rows {
  if (rows.some((row) => row.length !== 1)) return rows;
  const lines = rows.flat();
  const areSpaced = 2 * lines.filter((line) => /[\s,;]/.test(line)).length > lines.length;
  return areSpaced ? splitCells(lines) : lines.map(symbolsOf);
}

/** 1 for labels that count up from 0, 1 or a; -1 for ones that count down to there; otherwise 0. */
function labelDirection(labels: string[]): number {
  const values = labels.map((label) => {
    const text = label.replace(/^(?:row|column|col|[rcv#])[ _]?(?=\d)|[:.)]$/gi, '');
    return /^\d+$/.test(text) ? Number(text) : /^[a-z]{1,3}$/i.test(text) ? columnFromName(text) : NaN;
  });
  const countsUp = (list: number[]): boolean =>
    list.length > 1 && list[0] <= 1 && list.every((value, at) => value === list[0] + at);
  return Number(countsUp(values)) - Number(countsUp(values.toReversed()));
}

/** The direction of a line of column labels, or 0 if the line is not one. */
export function headerDirection(line: string): number {
  const words = line.split(/[\s,;|│┃║"']+/).filter(Boolean);
  const labels = words.length === 1 ? [...words[0].slice(0, 27)] : words;
  return labelDirection(labels) || (words.length > 3 ? labelDirection(words.slice(1)) : 0);
}

/** Takes off the row labels on either side, and puts the rows in the order that they give. */
function withoutRowLabels(rows: Rows): Rows | null {
  const [left, right] = [0, -1].map((end) => labelDirection(rows.map((row) => row.at(end) ?? '')));
  if ((!left && !right) || rows[0].length < 2) return null;
  const dropsRight = right !== 0 && (!left || [3, rows.length + 2].includes(rows[0].length));
  const unlabelled = rows.map((row) => row.slice(left ? 1 : 0, dropsRight ? -1 : undefined));
  return (left || right) < 0 ? unlabelled.reverse() : unlabelled;
}

/** The squares without their coordinate labels, in the order that the labels give; null if there are none. */
export function withoutLabels(lines: string[]): Rows | null {
  const ends = [lines[0], lines[lines.length - 1]];
  const [top, bottom] = lines.length > 2 ? ends.map(headerDirection) : [0, 0];
  const cells = splitCells(lines.slice(top ? 1 : 0, bottom ? -1 : undefined));
  const rows = withoutRowLabels(cells) ?? withoutRowLabels(withoutPadding(cells));
  // Without row labels, "ABCDE" above rows of those letters is one row too many.
  const shared = new Set(ends[top ? 0 : 1].match(/[a-z]/gi)?.filter((letter) => lines[1]?.includes(letter)));
  if (!rows && (!(top || bottom) || shared.size > 1)) return null;
  const squares = splitRuns(withoutPadding(rows ?? cells));
  return (top || bottom) < 0 ? squares.map((row) => row.toReversed()) : squares;
}

/**
 * Spreadsheets pad a table with empty rows and columns. Where an empty cell is also an empty square,
 * only padding after the table is taken off, or all of it if the queens mark out the board.
 */
export function withoutPadding(rows: Rows): Rows {
  const filled = rows.filter((row) => row.some(Boolean));
  const first = filled.reduce((least, row) => Math.min(least, row.findIndex(Boolean)), Infinity);
  const end = filled.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0);
  const tight = filled.map((row) => row.slice(first, end));
  const isSparse = tight.every((row) => row.every((cell) => /^[q♛♕#]$/i.test(cell)));
  if (!isSparse && !tight.some((row) => row.includes(''))) return tight;
  if (rows.every((row) => row.length === rows.length)) return rows;
  if (filled.length === end - first && filled.length > 3)
    return tight.map((row) => tight.map((_, column) => row[column] ?? ''));
  const width = rows[0].length;
  return rows.slice(width).some((row) => row.some(Boolean)) ? rows : rows.slice(0, width);
}
