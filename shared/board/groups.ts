import type { Shape } from './rules';
import { unitCount } from './units';

/**
 * The rules in the form that solvers want. A group holds at most one queen, and two squares are
 * neighbours exactly when they share a group. The units come first. Then come the diagonals or,
 * under the regions rule, the 2×2 blocks, which is what "no two touch" amounts to.
 */
export function groupCount(shape: Shape): number {
  const { size } = shape;
  return unitCount(shape) + (shape.regions ? (size + 1) ** 2 : 4 * size);
}

export function groupsPerSquare(shape: Shape): number {
  return shape.regions ? 7 : 4;
}

/** Writes the groups of a square, its units first, into `target` from `at` on. */
export function writeGroups(shape: Shape, row: number, column: number, target: Int32Array, at = 0): void {
  const { size, regions } = shape;
  target[at] = row;
  target[at + 1] = size + column;
  if (regions) {
    const block = 3 * size + row * (size + 1) + column;
    target[at + 2] = 2 * size + regions[row * size + column];
    target[at + 3] = block;
    target[at + 4] = block + 1;
    target[at + 5] = block + size + 1;
    target[at + 6] = block + size + 2;
  } else {
    target[at + 2] = 2 * size + row + column;
    target[at + 3] = 5 * size + row - column;
  }
}

/** How many queens stand in each group, which answers "is this square attacked?" in constant time. */
export class Occupancy {
  private readonly queens: Int32Array;
  private readonly groups: Int32Array;

  constructor(private readonly shape: Shape) {
    this.queens = new Int32Array(groupCount(shape));
    this.groups = new Int32Array(groupsPerSquare(shape));
  }

  change(row: number, column: number, by: 1 | -1): void {
    writeGroups(this.shape, row, column, this.groups);
    for (const group of this.groups) this.queens[group] += by;
  }

  /** True when no queen stands on the square or attacks it. */
  isClear(row: number, column: number): boolean {
    const { groups, queens } = this;
    writeGroups(this.shape, row, column, groups);
    for (let at = 0; at < groups.length; at++) if (queens[groups[at]]) return false;
    return true;
  }
}
