import { Occupancy } from '../../board/occupancy';
import type { Work } from '../work';
import { borderQueens, type Border } from './borders';

/** Subtrees this shallow are searched without a pause. */
const ROWS_WITHOUT_PAUSE = 10;

/** Counts the solutions with this border that a half turn (2 turns) or a quarter turn (4) leaves unchanged. */
export function* countSymmetric(size: number, border: Border, turns: 2 | 4): Work<number> {
  const last = size - 1;
  const occupancy = new Occupancy({ rule: 'classic', size, regions: null });
  const hasQueen = new Uint8Array(size);
  const mark = (row: number, column: number, by: 1 | -1): void => {
    occupancy.change(row, column, by);
    hasQueen[row] += by;
  };

  /** Places a queen and its turned images, counts what follows, and takes them back. */
  function* placeOrbit(row: number, column: number, queens: number, rowsLeft: number): Work<number> {
    if (queens === 0) return yield* fillRows(rowsLeft);
    if (!occupancy.isClear(row, column)) return 0;
    mark(row, column, 1);
    const total = yield* placeOrbit(
      turns === 2 ? last - row : column,
      last - (turns === 2 ? column : row),
      queens - 1,
      rowsLeft - 1,
    );
    mark(row, column, -1);
    return total;
  }

  function* fillRows(rowsLeft: number): Work<number> {
    if (rowsLeft === 0) return 1;
    if (rowsLeft > ROWS_WITHOUT_PAUSE) yield;
    const row = hasQueen.indexOf(0);
    let total = 0;
    for (let column = 1; column < last; column++) {
      if (!occupancy.isClear(row, column)) continue;
      const isCentre = 2 * row === last && 2 * column === last;
      total += yield* placeOrbit(row, column, isCentre ? 1 : turns, rowsLeft);
    }
    return total;
  }

  // A symmetric border has no corner queen, so these are four different queens.
  for (const [row, column] of borderQueens(size, border)) mark(row, column, 1);
  return yield* fillRows(size - 4);
}
