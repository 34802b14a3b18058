// Finds region maps in a file of any syntax. A map proves itself: N² labels in a row that form exactly N
// connected regions almost never occur by chance.
import { connectedAreas } from '../../board/regions';
import { cellAt } from '../../formats/reading';
import { readRegionRows, symbolsOf } from '../../formats/regions';
import { rowsOf } from '../../formats/writing';
import { LIMITS } from '../../util/limits';
import { range } from '../../util/lists';
import { fail } from '../../util/result';
import type { Span } from './embedded';
import { plainReading, type Read } from './reading';

const SMALLEST = 4;
const LABEL = String.raw`[\p{L}\p{N}_#\p{Emoji_Presentation}❤]`;
/** A tag, a key, or a row: labels that only commas or spaces part. */
const TOKEN = new RegExp(
  String.raw`<[^<>]{1,60}>|(?<!${LABEL})(?:(${LABEL}{1,999}["']? ?[:=])|(?:${LABEL}{1,999}(?!${LABEL}|["']? ?[:=])["']?(?: ?,\s{0,99}|[ \t]{0,9})["']?){1,999})`,
  'gu',
);

type Row = { labels: string[]; start: number; end: number };

/** The rows of words, and then each word as a row of its characters, as in "AABB". */
function rowsIn(text: string): Row[] {
  const [words, runs]: Row[][] = [[], []];
  for (const { 0: token, 1: key, index: start } of text.matchAll(TOKEN)) {
    if (token.startsWith('<')) continue;
    // A key, or a colour such as #ff0000, makes an empty row, which parts the rows above it from those below.
    const [labels, end] = [key ? [] : token.split(/[\s,"']+/).filter(Boolean), start + token.length];
    words.push({ labels, start, end });
    for (const word of key ? [''] : labels)
      runs.push({ labels: word[0] === '#' ? [] : symbolsOf(word), start, end });
  }
  return [...words, { labels: [], start: 0, end: 0 }, ...runs];
}

/** Consecutive rows whose widths differ by at most `slack`. */
function tablesOf(rows: Row[], slack: number): Row[][] {
  const tables: Row[][] = [];
  for (const row of rows) {
    const [width, { length }] = [tables.at(-1)?.[0].labels.length, row.labels];
    if (width && length && Math.abs(width - length) <= slack) tables[tables.length - 1].push(row);
    else tables.push([row]);
  }
  return tables;
}

/** The rows as they stand, or folded into a square if they have the labels for one. */
function readMap(rows: Row[]): Read {
  const labels = rows.flatMap((row) => row.labels);
  const size = Math.sqrt(labels.length);
  const board = readRegionRows(size % 1 ? rows.map((row) => row.labels) : rowsOf(size, (at) => labels[at]));
  const areas = board.ok ? connectedAreas(size, (a, b) => labels[a] === labels[b]) : [];
  const apart = areas.findIndex((area, at) => area !== areas[labels.indexOf(labels[at])]);
  if (apart >= 0) return fail({ kind: 'split-region', ...cellAt(size, apart, labels[apart]) });
  return plainReading(board, 'regions');
}

function isMap(rows: Row[]): boolean {
  const labels = rows.flatMap((row) => row.labels);
  const size = new Set(labels).size;
  // Any line that is repeated makes stripes.
  const isStriped = labels.every((label, square) => label === labels[square % size]);
  return size >= SMALLEST && labels.length === size * size && !isStriped && readMap(rows).ok;
}

/** The whole table must be maps: a map to a row, one map, or squares of rows below a line of column numbers. */
function mapsIn(table: Row[]): Row[][] {
  const [{ labels }] = table;
  const isIndex = labels.every((label, at) => Number(label) === Number(labels[0]) + at);
  const rows = isIndex && labels.length > 0 && table.length === labels.length + 1 ? table.slice(1) : table;
  for (const height of [1, rows.length, labels.length]) {
    if (rows.length % height !== 0 || !isMap(rows.slice(0, height))) continue;
    const maps = range(rows.length / height).map((at) => rows.slice(at * height, (at + 1) * height));
    if (maps.every(isMap)) return maps;
  }
  return [];
}

/** Several labels, which mostly repeat from square to square. */
function looksLikeMap(table: Row[]): boolean {
  const labels = table.flatMap((row) => row.labels);
  const repeats = labels.filter((label, at) => label === labels[at - 1]);
  const size = Math.max(Math.min(table[0].labels.length, LIMITS.regionsSize), Math.sqrt(labels.length));
  const isPatchy = new Set(repeats).size <= size + 1 && 3 * repeats.length > labels.length;
  return labels.length >= 15 && new Set(labels).size >= SMALLEST && isPatchy;
}

/** Every map in a text, or the fault and the line of one that must not be skipped. */
export function findRegionMaps(text: string): Span[] {
  const maps: Span[] = [];
  const endOf = (rows: Row[]): number => rows[rows.length - 1].end;
  const isNew = (rows: Row[]): boolean =>
    maps.every((map) => map.start >= endOf(rows) || rows[0].start >= map.end);
  const all = rowsIn(text);
  const [tables, uneven] = [tablesOf(all, 0), tablesOf(all, 1)];
  for (const table of tables)
    for (const rows of mapsIn(table).filter(isNew))
      maps.push({ start: rows[0].start, end: endOf(rows), read: readMap(rows) });
  const faulty = [...uneven, ...tables].find((table) => looksLikeMap(table) && isNew(table));
  if (!faulty) return maps.sort((a, b) => a.start - b.start);
  const read = readMap(faulty);
  const line = text.slice(0, faulty[0].start).split('\n').length;
  return read.ok ? [] : [{ start: 0, end: text.length, read: fail({ ...read.problem, line }) }];
}
