import { emptyBoard } from '../../board/puzzle';
import { parseSquareName, squareAt } from '../../board/square';
import { markOf } from '../../formats/grid';
import { excerpt, sizeFailure } from '../../formats/reading';
import { extent, FIRST_Q_COLUMN, settlesSize, SMALLEST_FULL_BOARD } from '../../formats/squares';
import { fail, ok } from '../../util/result';
import { baseQuestion } from './lists';
import { cellsOf } from './passages';
import { mayBe, type Read, type ReadOptions } from './reading';

type Pair = [row: number, column: number];

const CHESSBOARD = 8;

/** `labels` name the queens as the text wrote them. */
function readQueens(pairs: Pair[], labels: string[], kind: 'pairs' | 'squares', given?: number): Read {
  const stated = given ?? (settlesSize(pairs) ? pairs.length : undefined);
  const size = stated ?? Math.max(extent(pairs), CHESSBOARD);
  const failure = sizeFailure(size);
  if (failure) return failure;
  const stray = pairs.findIndex((pair) => pair.some((place) => place < 0 || place >= size));
  if (stray >= 0) return fail({ kind: 'off-board', text: excerpt(labels[stray]), size });
  const queens = [...new Set(pairs.map((pair) => squareAt(size, ...pair)))];
  const notes = stated ? [] : [{ kind: 'size-assumed', size } as const];
  return ok([{ board: { ...emptyBoard(size), queens }, kind, used: { size }, notes }]);
}

/** Row-column pairs, as in "(0, 3), (1, 7)". */
export function readPairs(rows: readonly string[][], options: ReadOptions): Read {
  const labels = rows.map((row) => `(${row.join(', ')})`);
  const stray = rows.findIndex(
    (row) => row.length !== 2 || !row.every((cell) => /^\d{1,15}(?:\.0*)?$/.test(cell)),
  );
  if (stray >= 0) return fail({ kind: 'not-a-pair', entry: stray + 1, text: excerpt(labels[stray]) });
  const numbers = rows.map((row) => row.map((cell) => parseInt(cell)) as Pair);
  const reachesTop =
    extent(numbers) - 1 === (options.size ?? (rows.length < SMALLEST_FULL_BOARD ? CHESSBOARD : rows.length));
  const settled = options.base ?? (numbers.some((pair) => pair.includes(0)) ? 0 : reachesTop ? 1 : null);
  const base = settled ?? 0;
  const axis = options.axis ?? 'rows';
  const pairs = numbers.map(([a, b]): Pair =>
    axis === 'rows' ? [a - base, b - base] : [b - base, a - base],
  );
  const read = readQueens(pairs, labels, 'pairs', options.size);
  if (!read.ok) return read;
  const [reading] = read.value;
  return ok([{ ...reading, used: { ...reading.used, base, axis }, question: baseQuestion(settled) }]);
}

/** Square names, as in "d1 h2" or "1. Qd1 2. Qh2". Null if most of the words are none. */
export function readSquareNames(lines: string[], options: ReadOptions): Read | null {
  const text = lines.join(' ');
  if (!mayBe(options, 'squares') || !/^[^a-z]{0,40}[a-z]{1,6}\d/i.test(text)) return null;
  // Q1 and Q2 among blanks are the queens of a grid.
  if (lines.length > 1 && 2 * cellsOf(lines[0]).filter(markOf).length > Math.max(lines.length, 4))
    return null;
  const tokens = text.split(/[\s,;|/()[\]{}"'-]+/).filter((token) => !/^(?:\d+\.|and|\.|)$/i.test(token));
  const names = tokens.map((token) => token.replace(/^[♕♛]|\.$/g, ''));
  // "Qd4" is a queen on d4. Columns from "qa" on would have one of "pa" to "pz" before them.
  const hasPieceLetters =
    !names.some((name) => /^p[a-z]\d/i.test(name)) && (options.size ?? 0) < FIRST_Q_COLUMN;
  const pairs = names.map((name) =>
    parseSquareName(hasPieceLetters ? name.replace(/^q(?=[a-z]{1,2}\d)/i, '') : name),
  );
  if (pairs.filter(Boolean).length * 2 <= pairs.length) return null;
  // A table of region labels such as R1 and R2 repeats them, and a list of squares does not.
  if (lines.length > 1 && tokens.length >= 2 * new Set(tokens).size) return null;
  const stray = pairs.indexOf(null);
  if (stray >= 0) return fail({ kind: 'not-a-square', text: excerpt(tokens[stray]) });
  const piece = names.find((name) => /^[KRBN][a-h][1-8]$/.test(name));
  if (piece) return fail({ kind: 'other-piece', text: piece });
  return readQueens(pairs as Pair[], tokens, 'squares', options.size);
}
