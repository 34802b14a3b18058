import { Groups } from './groups';
import type { Shape } from './rules';

/** How many queens stand in each group, which answers "is this square attacked?" in constant time. */
export class Occupancy {
  private readonly groups: Groups;
  private readonly queens: Int32Array;
  /** The groups of the square last asked about. */
  readonly lastGroups: Int32Array;

  constructor(shape: Shape) {
    this.groups = new Groups(shape);
    this.queens = new Int32Array(this.groups.count);
    this.lastGroups = new Int32Array(this.groups.perSquare);
  }

  change(row: number, column: number, by: 1 | -1): void {
    this.groups.write(row, column, this.lastGroups);
    for (const group of this.lastGroups) this.queens[group] += by;
  }

  /** True when no queen stands on the square or attacks it. */
  isClear(row: number, column: number): boolean {
    const { lastGroups, queens } = this;
    this.groups.write(row, column, lastGroups);
    for (let at = 0; at < lastGroups.length; at++) if (queens[lastGroups[at]]) return false;
    return true;
  }
}
