// Formats that know their own data wherever it stands, among any other words.
import { readColouring } from '../../formats/colouring';
import { readFen } from '../../formats/fen';
import { readJsonBoard, SQUARE_KEYS, withPlainKeys } from '../../formats/json';
import { parseJson } from '../../formats/json-text';
import { readState } from '../../formats/list';
import { readPuzzlink } from '../../formats/puzzlink';
import { SAVE_FORMAT } from '../../formats/save-file';
import { readSbn, SBN } from '../../formats/sbn';
import { readShareCode } from '../../formats/share-code';
import type { Format } from '../../formats/write';
import { LIMITS } from '../../util/limits';
import { fail, ok, type Result } from '../../util/result';
import type { ReadProblem } from '../facts';
import { isPermutation, turned } from './lists';
import { plainReading, withSkipped, type Read, type Reading, type ReadOptions } from './reading';

/** A stretch of text that holds boards. It may own the rest of its line, as an address or a FEN does. */
export type Span = { start: number; end: number; read: Read; ownsLine?: boolean };
export type Finder = (text: string, options: ReadOptions) => Iterable<Span>;
/** Null where the match turns out not to be of the format. */
type MatchReader = (match: RegExpExecArray, options: ReadOptions) => Read | null;

/** Reads every match. A text with none of the `signs` is spared the search. */
function matching(signs: string, pattern: RegExp, readMatch: MatchReader): Finder {
  return function* (text, options) {
    let [end, last] = [0, ''];
    for (const match of [...signs].some((sign) => text.includes(sign)) ? text.matchAll(pattern) : []) {
      const read = readMatch(match, options);
      if (!read) continue;
      // A link in Markdown or HTML may have its address twice.
      const isRepeat = match[0] === last && !text.slice(end, match.index).includes('\n');
      [end, last] = [match.index + match[0].length, match[0]];
      yield { start: match.index, end, read: isRepeat ? ok([]) : read, ownsLine: true };
    }
  };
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
  const skipped = Object.keys(fields)
    .filter((key) => (Array.isArray(fields[key]) || /star(?!t)/i.test(key)) && !known.includes(key))
    .map((key) => `"${key}": …`);
  return ok(withSkipped([reading], skipped)[0]);
}

/** Reads each top-level {…}, if the first is like JSON. A (q, n) state has braces too. */
function* findJson(text: string): Iterable<Span> {
  const first = text.indexOf('{');
  const head = text.slice(first, first + 4096);
  if (first < 0 || !/\{\s*(?:["'}]|[a-z]+\s*:)/i.test(head) || /\{\s*"?q"? ?:/.test(head)) return;
  // Below other lines, an object with none of a board's keys is a program's statistics.
  if (text.slice(0, first).split('\n', 4).length > 3 && !/\b(?:size|regions|columns|format)\b/i.test(text))
    return;
  for (let at = first, start = 0, depth = 0, isInString = false; at < text.length; at++) {
    const character = text[at];
    if (character === '"' && depth > 0) isInString = !isInString;
    else if (isInString) at += Number(character === '\\');
    else if (character === '{' && depth++ === 0) start = at;
    if (depth === 0 || (at < text.length - 1 && (isInString || character !== '}' || --depth > 0))) continue;
    const data = parseJson(text.slice(start, at + 1));
    const read = data.ok ? readJsonValue(data.value) : data;
    yield { start, end: at + 1, read: read.ok ? ok([read.value]) : read };
  }
}

/** Star Battle on any host, and any puzzle on the hosts that the format comes from, so that it is refused by name. */
const PUZZLE_LINK =
  /(?:\?(?:[\w=]{1,30}&){0,3}(?=starbattle\w{0,5}\/)|(?:puzz\.link|pzv\.jp)\/p(?:\.html)?\?(?:[\w=]{1,30}&){0,3})([\w/:]+)/gi;
/** As in `[q:[0,4,8,8],n:2]`, and as in `([0,4,8,8], 2)`. */
const STATE =
  /(?:\bq"? ?[:=] ?[[(]([\d,\s]{1,99999})[\])] ?,\s?"?n"? ?[:=] ?|\( ?\[([\d,\s]{1,99999})\] ?, ?(?=\d+ ?\)))(\d+)/gi;
const RANKS = /(?<![^\s"'[\],;:=_?])[\dpnbrqk]+\/[\dpnbrqk/]*[\dpnbrqk](?![^\s"'[\],;:=_?])/gi;

/** A trace stands for its last state. A permutation beside a bare number is a result and its score. */
const readStateMatch: MatchReader = ({ 1: named, 2: bare, 3: n, input, index }, { from, axis }) => {
  const q = (named ?? bare).split(/[,\s]+/).filter(Boolean);
  const [, next] = input.slice(index).matchAll(STATE);
  if (Number(next?.[3]) === Number(n) + 1) return ok([]);
  if (bare && !from && isPermutation(q) && Number(n) !== q.length) return null;
  const board = readState(q, Number(n));
  return plainReading(board.ok ? ok(turned(board.value, axis)) : board, 'state');
};

/** Fewer ranks than four may be a date or a count, such as 2/2, unless they hold a queen or stand alone. */
const readRanks: MatchReader = ({ 0: word, input }) => {
  const ranks = word.split('/', LIMITS.gridSize + 2);
  const isNumbers = /^[\d/]+$/.test(word);
  if (ranks.includes('') || (isNumbers && ranks.some((rank) => Number(rank) !== ranks.length))) return null;
  const read = plainReading(readFen(word), 'fen');
  return ranks.length > 3 || !input.includes('\n') || (read.ok && !isNumbers) ? read : null;
};

/** Each searches what those above it leave. */
export const EMBEDDED = {
  colouring: matching('{', /\{\s{0,99}["']?\d[^{}.]*(?:\}|$)/g, ([map]) => {
    const board = readColouring(map);
    return board && plainReading(board, 'colouring');
  }),
  json: findJson,
  code: matching('-', /\bQS\d-[0-9a-z]+/gi, ([code]) => plainReading(readShareCode(code), 'code')),
  puzzlink: matching('?', PUZZLE_LINK, ([, query]) => plainReading(readPuzzlink(query), 'puzzlink')),
  sbn: matching('We', SBN, ([sbn]) =>
    plainReading(readSbn(sbn), 'sbn', sbn[3] === 'e' ? [{ kind: 'marks-left-out' }] : []),
  ),
  state: matching('])', STATE, readStateMatch),
  fen: matching('/', RANKS, readRanks),
} satisfies Partial<Record<Format, Finder>>;
