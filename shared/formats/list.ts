import { allQueens, emptyBoard, type Board } from '../board/puzzle';
import { columnsOf, squareAt } from '../board/square';
import { stateText } from '../solvers/textbook/trace-text';
import { fail, ok } from '../util/result';
import type { Parsed } from './problems';
import { excerpt, sizeFailure } from './reading';
import type { Writer, Written } from './writing';

const NO_QUEEN = /^(?:-1(?:\.0*)?|[-_.?x*]?|none|null|nil|nan|n\/?a|undefined)$/i;
const WHOLE_NUMBER = /^\+?\d{1,15}(?:\.0*)?$/;

/** The number in an entry: -1 for a row with no queen, and Infinity for anything else. */
export function entryValue(entry: string): number {
  return WHOLE_NUMBER.test(entry) ? parseInt(entry) : NO_QUEEN.test(entry) ? -1 : Infinity;
}

/** One column for each of the first rows. Counting from 0, the size means "no queen"; from 1, 0 does. */
export function readColumns(entries: readonly string[], size = entries.length, base = 0): Parsed<Board> {
  const failure = sizeFailure(size);
  if (failure) return failure;
  const board = emptyBoard(size);
  for (const [row, entry] of entries.entries()) {
    const column = entryValue(entry) - base;
    if (column + base > size)
      return fail({ kind: 'not-a-column', entry: row + 1, text: excerpt(entry), size });
    if (column >= 0 && column < size) board.queens.push(squareAt(size, row, column));
  }
  return ok(board);
}

/** The first n entries of q are queens. */
export function readState(q: readonly string[], n: number): Parsed<Board> {
  if (n > q.length || q.slice(0, n).some((column) => Number(column) === q.length))
    return fail({ kind: 'unfilled-state', n });
  return readColumns(q.slice(0, n), q.length);
}

function listWriter(format: (columns: number[], base: 0 | 1) => Written): Writer {
  return {
    rules: ['classic'],
    holds: ['queens'],
    hasBase: true,
    write(board, base) {
      const queens = allQueens(board);
      const columns = columnsOf(board.size, queens);
      const isOnePerRow = columns.filter((column) => column >= 0).length === queens.length;
      return isOnePerRow ? format(columns, base) : fail({ kind: 'two-in-a-row' });
    },
  };
}

export const columnsWriter = listWriter((columns, base) =>
  ok(`[${columns.map((column) => (column < 0 ? -1 : column + base)).join(', ')}]`),
);

export const digitsWriter = listWriter((columns, base) =>
  columns.length < 4 || columns.length + base > 10 || columns.includes(-1)
    ? fail({ kind: 'needs-full-board', limit: 10 - base })
    : ok(columns.map((column) => column + base).join('')),
);

export const stateWriter: Writer = {
  ...listWriter((columns) => {
    const n = columns.filter((column) => column >= 0).length;
    if (columns.slice(0, n).includes(-1)) return fail({ kind: 'gap-in-rows' });
    return ok(stateText({ q: columns.map((column) => (column < 0 ? columns.length : column)), n }));
  }),
  hasBase: false,
  maxSize: 10_000,
};
