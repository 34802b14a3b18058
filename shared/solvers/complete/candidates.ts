import { lesserOf } from '../../util/bits';
import { barredSquares } from '../../board/goals';
import { Groups } from '../../board/groups';
import { Occupancy } from '../../board/occupancy';
import type { Puzzle } from '../../board/puzzle';
import { queenTotal, ruleOf } from '../../board/rules';
import { columnOf, columnsOf, rowOf, type Square } from '../../board/square';
import { unitCount, unitsOf, type Unit } from '../../board/units';

/** A square that was free at the start, numbered in reading order. */
export type Candidate = number;

/** Enough to number the units of the largest board that exact search takes. */
const UNIT_BITS = 12;

/** The squares that can still take a queen, with a count for each unit, and a trail for undoing. */
export class Candidates {
  /** False when the givens attack each other or stand on blocked or barred squares. */
  readonly isConsistent: boolean;
  readonly squares: Int32Array;
  /** The groups of candidate c start at c × stride, its units first. */
  readonly groups: Int32Array;
  readonly stride: number;
  /** The candidates of group g are members[firstMember[g]] up to members[firstMember[g + 1]]. */
  readonly members: Int32Array;
  readonly firstMember: Int32Array;
  readonly isFree: Uint8Array;
  readonly freeCount: Int32Array;
  readonly hasQueen: Uint8Array;
  /** The queens placed so far, oldest first. */
  readonly placed: Candidate[] = [];
  readonly unitsPerSquare: number;
  /** How many queens must join the givens. */
  readonly queensNeeded: number;

  private readonly trail: Int32Array;
  private trailLength = 0;
  private readonly trailMarks: Int32Array;

  constructor(readonly puzzle: Puzzle) {
    const { size } = puzzle;
    const { count: groupCount, perSquare } = new Groups(puzzle);
    this.stride = perSquare;
    this.unitsPerSquare = ruleOf(puzzle).unitKinds.length;
    this.queensNeeded = queenTotal(puzzle) - puzzle.givens.length;
    this.hasQueen = new Uint8Array(unitCount(puzzle));
    this.freeCount = new Int32Array(unitCount(puzzle));

    const blocked = new Uint8Array(size * size);
    for (const square of [...puzzle.blocked, ...barredSquares(puzzle)]) blocked[square] = 1;
    const givens = new Occupancy(puzzle);
    this.isConsistent = true;
    for (const given of puzzle.givens) {
      if (blocked[given] || !givens.isClear(rowOf(size, given), columnOf(size, given)))
        this.isConsistent = false;
      givens.change(rowOf(size, given), columnOf(size, given), 1);
      for (const unit of unitsOf(puzzle, given)) this.hasQueen[unit] = 1;
    }

    const squares = new Int32Array(size * size);
    this.groups = new Int32Array(size * size * this.stride);
    let count = 0;
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size && !this.hasQueen[row]; column++) {
        if (blocked[row * size + column] || !givens.isClear(row, column)) continue;
        for (let at = 0; at < perSquare; at++) this.groups[count * perSquare + at] = givens.lastGroups[at];
        squares[count++] = row * size + column;
      }
    }
    this.squares = squares.subarray(0, count);
    this.isFree = new Uint8Array(count).fill(1);
    this.trail = new Int32Array(count + 1);
    this.trailMarks = new Int32Array(queenTotal(puzzle));
    this.members = new Int32Array(count * this.stride);
    this.firstMember = new Int32Array(groupCount + 1);
    this.indexMembers();
  }

  /** A counting sort of the candidates by group. */
  private indexMembers(): void {
    const { groups, members, firstMember, freeCount, stride } = this;
    for (let at = 0; at < members.length; at++) firstMember[groups[at]]++;
    freeCount.set(firstMember.subarray(0, freeCount.length));
    for (let group = 1; group < firstMember.length; group++) firstMember[group] += firstMember[group - 1];
    for (let at = members.length - 1; at >= 0; at--) members[--firstMember[groups[at]]] = (at / stride) | 0;
  }

  get queensLeft(): number {
    return this.queensNeeded - this.placed.length;
  }

  get freeSquares(): number {
    return this.squares.length - this.trailLength;
  }

  get isComplete(): boolean {
    return this.queensLeft === 0;
  }

  queens(): Square[] {
    return [...this.puzzle.givens, ...this.placed.map((candidate) => this.squares[candidate])];
  }

  columns(): number[] {
    return columnsOf(this.puzzle.size, this.queens());
  }

  free(): Int32Array {
    const { isFree } = this;
    const free = new Int32Array(this.freeSquares);
    for (let candidate = 0, count = 0; candidate < isFree.length; candidate++)
      if (isFree[candidate]) free[count++] = candidate;
    return free;
  }

  /** The first free candidate of a unit, or -1. */
  firstFree(unit: Unit): Candidate {
    for (let at = this.firstMember[unit]; at < this.firstMember[unit + 1]; at++) {
      if (this.isFree[this.members[at]]) return this.members[at];
    }
    return -1;
  }

  /** The first of the units without a queen that have the fewest free squares. */
  tightestUnit(): Unit {
    const { freeCount, hasQueen } = this;
    // One key orders by all three.
    let least = 0x7fffffff;
    for (let unit = 0; unit < freeCount.length; unit++) {
      least = lesserOf((hasQueen[unit] << 28) | (freeCount[unit] << UNIT_BITS) | unit, least);
    }
    return least & ((1 << UNIT_BITS) - 1);
  }

  /** Rules a free candidate out, until the queen placed before this call is taken back. */
  exclude(candidate: Candidate): void {
    this.trail[this.trailLength++] = candidate;
    this.setFree(this.trailLength - 1, 0);
  }

  place(queen: Candidate): void {
    const { groups, members, firstMember, isFree, stride, trail } = this;
    const mark = this.trailLength;
    let length = mark;
    for (let at = queen * stride, end = at + stride; at < end; at++) {
      for (
        let member = firstMember[groups[at]], last = firstMember[groups[at] + 1];
        member < last;
        member++
      ) {
        // Every neighbour is written to the trail, and only a free one advances it.
        const neighbour = members[member];
        trail[length] = neighbour;
        length += isFree[neighbour];
        isFree[neighbour] = 0;
      }
    }
    this.trailLength = length;
    this.setFree(mark, 0);
    this.trailMarks[this.placed.length] = mark;
    this.placed.push(queen);
    this.markUnits(queen, 1);
  }

  /** Takes the newest queen back, and frees all that was ruled out since. */
  takeBack(): Candidate {
    const queen = this.placed.pop() ?? -1;
    const mark = this.trailMarks[this.placed.length];
    this.markUnits(queen, 0);
    this.setFree(mark, 1);
    this.trailLength = mark;
    return queen;
  }

  /** Rules out, or frees, the candidates on the trail from this mark on. */
  private setFree(mark: number, free: 0 | 1): void {
    const { freeCount, groups, isFree, stride, trail, trailLength } = this;
    const change = 2 * free - 1;
    const hasRegions = this.unitsPerSquare === 3;
    for (let position = mark; position < trailLength; position++) {
      const candidate = trail[position];
      const at = candidate * stride;
      isFree[candidate] = free;
      freeCount[groups[at]] += change;
      freeCount[groups[at + 1]] += change;
      if (hasRegions) freeCount[groups[at + 2]] += change;
    }
  }

  private markUnits(queen: Candidate, hasQueen: 0 | 1): void {
    for (let kind = 0; kind < this.unitsPerSquare; kind++) {
      this.hasQueen[this.groups[queen * this.stride + kind]] = hasQueen;
    }
  }
}
