import { isSolved } from '../../board/conflicts';
import { emptyBoard, withRegions } from '../../board/puzzle';
import { excerpt, sizeFailure } from '../../formats/reading';
import type { Format } from '../../formats/write';
import type { Work } from '../../solvers/work';
import { fail, ok } from '../../util/result';
import { readPassage } from './blocks';
import { readPassages } from './choose-boards';
import { LONGEST_REWRITTEN, withPlainMaps, withPlainSyntax } from './dialects';
import { EMBEDDED, type Finder } from './embedded';
import { meaningOf, statedSize } from './headings';
import { findPassages, type Passage } from './passages';
import { mayBe, plainReading, withSkipped, type Read, type ReadOptions, type Span } from './reading';
import { findRegionMaps } from './region-maps';
import { withPlainSheet } from './sheets';
import { withCodesJoined } from './wrapped-codes';

const ONLY_SEPARATORS = /^[\s,;[\]]*$/;

/** The boards that the finders find, and the text between them. */
function* cutOut(whole: string, finders: Finder[], options: ReadOptions): Work<(string | Span)[]> {
  let pieces: (string | Span)[] = [whole];
  for (const find of finders) {
    const before = pieces;
    pieces = [];
    for (const piece of before) {
      if (typeof piece !== 'string') {
        pieces.push(piece);
        continue;
      }
      let end = 0;
      for (const span of find(piece, options, whole)) {
        const gap = piece.slice(end, span.start);
        pieces.push(...(ONLY_SEPARATORS.test(gap) ? [] : [gap]), span);
        // Nothing after a refusal needs reading.
        end = span.read.ok ? span.end : piece.length;
        if (!span.read.ok) break;
        yield;
      }
      if (end === 0 || !ONLY_SEPARATORS.test(piece.slice(end))) pieces.push(piece.slice(end));
    }
  }
  return pieces;
}

/** Reads what the finders find, and the passages between. Null if nothing in the text is data. */
function* readWith(
  text: string,
  finders: Finder[],
  options: ReadOptions,
  isSource = false,
): Work<Read | null> {
  const pieces = yield* cutOut(text, finders, options);
  const ownsLine = (piece?: string | Span): boolean => typeof piece === 'object' && !!piece.ownsLine;
  const passages: Passage[][] = [];
  for (const [at, piece] of pieces.entries()) {
    if (typeof piece !== 'string') passages.push([{ words: [], label: '', lines: [], found: piece.read }]);
    else {
      const lines = piece
        .split('\n')
        .slice(Number(ownsLine(pieces[at - 1])), ownsLine(pieces[at + 1]) ? -1 : undefined);
      if (options.from && options.from in EMBEDDED) passages.push([{ words: lines, label: '', lines: [] }]);
      else {
        const plain = withPlainSyntax((mayBe(options, 'pairs') ? withPlainSheet(lines) : lines).join('\n'));
        passages.push(yield* findPassages(plain.split('\n')));
      }
    }
  }
  return yield* readPassages(passages.flat(), options, isSource);
}

/** A whole solution within a sentence, as in "I got 2 4 1 3, is that right?". */
function readInSentence(text: string, options: ReadOptions): Read | null {
  const [, before, data, after] =
    /^(.{0,99}?(?:\p{L}{2} |[:=] ?))[[(]?((?:[a-h]?\d\d?[ ,;]+){3,99}[a-h]?\d\d?)[\])]?((?:[ ,.]+(?:\p{L}{2}[^\]\n]*|\(.*))?[.?!]?)$/u.exec(
      text.trim().slice(0, 999),
    ) ?? [];
  const read =
    data &&
    !(options.from && options.from in EMBEDDED) &&
    (meaningOf(before) ?? 'queen') === 'queen' &&
    readPassage({ words: [], label: '', lines: [data] }, undefined, options);
  return read && read.ok && isSolved(read.value[0].board)
    ? ok(withSkipped(read.value, [before], [after]))
    : null;
}

/** Where the usual reading leaves lines unread, the text may be another program's file, with region maps in it. */
function* readAsSource(text: string, usual: Read | null, options: ReadOptions): Work<Read | null> {
  const boards = usual?.ok ? usual.value : [];
  const isWhole =
    usual?.ok && (boards.every(({ skipped }) => !skipped) || boards[0].question?.option === 'from');
  // A mistake in JSON that is meant for us is reported.
  const isOurs =
    usual?.ok === false &&
    usual.problem.kind !== 'no-size' &&
    /^[\s[]*\{\s*"/.test(text) &&
    /"regions"/i.test(text);
  if (isWhole || isOurs || text.length > LONGEST_REWRITTEN || !mayBe(options, 'letters', 'numbers', 'emoji'))
    return null;
  const maps = findRegionMaps(text);
  if (maps.length === 0) return null;
  const { code, puzzlink, sbn } = EMBEDDED;
  const read = yield* readWith(
    text,
    options.from ? [() => maps] : [() => maps, code, puzzlink, sbn],
    options,
    true,
  );
  if (!read?.ok) return null;
  const [[own], [map]] = [boards, read.value];
  // Our own JSON, with its regions under another key, keeps its other fields.
  if (
    boards.length === 1 &&
    read.value.length === 1 &&
    own.kind === 'json' &&
    !own.board.regions &&
    own.board.size === map.board.size
  )
    return ok([{ ...own, ...map, board: withRegions(own.board, map.board.regions) }]);
  const [found, known] = [read.value, boards].map((each) => each.filter(({ board }) => board.regions).length);
  return found > known && found >= boards.filter(({ kind }) => kind === 'json').length ? read : null;
}

function* readUnfenced(original: string, options: ReadOptions): Work<Read> {
  const { from } = options;
  const text = original.length > LONGEST_REWRITTEN ? original : withCodesJoined(withPlainMaps(original));
  const finders = Object.entries(EMBEDDED).flatMap(([format, find]) =>
    mayBe(options, format as Format) ? find : [],
  );
  const usual = from === 'svg' ? null : yield* readWith(text, finders, options);
  const read =
    (yield* readAsSource(original, usual, options)) ??
    (usual?.ok ? usual : (readInSentence(text, options) ?? usual));
  if (read) return read;
  const rest = text.trim();
  if (from) return fail({ kind: 'not-in-format', text: excerpt(rest), format: from });
  // A text that says nothing else, such as "N = 8" or "8×8", is an empty board.
  const size = /^[^\d\n]{0,14}(\d+)(?: ?\D ?\1)?[^\d\n]{0,14}$/.test(rest) && statedSize([rest])?.size;
  if (typeof size === 'number') return sizeFailure(size) ?? plainReading(ok(emptyBoard(size)), 'size');
  return fail({ kind: 'no-board', text: excerpt(rest) });
}

/** Where there are code fences, the boards are within them. */
export function* readText(text: string, options: ReadOptions): Work<Read> {
  if (!text.includes('`') && !text.includes('~~~')) return yield* readUnfenced(text, options);
  const parts = text.split(/^[ \t]{0,8}(?:```|~~~)[\w-]{0,20} ?$/m);
  // A share code or a link outside the fences is a board too.
  const isAround = (part: string, index: number): boolean =>
    index % 2 === 0 && !/QS\d-|starbattle\//i.test(part);
  if (parts.length < 3) return yield* readUnfenced(parts.join('\n').replaceAll('`', ''), options);
  const read = yield* readUnfenced(parts.filter((part, index) => !isAround(part, index)).join('\n'), options);
  const [above, ...below] = parts.map((part, index) => (isAround(part, index) ? part.split('\n') : []));
  return read.ok ? ok(withSkipped(read.value, above, below.flat())) : read;
}
