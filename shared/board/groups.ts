import { ruleOf, type Shape } from './rules';
import type { Attack } from './rules/geometry';
import { unitCount } from './units';

/** A rule as the solvers see it: numbered sets of squares. The units come first. Any other holds one queen at most. */
export class Groups {
  readonly count: number;
  readonly perSquare: number;
  private readonly size: number;
  private readonly regions: number[] | null;
  private readonly attacks: readonly Attack[];
  /** The number of each attack's first group. */
  private readonly firstGroups: number[] = [];

  constructor(shape: Shape) {
    const { attacks, unitKinds } = ruleOf(shape);
    this.size = shape.size;
    this.regions = shape.regions;
    this.attacks = attacks;
    this.count = unitCount(shape);
    this.perSquare = unitKinds.length;
    for (const attack of attacks) {
      this.firstGroups.push(this.count);
      this.count += attack.groupCount(shape.size);
      this.perSquare += attack.groupsPerSquare;
    }
  }

  /** Writes the groups of a square, its units first, into `target` from `at` on. */
  write(row: number, column: number, target: Int32Array, at = 0): void {
    const { size, regions, attacks, firstGroups } = this;
    target[at++] = row;
    target[at++] = size + column;
    if (regions) target[at++] = 2 * size + regions[row * size + column];
    for (let index = 0; index < attacks.length; at += attacks[index++].groupsPerSquare)
      attacks[index].writeGroups(size, row, column, firstGroups[index], target, at);
  }
}
