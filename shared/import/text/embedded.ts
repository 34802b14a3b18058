import { readColouring } from '../../formats/colouring';
import { readFen } from '../../formats/fen';
import { readState } from '../../formats/list';
import { readPuzzlink } from '../../formats/puzzlink';
import { readSbn, SBN } from '../../formats/sbn';
import { readShareCode } from '../../formats/share-code';
import type { Format } from '../../formats/write';
import { LIMITS } from '../../util/limits';
import { ok } from '../../util/result';
import { findJson } from './json';
import { isPermutation, readList, turned } from './lists';
import { plainReading, withSkipped, type Read, type ReadOptions, type Span } from './reading';

/** Finds boards in a part of the `whole` text. */
export type Finder = (part: string, options: ReadOptions, whole: string) => Iterable<Span>;
/** Null where the match turns out not to be of the format. */
type MatchReader = (match: RegExpExecArray, options: ReadOptions, whole: string) => Read | null;

/** Reads every match. A text with none of the `signs` is spared the search. */
function matching(signs: string, pattern: RegExp, readMatch: MatchReader): Finder {
  return function* (text, options, whole) {
    if (![...signs].some((sign) => text.includes(sign))) return;
    let [end, last] = [0, ''];
    for (const match of text.matchAll(pattern)) {
      const read = readMatch(match, options, whole);
      if (!read) continue;
      // A link in Markdown or HTML may have its address twice.
      const isRepeat = match[0] === last && !text.slice(end, match.index).includes('\n');
      [end, last] = [match.index + match[0].length, match[0]];
      yield { start: match.index, end, read: isRepeat ? ok([]) : read, ownsLine: true };
    }
  };
}

/** Star Battle on any host, and any puzzle on the hosts that the format comes from, so that it is refused by name. */
const PUZZLE_LINK =
  /(?:\?(?:[\w=]{1,30}&){0,3}(?=starbattle\w{0,5}\/)|(?:puzz\.link|pzv\.jp)\/p(?:\.html)?\?(?:[\w=]{1,30}&){0,3})([\w/:]+)/gi;
/** As in `[q:[0,4,8,8],n:2]`, and as in `([0,4,8,8], 2)`. */
const STATE =
  /(?:\bq"? ?[:=] ?[[(]([\d,\s]{1,99999})[\])] ?,\s?"?n"? ?[:=] ?|\( ?\[([\d,\s]{1,99999})\] ?, ?(?=\d+ ?\)))(\d+)/gi;
const RANKS = /(?<![^\s"'[\],;:=_?])[\dpnbrqk]+\/[\dpnbrqk/]*[\dpnbrqk](?![^\s"'[\],;:=_?])/gi;

/** A trace stands for its last state. A permutation beside a bare number is a result and its score. */
const readStateMatch: MatchReader = ({ 1: named, 2: bare, 3: n, input, index }, options) => {
  const q = (named ?? bare).split(/[,\s]+/).filter(Boolean);
  const [, next] = input.slice(index).matchAll(STATE);
  if (Number(next?.[3]) === Number(n) + 1) return ok([]);
  if (bare && !options.from && isPermutation(q) && Number(n) !== q.length) {
    const read = readList(q, options);
    return read.ok ? ok(withSkipped(read.value, [n])) : read;
  }
  const board = readState(q, Number(n));
  return plainReading(board.ok ? ok(turned(board.value, options.axis)) : board, 'state');
};

/** Fewer ranks than four may be a date or a count, such as 2/2, unless they hold a queen or stand alone. */
const readRanks: MatchReader = ([word], _options, whole) => {
  const ranks = word.split('/', LIMITS.gridSize + 2);
  const isNumbers = /^[\d/]+$/.test(word);
  if (ranks.includes('') || (isNumbers && ranks.some((rank) => Number(rank) !== ranks.length))) return null;
  const board = readFen(word);
  const isFen = ranks.length > 3 || !whole.trim().includes('\n') || (board.ok && !isNumbers);
  return isFen ? plainReading(board, 'fen') : null;
};

/** These formats know their data wherever it stands, among any other words. Each searches what those above it leave. */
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
