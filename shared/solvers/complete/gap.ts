import { columnOf, rowOf } from '../../board/square';
import type { Candidates } from './candidates';

/** A narrower gap leaves the number of queens on each side too free to be worth deciding first. */
const LEAST_WIDTH = 3;
/** Of the free squares, each side has at least this share. */
const LEAST_SHARE = 0.1;

/**
 * A long opening takes a run of adjacent diagonals, which cuts the free squares in two. Fractions of queens can
 * put 11½ on one side where neither 11 nor 12 fits well, so searches decide that number first.
 * Gives 1 for each candidate beyond the widest such gap, or null if there is none.
 */
export function beyondGap({ squares, puzzle: { size } }: Candidates): Uint8Array | null {
  let widest = LEAST_WIDTH - 1;
  let isBeyond = null;
  for (const slope of [1, -1]) {
    const diagonals = squares.map((square) => columnOf(size, square) + slope * rowOf(size, square));
    const sorted = diagonals.toSorted();
    const margin = Math.ceil(LEAST_SHARE * sorted.length);
    for (let at = margin; at < sorted.length - margin; at++) {
      const width = sorted[at] - sorted[at - 1] - 1;
      if (width <= widest) continue;
      widest = width;
      isBeyond = Uint8Array.from(diagonals, (diagonal) => Number(diagonal >= sorted[at]));
    }
  }
  return isBeyond;
}
