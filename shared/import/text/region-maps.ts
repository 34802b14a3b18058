// Finds region maps in a file of any syntax. A map proves itself: N² labels in a row that form exactly N
// connected regions almost never occur by chance.
import { connectedAreas } from '../../board/regions';
import { readRegionRows, symbolsOf } from '../../formats/regions';
import { rowsOf } from '../../formats/writing';
import { LIMITS } from '../../util/limits';
import { range } from '../../util/lists';
import { plainReading, type Span } from './reading';

const SMALLEST = 4;
const LABEL = String.raw`[\p{L}\p{N}_#\p{Emoji_Presentation}❤]`;
/** A tag, a key, or a row: labels that only commas or spaces part. */
const TOKEN = new RegExp(
  String.raw`<[^<>]{1,60}>|(?<!${LABEL})(?:(${LABEL}{1,999}["']? ?[:=])|(?:${LABEL}{1,999}(?!${LABEL}|["']? ?[:=])["']?(?: ?,\s{0,99}|[ \t]{0,9})["']?){1,999})`,
  'gu',
);

interface Row {
  labels: string[];
  start: number;
  end: number;
}

/** A key is a row without labels, so that it parts the rows above it from those below. */
function rowsIn(text: string): Row[] {
  return [...text.matchAll(TOKEN)]
    .filter(([token]) => !token.startsWith('<'))
    .map(({ 0: token, 1: key, index }) => ({
      labels: key ? [] : token.split(/[\s,"']+/).filter(Boolean),
      start: index,
      end: index + token.length,
    }));
}

/** Each word as a row of its characters, as in "AABB". A colour such as #ff0000 is no such row. */
function spelledOut(rows: Row[]): Row[] {
  return rows.flatMap((row) =>
    row.labels.length > 0
      ? row.labels.map((word) => ({ ...row, labels: word.startsWith('#') ? [] : symbolsOf(word) }))
      : row,
  );
}

/** Consecutive rows of one width. */
function tablesOf(rows: Row[]): Row[][] {
  const tables: Row[][] = [];
  for (const row of rows) {
    if (tables.at(-1)?.[0].labels.length === row.labels.length) tables.at(-1)?.push(row);
    else tables.push([row]);
  }
  return tables;
}

function mapOf(rows: Row[], start = rows[0].start): Span | null {
  const labels = rows.flatMap((row) => row.labels);
  const size = new Set(labels).size;
  if (size < SMALLEST || size > LIMITS.regionsSize || labels.length !== size * size) return null;
  if (Math.max(...connectedAreas(size, (a, b) => labels[a] === labels[b])) !== size - 1) return null;
  // Any line that is repeated makes stripes.
  if (labels.every((label, square) => label === labels[square % size])) return null;
  const board = readRegionRows(rowsOf(size, (square) => labels[square]));
  return { start, end: rows[rows.length - 1].end, read: plainReading(board, 'regions') };
}

/** The whole table must be maps: a map to a row, one map, or squares of rows below a line of column numbers. */
function mapsIn(table: Row[]): Span[] {
  const [{ labels, start }] = table;
  const isIndex =
    labels.length >= SMALLEST && labels.every((label, at) => Number(label) === Number(labels[0]) + at);
  const rows = isIndex && table.length === labels.length + 1 ? table.slice(1) : table;
  for (const height of new Set([1, rows.length, labels.length])) {
    if (height === 0 || rows.length % height !== 0 || !mapOf(rows.slice(0, height))) continue;
    const maps = range(rows.length / height).map((at) =>
      mapOf(rows.slice(at * height, (at + 1) * height), at === 0 ? start : undefined),
    );
    if (maps.every((map) => map !== null)) return maps;
  }
  return [];
}

/** Several labels, which mostly repeat from square to square. */
function looksLikeMap(table: Row[]): boolean {
  const labels = table.flatMap((row) => row.labels);
  const repeats = labels.filter((label, at) => label === labels[at - 1]).length;
  const count = new Set(labels).size;
  const size = Math.max(Math.min(table[0].labels.length, LIMITS.regionsSize), Math.sqrt(labels.length));
  return labels.length >= 12 && count >= SMALLEST && count <= size + 1 && 3 * repeats > labels.length;
}

/** Every map in a text, or none if one of them is faulty, as that must not be skipped. */
export function findRegionMaps(text: string): Span[] {
  const rows = rowsIn(text);
  const maps: Span[] = [];
  const isCovered = (table: Row[]): boolean =>
    maps.some(({ start, end }) => start < table[table.length - 1].end && table[0].start < end);
  const tables = [rows, spelledOut(rows)].flatMap(tablesOf);
  for (const table of tables) {
    const found = mapsIn(table);
    if (found.length > 0 && !isCovered(table)) maps.push(...found);
  }
  return tables.filter(looksLikeMap).every(isCovered) ? maps.sort((a, b) => a.start - b.start) : [];
}
