import { readJsonBoard, SQUARE_KEYS, withPlainKeys } from '../../formats/json';
import { parseJson } from '../../formats/json-text';
import { SAVE_FORMAT } from '../../formats/save-file';
import { fail, ok, type Result } from '../../util/result';
import type { ReadProblem } from '../facts';
import { withSkipped, type Reading, type Span } from './reading';

function spanOf(text: string, start: number, end: number): Span {
  const data = parseJson(text.slice(start, end));
  const read = data.ok ? readJsonValue(data.value) : data;
  return { start, end, read: read.ok ? ok([read.value]) : read };
}

/** Reads each top-level {…}, if the first is like JSON. A (q, n) state has braces too. */
export function* findJson(text: string): Iterable<Span> {
  const first = text.indexOf('{');
  const head = text.slice(first, first + 4096);
  if (first < 0 || !/\{\s*(?:["'}]|[a-z]+\s*:)/i.test(head) || /\{\s*"?q"? ?:/.test(head)) return;
  // Below other lines, an object with none of a board's keys is a program's statistics.
  if (text.slice(0, first).split('\n', 4).length > 3 && !/\b(?:size|regions|columns|format)\b/i.test(text))
    return;
  let [start, depth, isInString] = [0, 0, false];
  for (let at = first; at < text.length; at++) {
    const character = text[at];
    if (character === '"' && depth > 0) isInString = !isInString;
    else if (isInString) at += Number(character === '\\');
    else if (character === '{' && depth++ === 0) start = at;
    else if (character === '}' && depth > 0 && --depth === 0) yield spanOf(text, start, at + 1);
  }
  if (depth > 0) yield spanOf(text, start, text.length);
}

export function readJsonValue(data: unknown): Result<Reading, ReadProblem> {
  if (typeof data !== 'object' || !data || Array.isArray(data)) return fail({ kind: 'no-size' });
  const fields = withPlainKeys(data);
  const board = readJsonBoard(fields);
  if (!board.ok) return board;
  const { id, format, size, name } = fields;
  const reading: Reading = { board: board.value, kind: 'json', used: {} };
  if (format === SAVE_FORMAT) return ok({ ...reading, kind: 'game' });
  if (id !== undefined) reading.id = id;
  if (typeof name === 'string') reading.title = name;
  // Any other list may be squares or regions that were meant to count.
  const known: unknown[] = [...SQUARE_KEYS, 'id', 'regions', 'stars', size === undefined && 'columns'];
  const isLeftOut = (key: string): boolean =>
    (Array.isArray(fields[key]) || /star(?!t)/i.test(key)) && !known.includes(key);
  const skipped = Object.keys(fields).flatMap((key) => (isLeftOut(key) ? `"${key}": …` : []));
  return ok(withSkipped([reading], skipped)[0]);
}
