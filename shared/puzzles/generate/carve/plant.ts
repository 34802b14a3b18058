import { columnOf, rowOf, type Square } from '../../../board/square';
import { range } from '../../../util/lists';
import { shuffled, type Random } from '../../../util/random';
import type { Motion } from '../styles/sketch';
import type { Zone } from './zones';

/** A search that goes wrong early is slow to recover, so it gives up after this many tries for each queen. */
const PATIENCE = 12;

interface PartialSolution {
  queens: Square[];
  /** A word of bits for each row. */
  free: number[];
  /** The queens that each row, then each column, then each zone still must have. */
  needs: number[];
}

/** Whether one column, or two side by side, has room for so many queens. Any two rows hold one at most. */
function hasRoom(free: readonly number[], columns: number, queens: number): boolean {
  let left = queens;
  for (let row = 0; left > 0 && row < free.length; row++) {
    if (!(free[row] & columns)) continue;
    left--;
    row++;
  }
  return left <= 0;
}

function columnsHaveRoom({ free, needs }: PartialSolution): boolean {
  const size = free.length;
  for (let column = 0; column < size; column++) {
    const need = needs[size + column];
    if (!hasRoom(free, 1 << column, need)) return false;
    if (column > 0 && !hasRoom(free, 3 << (column - 1), need + needs[size + column - 1])) return false;
  }
  return true;
}

/**
 * A random solution that has the symmetries and gives each zone its queens, or null if none turns up soon.
 * The solvers cannot serve here, as there are no regions yet and they know nothing of symmetries.
 */
export function plant(
  { size, stars }: { size: number; stars: number },
  zones: readonly Zone[],
  symmetries: readonly Motion[],
  random: Random,
): Square[] | null {
  const units = [
    ...range(size).map((row) => range(size).map((column) => row * size + column)),
    ...range(size).map((column) => range(size).map((row) => row * size + column)),
    ...zones.map(({ squares }) => squares),
  ];
  const isExact = (unit: number): boolean => unit < 2 * size || zones[unit - 2 * size].isWhole;
  const unitsOf = range(size * size).map((): number[] => []);
  const unitRows = new Int32Array(units.length * size);
  for (const [unit, squares] of units.entries())
    for (const square of squares) {
      unitsOf[square].push(unit);
      unitRows[unit * size + rowOf(size, square)] |= 1 << columnOf(size, square);
    }
  const isFree = ({ free }: PartialSolution, square: Square): boolean =>
    (free[rowOf(size, square)] & (1 << columnOf(size, square))) !== 0;
  const cross = ({ free }: PartialSolution, square: Square): void => {
    free[rowOf(size, square)] &= ~(1 << columnOf(size, square));
  };

  const withImages = (square: Square): Square[] =>
    symmetries.length > 0 ? [...new Set([square, ...symmetries.map((images) => images[square])])] : [square];

  function withQueens({ queens, free, needs }: PartialSolution, added: Square[]): PartialSolution | null {
    const next = { queens: queens.concat(added), free: free.slice(), needs: needs.slice() };
    for (const queen of added) {
      if (!isFree(next, queen)) return null;
      const row = rowOf(size, queen);
      for (let near = Math.max(0, row - 1); near <= Math.min(size - 1, row + 1); near++)
        next.free[near] &= ~((7 << columnOf(size, queen)) >> 1);
      for (const unit of unitsOf[queen])
        if (--next.needs[unit] === 0 && isExact(unit))
          for (let each = 0; each < size; each++) next.free[each] &= ~unitRows[unit * size + each];
    }
    return columnsHaveRoom(next) ? next : null;
  }

  // Small zones first, while they have a choice; then row by row.
  const smallZones = range(units.length).filter(
    (unit) => unit >= 2 * size && units[unit].length < size * size,
  );
  const order = [...smallZones.sort((a, b) => units[a].length - units[b].length), ...range(size)];
  let triesLeft = PATIENCE * size * stars;
  function extend(here: PartialSolution): Square[] | null {
    const unit = order.find((each) => here.needs[each] > 0);
    if (unit === undefined) return here.needs.every((need) => need % stars === 0) ? here.queens : null;
    const options = units[unit].filter((square) => isFree(here, square));
    for (const square of shuffled(options, random).slice(
      0,
      Math.max(0, options.length - here.needs[unit] + 1),
    )) {
      if (triesLeft-- <= 0) return null;
      const next = withQueens(here, withImages(square));
      const found = next && extend(next);
      if (found) return found;
      cross(here, square);
    }
    return null;
  }

  return extend({
    queens: [],
    free: range(size).map(() => (1 << size) - 1),
    needs: units.map(() => stars),
  });
}
