import { allQueens } from '../board/puzzle';
import type { Square } from '../board/square';
import { LIMITS } from '../util/limits';
import { fail, ok } from '../util/result';
import { pairOf, rowsOf, type Writer } from './writing';

export type Mark = 'queen' | 'empty' | 'blocked' | 'x' | 'star';

/** Windows-1252's dots and dashes all decode to U+FFFD. */
const SYMBOLS: Record<Mark, string[]> = {
  queen: 'q 1 ♛ ♕ 👑 👸 true queen'.split(' '),
  empty: ['', ...'. 0 - _ · • ∙ ⋅ o □ ○ ▢ ◻ ⬜ ░ + ~ -- .. __ false none null \ufffd'.split(' ')],
  blocked: '# █ ■ ◼ ⬛ ▪ ▓ ▒ ##'.split(' '),
  x: 'x × ✕ ✗ ❌ ✖'.split(' '),
  star: '* ★ ☆ ⭐ @ ●'.split(' '),
};
const MARKS = new Map(
  Object.entries(SYMBOLS).flatMap(([mark, symbols]) => symbols.map((symbol) => [symbol, mark as Mark])),
);

export function markOf(cell: string): Mark | undefined {
  return MARKS.get(cell) ?? MARKS.get(cell.toLowerCase().replace(/(?<=\d)\.0*$/, ''));
}

/** Whether these squares are exactly the dark or the light ones, apart from those under queens. */
export function isChequer(size: number, squares: Square[], empties: Square[]): boolean {
  const shade = (square: Square): number => (Math.floor(square / size) + (square % size)) % 2;
  const isPattern = squares.every((square) => shade(square) === shade(squares[0]));
  return (
    isPattern &&
    squares.length > size &&
    empties.length > size &&
    empties.every((square) => shade(square) !== shade(squares[0]))
  );
}

/** Whether the squares lie as the queens of an answer do: as many in every row and column, and none touching. */
export function isPlacement(size: number, squares: readonly Square[]): boolean {
  if (size < 4 || squares.length === 0 || squares.length % size) return false;
  const taken = new Set(squares);
  const room = [0, 1].map(() => new Array<number>(size).fill(squares.length / size));
  return squares.every((square) => {
    const [row, column] = pairOf(size, square);
    const touching = [size, ...(column > 0 ? [size - 1] : []), ...(column < size - 1 ? [1, size + 1] : [])];
    return room[0][row]-- > 0 && room[1][column]-- > 0 && !touching.some((step) => taken.has(square + step));
  });
}

/** Whether the blocked mark can only be the board's background: its dark squares, or all that the queens leave. */
export function isBackground(
  size: number,
  blocked: Square[],
  empties: Square[],
  others: Square[] = [],
): boolean {
  const isOnlyBlank =
    blocked.length > 0 && blocked.length < size ** 2 && empties.length + others.length === 0;
  return isOnlyBlank || isChequer(size, blocked, empties);
}

function gridWriter([queen, empty, blocked]: string[], separator: string, extension?: string): Writer {
  return {
    extension,
    rules: ['classic'],
    holds: blocked ? ['queens', 'blocked'] : ['queens'],
    maxSize: LIMITS.gridSize,
    write(board) {
      const queens = new Set(allQueens(board));
      const walls = new Set(board.blocked);
      const rows = rowsOf(board.size, (square) =>
        queens.has(square) ? queen : walls.has(square) ? blocked : empty,
      );
      const empties = rows.flat().flatMap((cell, square) => (cell === empty ? [square] : []));
      const isAmbiguous =
        board.blocked.some((square) => queens.has(square)) ||
        isBackground(board.size, board.blocked, empties) ||
        (queens.size === 0 && isPlacement(board.size, board.blocked));
      if (isAmbiguous) return fail({ kind: 'ambiguous-blocked' });
      return ok(rows.map((row) => row.join(separator)).join('\n'));
    },
  };
}

export const matrixWriter = gridWriter(['1', '0'], ' ');
export const textGridWriter = gridWriter(['Q', '.', '#'], '');
export const glyphsWriter = gridWriter(['♛', '·', '#'], ' ');
export const csvWriter = gridWriter(['1', '0', '#'], ',', 'csv');
export const tsvWriter = gridWriter(['1', '0', '#'], '\t', 'tsv');
