/** What two squares share, when they cannot both hold a queen. */
export type Link = 'row' | 'column' | 'region' | 'diagonal' | 'wrapped' | 'corner' | 'side' | 'knight';

/**
 * One way in which a queen attacks, beyond taking up its row, column and region. It is the same in all four
 * directions, so it is given in distances, which are never negative.
 */
export interface Attack {
  linkAt(rowsApart: number, columnsApart: number, size: number): Link | null;
  /** The most rows apart that it hits. */
  reach: number;
  /** How many squares it hits from this one. A hint ranks up to a million squares by this, so it is a formula. */
  hitCount(size: number, row: number, column: number): number;
  /** The solvers' form of it: groups of squares that all attack each other, and so hold one queen at most. */
  groupCount(size: number): number;
  groupsPerSquare: number;
  /** Writes the groups of a square into `target` from `at` on, numbering them from `first`. */
  writeGroups(size: number, row: number, column: number, first: number, target: Int32Array, at: number): void;
}

/** Along both diagonals, which either end at the edge or come back in on the opposite side. */
export function diagonals(atEdge: 'end' | 'wrap'): Attack {
  const wraps = atEdge === 'wrap';
  return {
    linkAt: (rows, columns, size) =>
      rows === columns ? 'diagonal' : wraps && rows + columns === size ? 'wrapped' : null,
    reach: Infinity,
    hitCount(size, row, column) {
      const last = size - 1;
      // At an even size, the two wrapped diagonals meet again half a board away.
      if (wraps) return 2 * last - (last % 2);
      return last + 2 * Math.min(row, column, last - row, last - column);
    },
    groupCount: (size) => 4 * size,
    groupsPerSquare: 2,
    writeGroups(size, row, column, first, target, at) {
      const rising = row + column;
      const falling = size + row - column;
      target[at] = first + (wraps ? rising % size : rising);
      target[at + 1] = first + 2 * size + (wraps ? falling % size : falling);
    },
  };
}

/** How many of the two lines at this distance from a row or column lie on the board. */
function sidesWithin(size: number, line: number, distance: number): number {
  return Number(line >= distance) + Number(line + distance < size);
}

/** The eight squares around the queen. Its groups are the 2×2 blocks, with those that overhang the edge. */
export const TOUCHING: Attack = {
  linkAt: (rows, columns) => (rows > 1 || columns > 1 ? null : rows === columns ? 'corner' : 'side'),
  reach: 1,
  hitCount: (size, row, column) => (1 + sidesWithin(size, row, 1)) * (1 + sidesWithin(size, column, 1)) - 1,
  groupCount: (size) => (size + 1) ** 2,
  groupsPerSquare: 4,
  writeGroups(size, row, column, first, target, at) {
    const block = first + row * (size + 1) + column;
    target[at] = block;
    target[at + 1] = block + 1;
    target[at + 2] = block + size + 1;
    target[at + 3] = block + size + 2;
  },
};

/** A jump of `short` squares one way and `long` the other. Its groups are the pairs of squares that a jump joins. */
export function leaps(link: Link, short: number, long: number): Attack {
  const downwards = [short, long].flatMap((rows) =>
    [1, -1].map((side) => [rows, side * (short + long - rows)]),
  );
  // A pair goes by its direction and its lower square, which may lie in a margin outside the board.
  const widthOf = (size: number): number => size + 2 * long;
  return {
    linkAt: (rows, columns) =>
      Math.min(rows, columns) === short && Math.max(rows, columns) === long ? link : null,
    reach: long,
    hitCount: (size, row, column) =>
      sidesWithin(size, row, short) * sidesWithin(size, column, long) +
      sidesWithin(size, row, long) * sidesWithin(size, column, short),
    groupCount: (size) => downwards.length * widthOf(size) ** 2,
    groupsPerSquare: 2 * downwards.length,
    writeGroups(size, row, column, first, target, at) {
      const width = widthOf(size);
      for (const [direction, [rows, columns]] of downwards.entries()) {
        const fromAbove = first + (direction * width + row) * width + long + column;
        target[at + 2 * direction] = fromAbove;
        target[at + 2 * direction + 1] = fromAbove + rows * width + columns;
      }
    },
  };
}
