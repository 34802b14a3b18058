import { allQueens, emptyBoard, type Board } from '../board/puzzle';
import { squareAt } from '../board/square';
import { LIMITS } from '../util/limits';
import { sum } from '../util/lists';
import { fail, ok } from '../util/result';
import type { Parsed } from './problems';
import { sizeFailure } from './reading';
import { rowsOf, type Writer } from './writing';

/** The first field of a FEN, of any size. */
export function readFen(placement: string): Parsed<Board> {
  const ranks = placement.split('/', LIMITS.gridSize + 1);
  const size = ranks.length;
  const failure = sizeFailure(size, LIMITS.gridSize);
  if (failure) return failure;
  const board = emptyBoard(size);
  for (const [index, rank] of ranks.entries()) {
    // FEN starts with the last rank.
    const row = size - 1 - index;
    const piece = /[^\dq]/i.exec(rank);
    if (piece) return fail({ kind: 'other-piece', text: piece[0] });
    // Below size 10, "11" can only mean two empty squares.
    const gaps = rank
      .split(/q/i, size + 2)
      .map((run) => (size < 10 ? sum([...run.slice(0, 99)].map(Number)) : Number(run)));
    const length = sum(gaps) + gaps.length - 1;
    if (length !== size) return fail({ kind: 'uneven-rank', row: row + 1, length, usual: size });
    let column = -1;
    for (const gap of gaps.slice(0, -1)) board.queens.push(squareAt(size, row, (column += gap + 1)));
  }
  board.queens.reverse();
  return ok(board);
}

export const fenWriter: Writer = {
  extension: 'fen',
  rules: ['classic'],
  holds: ['queens'],
  maxSize: LIMITS.gridSize,
  write(board) {
    if (board.size === 1) return fail({ kind: 'too-small' });
    const queens = new Set(allQueens(board));
    const ranks = rowsOf(board.size, (square) => (queens.has(square) ? 'Q' : '.')).reverse();
    return ok(ranks.map((rank) => rank.join('').replace(/\.+/g, (run) => String(run.length))).join('/'));
  },
};
