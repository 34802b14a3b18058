import { allQueens } from '../board/puzzle';
import { columnOf, rowOf, squareName, type Square } from '../board/square';
import { ascending } from '../util/lists';
import { fail, ok } from '../util/result';
import { pairOf, type Writer } from './writing';

/** Fewer squares than this are a start on a larger board, however snugly they fit a corner. */
export const SMALLEST_FULL_BOARD = 4;
/** From about here on, a column's name may start with q, as in "qa1". */
export const FIRST_Q_COLUMN = 26 * 17;

/** The size of the smallest board that holds these rows and columns. */
export function extent(pairs: readonly [number, number][]): number {
  return pairs.reduce((most, [row, column]) => Math.max(most, row + 1, column + 1), 0);
}

/** Squares do not say how large their board is, unless there are as many as it has rows. */
export function settlesSize(pairs: readonly [number, number][]): boolean {
  return extent(pairs) === pairs.length && pairs.length >= SMALLEST_FULL_BOARD;
}

/** The size is written above the queens unless they settle it. */
function queensWriter(format: (size: number, queens: Square[], base: 0 | 1) => string): Writer {
  return {
    rules: ['classic'],
    holds: ['queens'],
    write(board, base) {
      const { size } = board;
      const queens = allQueens(board).sort(ascending);
      if (queens.length === 0) return fail({ kind: 'no-queens' });
      const isEvident = settlesSize(queens.map((queen) => pairOf(size, queen))) && queens.length === size;
      return ok((isEvident && size < FIRST_Q_COLUMN ? '' : `N = ${size}\n`) + format(size, queens, base));
    },
  };
}

export const squaresWriter = queensWriter((size, queens) =>
  queens.map((queen) => squareName(size, queen)).join(' '),
);

export const pairsWriter: Writer = {
  ...queensWriter((size, queens, base) =>
    queens.map((queen) => `(${rowOf(size, queen) + base}, ${columnOf(size, queen) + base})`).join(', '),
  ),
  hasBase: true,
};
