import { neighboursOf } from '../board/attacks';
import { allQueens, emptyBoard, type Board, type Puzzle } from '../board/puzzle';
import { columnOf, rowOf, type Square } from '../board/square';
import { LIMITS } from '../util/limits';
import { ascending, range } from '../util/lists';
import { fail, ok } from '../util/result';
import type { Parsed } from './problems';
import { excerpt, sizeFailure } from './reading';
import { rowsOf, type Writer } from './writing';

const MAX_SIZE = LIMITS.stepperSize;
const ENTRY = String.raw`["']?(\d{1,9})["']?\s*:\s*(?:["']?(Q|-1)["']?|\[\s*\])`;
const OPENING = new RegExp(String.raw`^\s*(?:\w+\s*=\s*)?\{\s*(?=${ENTRY})`, 'i');
/** A map of -1 alone may as well give the column of each row. */
const TELLING_VALUE = /:\s*(?:["']?Q|["']-1|\[\s*\])/i;

/** `{0: '-1', 1: 'Q', 2: [], …}`: each square is blank, a queen or uncoloured. A line holds a row. */
export function colouringText(size: number, queens: readonly Square[], blanks: readonly Square[]): string {
  const [isQueen, isBlank] = [new Set(queens), new Set(blanks)];
  const entry = (square: Square): string =>
    `${square}: ${isQueen.has(square) ? "'Q'" : isBlank.has(square) ? "'-1'" : '[]'}`;
  const lines = rowsOf(size, entry).map((row) => row.join(', '));
  return `{${lines.join(',\n ')}}`;
}

/** A square's neighbours as the method lists them: diagonal, antidiagonal, row, column, and then any others. */
export function neighbourList(puzzle: Puzzle, square: Square): Square[] {
  const { size } = puzzle;
  const lineOf = (other: Square): number => {
    const down = rowOf(size, other) - rowOf(size, square);
    const across = columnOf(size, other) - columnOf(size, square);
    return [down === across, down === -across, down === 0, across === 0, true].indexOf(true);
  };
  return neighboursOf(puzzle, square).toSorted((a, b) => lineOf(a) - lineOf(b));
}

/** `{0: [9, 18, 27, …], …}`. A line holds a square. */
export function neighbourListsText(puzzle: Puzzle): string {
  const lines = range(puzzle.size ** 2).map(
    (square) => `${square}: [${neighbourList(puzzle, square).join(', ')}]`,
  );
  return `{${lines.join(',\n ')}}`;
}

/** Null when the text is no colouring. Its squares may come in any order, and blank ones become crosses. */
export function readColouring(text: string): Parsed<Board> | null {
  const opening = OPENING.exec(text);
  if (!opening || !TELLING_VALUE.test(text)) return null;
  const colours = new Map<Square, string | undefined>();
  const next = new RegExp(String.raw`${ENTRY}\s*(?:,\s*|(?=\}))`, 'iy');
  let at = (next.lastIndex = opening[0].length);
  for (let entry; (entry = next.exec(text)); at = next.lastIndex) {
    const square = Number(entry[1]);
    if (colours.has(square)) return fail({ kind: 'square-twice', square });
    if (square >= MAX_SIZE ** 2) return sizeFailure(Math.ceil(Math.sqrt(square + 1)), MAX_SIZE);
    colours.set(square, entry.at(2)?.toUpperCase());
  }
  const rest = text.slice(at).trim();
  if (rest === '') return fail({ kind: 'cut-short' });
  if (!/^\}\s*;?$/.test(rest)) return fail({ kind: 'bad-colouring', text: excerpt(rest) });
  const size = Math.ceil(Math.sqrt(Math.max(...colours.keys()) + 1));
  const missing = range(size * size).find((square) => !colours.has(square));
  if (missing !== undefined) return fail({ kind: 'square-missing', square: missing });
  const coloured = (colour: string): Square[] =>
    [...colours.keys()].filter((square) => colours.get(square) === colour).sort(ascending);
  return ok({ ...emptyBoard(size), queens: coloured('Q'), crosses: coloured('-1') });
}

export const colouringWriter: Writer = {
  rules: ['classic'],
  holds: ['queens', 'crosses'],
  maxSize: MAX_SIZE,
  write: (board) => ok(colouringText(board.size, allQueens(board), board.crosses)),
};
