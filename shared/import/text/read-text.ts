import { isSolved } from '../../board/conflicts';
import { emptyBoard, withRegions } from '../../board/puzzle';
import { excerpt, sizeFailure } from '../../formats/reading';
import type { Format } from '../../formats/write';
import type { Work } from '../../solvers/work';
import { fail, ok } from '../../util/result';
import { chooseBoards } from './choose-boards';
import { MAPS_AND_ADDRESSES, rewritten, SYNTAX, withPlainSheet, WRAPPINGS } from './dialects';
import { EMBEDDED, type Finder, type Span } from './embedded';
import { meaningOf, statedSize } from './headings';
import { findPassages, type Passage } from './passages';
import { LONGEST_SOURCE, mayBe, plainReading, withSkipped, type Read, type ReadOptions } from './reading';
import { findRegionMaps } from './region-maps';
import { readTable } from './table';

/** What the finders find, each in what those before it leave, and the text between. */
function* cutOut(text: string, [find, ...others]: Finder[], options: ReadOptions): Iterable<string | Span> {
  if (!find) return yield text;
  let end = 0;
  const isGap = (part: string): boolean => !/[^\s,;[\]]/.test(part);
  for (const span of find(text, options)) {
    if (!isGap(text.slice(end, span.start))) yield* cutOut(text.slice(end, span.start), others, options);
    yield span;
    // Nothing after a refusal needs reading.
    if (!span.read.ok) return;
    end = span.end;
  }
  if (end === 0 || !isGap(text.slice(end))) yield* cutOut(text.slice(end), others, options);
}

function* passagesIn(text: string, finders: Finder[], options: ReadOptions): Work<Passage[]> {
  const pieces: (string | Span)[] = [];
  for (const piece of cutOut(text, finders, options)) {
    pieces.push(piece);
    yield;
  }
  const passages: Passage[][] = [];
  for (const [at, piece] of pieces.entries()) {
    if (typeof piece !== 'string') {
      passages.push([{ words: [], label: '', lines: [], read: piece.read }]);
      continue;
    }
    const [before, after] = [pieces[at - 1], pieces[at + 1]].map((each) => (each as Span)?.ownsLine);
    const own = piece.split('\n').slice(before ? 1 : 0, after ? -1 : undefined);
    const isData = !options.from || !(options.from in EMBEDDED);
    const plain = isData && rewritten(mayBe(options, 'pairs') ? withPlainSheet(own) : own.join('\n'), SYNTAX);
    passages.push(plain ? yield* findPassages(plain.split('\n')) : [{ words: own, label: '', lines: [] }]);
  }
  return passages.flat();
}

/** A whole solution within a sentence, as in "I got 2 4 1 3, is that right?". */
function readInSentence(text: string, options: ReadOptions): Read | null {
  const [, before, data, after] =
    /^(.{0,99}?(?:\p{L}{2} |[:=] ?))[[(]?((?:[a-h]?\d\d?[ ,;]+){3,99}[a-h]?\d\d?)[\])]?((?:[ ,.]+(?:\p{L}{2}[^\]\n]*|\(.*))?[.?!]?)$/u.exec(
      text.trim().slice(0, 999),
    ) ?? [];
  if (!data || !mayBe(options, 'list', 'squares') || (meaningOf(before) ?? 'queen') !== 'queen') return null;
  const read = readTable([data], options);
  return read.ok && isSolved(read.value[0].board) ? ok(withSkipped(read.value, [before], [after])) : null;
}

/** Where the usual reading leaves lines unread, the text may be another program's file, with region maps in it. */
function* readAsSource(text: string, usual: Read | null, options: ReadOptions): Work<Read | null> {
  const boards = usual?.ok ? usual.value : [];
  const isWhole =
    usual?.ok && (boards.every(({ skipped }) => !skipped) || boards[0].question?.option === 'from');
  // A mistake in JSON that is meant for us is reported.
  const cause = usual?.ok === false ? usual.problem.kind : undefined;
  const isOurs = cause && cause !== 'no-size' && /^[\s[]*\{\s*"/.test(text) && /"regions"/i.test(text);
  if (isWhole || isOurs || text.length > LONGEST_SOURCE || !mayBe(options, 'letters', 'numbers', 'emoji'))
    return null;
  const maps = findRegionMaps(text);
  if (maps.length === 0) return null;
  const codes = options.from ? [] : [EMBEDDED.code, EMBEDDED.puzzlink, EMBEDDED.sbn];
  const read = yield* chooseBoards(yield* passagesIn(text, [() => maps, ...codes], options), options, true);
  // A faulty map is a better cause than syntax that was not understood.
  if (!read?.ok) return usual?.ok || /row|square|region|symbol/.test(cause ?? '') ? null : read;
  const [[own, second], [map, other]] = [boards, read.value];
  // Our own JSON, with its regions under another key, keeps its other fields.
  if (own?.kind === 'json' && !second && !other && !own.board.regions && own.board.size === map.board.size)
    return ok([{ ...own, ...map, board: withRegions(own.board, map.board.regions) }]);
  const [found, known] = [read.value, boards].map((each) => each.filter(({ board }) => board.regions).length);
  return found > known && found >= boards.filter(({ kind }) => kind === 'json').length ? read : null;
}

function* readUnfenced(original: string, options: ReadOptions): Work<Read> {
  const { from } = options;
  const source = rewritten(original, WRAPPINGS);
  // A board in our own JSON is left alone, as its unknown keys may hold anything.
  const text = /"(?:size|regions|columns)"/.test(source) ? source : rewritten(source, MAPS_AND_ADDRESSES);
  const finders = Object.entries(EMBEDDED).flatMap(([name, find]) =>
    mayBe(options, name as Format) ? find : [],
  );
  const passages = from === 'svg' ? [] : yield* passagesIn(text, finders, options);
  const usual = yield* chooseBoards(passages, options);
  const read =
    (yield* readAsSource(source, usual, options)) ??
    (usual?.ok ? usual : (readInSentence(text, options) ?? usual));
  if (read) return read;
  const rest = text.trim();
  if (from) return fail({ kind: 'not-in-format', text: excerpt(rest), format: from });
  // A text that says nothing else, such as "N = 8" or "8×8", is an empty board.
  const size = /^[^\d\n]{0,14}(\d+)(?: ?\D ?\1)?[^\d\n]{0,14}$/.test(rest) && statedSize([rest])?.size;
  if (typeof size === 'number') return sizeFailure(size) ?? plainReading(ok(emptyBoard(size)), 'size');
  return fail({ kind: 'no-board', text: excerpt(rest) });
}

/** Where there are code fences, the boards are within them, except for share codes and links. */
export function* readText(text: string, options: ReadOptions): Work<Read> {
  const parts = /```|~~~/.test(text) ? text.split(/^[ \t]{0,8}(?:```|~~~)[\w-]{0,20} ?$/m) : [text];
  const isAround = (part: string, at: number): boolean =>
    parts.length > 2 && at % 2 === 0 && !/QS\d-|starbattle\//i.test(part);
  const within = parts.filter((part, at) => !isAround(part, at)).join('\n');
  const read = yield* readUnfenced(within.replaceAll('`', ''), options);
  const [above, ...below] = parts.map((part, at) => (isAround(part, at) ? part.split('\n') : []));
  return read.ok && parts.length > 2 ? ok(withSkipped(read.value, above, below.flat())) : read;
}
