import { lowestBitIndex, withoutLowestBit } from '../../util/bits';
import { attackMasksOf, reachOf } from '../../board/attacks';
import type { Puzzle } from '../../board/puzzle';
import { queenTotal, ruleOf, starsOf, type Shape } from '../../board/rules';
import { columnOf, rowOf, type Square } from '../../board/square';
import { unitCount, type Unit } from '../../board/units';
import { squaresIn, type Patch } from './patch';

function filled(length: number, value: number): number[] {
  return new Array<number>(length).fill(value);
}

/** What a solver who never guesses knows: which squares are free, as one word of bits for each row. */
export class Knowledge {
  readonly size: number;
  readonly unitKindCount: number;
  readonly free: Patch;
  /** How many more queens each unit takes. */
  readonly needs: number[];
  readonly queens: Square[];

  private readonly reach: number;
  private readonly attackMasks: Int32Array;
  private readonly counts: number[];
  private readonly spans: number[];
  private isCounted = false;

  private constructor(
    readonly shape: Shape,
    /** For each region, its squares in each row. */
    private readonly regionRows: Int32Array,
    original?: Knowledge,
  ) {
    this.size = shape.size;
    this.unitKindCount = ruleOf(shape).unitKinds.length;
    this.reach = original?.reach ?? reachOf(shape);
    this.attackMasks = original?.attackMasks ?? attackMasksOf(shape);
    // Plain arrays are the quickest to make, and generators build thousands of these a second.
    this.free = original?.free.slice() ?? filled(this.size, (1 << this.size) - 1);
    this.needs = original?.needs.slice() ?? filled(unitCount(shape), starsOf(shape));
    this.queens = original?.queens.slice() ?? [];
    this.counts = original?.counts.slice() ?? filled(3 * this.size, 0);
    this.spans = original?.spans.slice() ?? filled(9 * this.size, 0);
    this.isCounted = original?.isCounted ?? false;
  }

  static of(puzzle: Puzzle): Knowledge {
    const { rule, size, regions, stars } = puzzle;
    const regionRows = new Int32Array(regions ? size * size : 0);
    for (let row = 0; regions && row < size; row++) {
      for (let column = 0; column < size; column++)
        regionRows[regions[row * size + column] * size + row] |= 1 << column;
    }
    const knowledge = new Knowledge({ rule, size, regions, stars }, regionRows);
    knowledge.cross(puzzle.blocked);
    for (const given of puzzle.givens) knowledge.place(given);
    return knowledge;
  }

  copy(): Knowledge {
    return new Knowledge(this.shape, this.regionRows, this);
  }

  get isSolved(): boolean {
    return this.queens.length === queenTotal(this.shape);
  }

  /** With one queen to a unit: writes the free squares that every free square of this one attacks, and says if there are any. */
  attackedByAll(unit: Unit, common: Patch): boolean {
    const { size, free } = this;
    let liveRows = 0;
    for (let row = 0; row < size; row++) {
      common[row] = free[row] & ~this.squaresOf(unit, row);
      if (common[row]) liveRows |= 1 << row;
    }
    for (let rows = this.rowsOf(unit); rows; rows = withoutLowestBit(rows)) {
      const queenRow = lowestBitIndex(rows);
      for (let own = free[queenRow] & this.squaresOf(unit, queenRow); own; own = withoutLowestBit(own)) {
        for (let rest = liveRows; rest; rest = withoutLowestBit(rest)) {
          const row = lowestBitIndex(rest);
          common[row] &= this.attacksIn(row, queenRow, lowestBitIndex(own));
          if (!common[row]) liveRows ^= 1 << row;
        }
        if (!liveRows) return false;
      }
    }
    return true;
  }

  place(square: Square): void {
    const { size, needs } = this;
    this.strike(square, this.free);
    needs[rowOf(size, square)]--;
    needs[size + columnOf(size, square)]--;
    if (this.shape.regions) needs[2 * size + this.shape.regions[square]]--;
    this.queens.push(square);
    this.isCounted = false;
  }

  /** Takes from a patch what a queen on this square would rule out: its own square, those it attacks, and each unit it fills. */
  strike(square: Square, patch: Patch): void {
    const { size, needs, reach, attackMasks, regionRows } = this;
    const queenRow = rowOf(size, square);
    const column = square - queenRow * size;
    const queen = 1 << column;
    patch[queenRow] &= needs[queenRow] === 1 ? 0 : ~queen;
    const last = Math.min(size - 1, queenRow + reach);
    for (let row = Math.max(0, queenRow - reach); row <= last; row++)
      patch[row] &= ~attackMasks[Math.abs(row - queenRow) * size + column];
    if (needs[size + column] === 1) for (let row = 0; row < size; row++) patch[row] &= ~queen;
    const region = this.shape.regions?.[square];
    if (region === undefined || needs[2 * size + region] !== 1) return;
    for (let row = 0; row < size; row++) patch[row] &= ~regionRows[region * size + row];
  }

  cross(squares: readonly Square[]): void {
    for (const square of squares) this.free[rowOf(this.size, square)] &= ~(1 << (square % this.size));
    this.isCounted = false;
  }

  freeSquares(): Square[] {
    return squaresIn(this.free);
  }

  /** The free squares of a unit. */
  patchOf(unit: Unit): Patch {
    const patch = this.free.slice();
    for (let row = 0; row < this.size; row++) patch[row] &= this.squaresOf(unit, row);
    return patch;
  }

  freeIn(unit: Unit): Square[] {
    return squaresIn(this.patchOf(unit));
  }

  freeCount(unit: Unit): number {
    if (!this.isCounted) this.recount();
    return this.counts[unit];
  }

  /** The units of a kind that this unit's free squares lie in, as bits. */
  span(unit: Unit, kind: number): number {
    if (!this.isCounted) this.recount();
    return this.spans[3 * unit + kind];
  }

  /** A unit that has fewer free squares than it needs queens, or -1. */
  deadUnit(): Unit {
    const { needs } = this;
    for (let unit = 0; unit < needs.length; unit++) if (this.freeCount(unit) < needs[unit]) return unit;
    return -1;
  }

  /** The first of the units that need a queen and have the fewest squares to spare, or -1 if none needs one. */
  tightestUnit(): Unit {
    const spare = this.needs.map((needed, unit) => (needed > 0 ? this.freeCount(unit) - needed : Infinity));
    const fewest = Math.min(...spare);
    return fewest === Infinity ? -1 : spare.indexOf(fewest);
  }

  /** The squares of a row that the only queen of its units takes away, its own among them. */
  private attacksIn(row: number, queenRow: number, column: number): number {
    const { size } = this;
    const { regions } = this.shape;
    const distance = Math.abs(row - queenRow);
    if (distance === 0) return -1;
    const region = regions ? this.regionRows[regions[queenRow * size + column] * size + row] : 0;
    return (1 << column) | this.attackMasks[distance * size + column] | region;
  }

  /** The squares of a unit in one row, free or not. */
  private squaresOf(unit: Unit, row: number): number {
    const { size } = this;
    if (unit < size) return unit === row ? -1 : 0;
    return unit < 2 * size ? 1 << (unit - size) : this.regionRows[(unit - 2 * size) * size + row];
  }

  private rowsOf(unit: Unit): number {
    return unit < this.size ? 1 << unit : this.span(unit, 0);
  }

  private recount(): void {
    const { size, counts, spans } = this;
    const { regions } = this.shape;
    // On arrays this short, a loop is quicker than `fill`.
    for (let unit = size; unit < counts.length; unit++)
      counts[unit] = spans[3 * unit] = spans[3 * unit + 1] = spans[3 * unit + 2] = 0;
    for (let row = 0; row < size; row++) {
      let squares = 0;
      let regionsMet = 0;
      for (let rest = this.free[row]; rest; rest = withoutLowestBit(rest)) {
        const column = lowestBitIndex(rest);
        squares++;
        counts[size + column]++;
        spans[3 * (size + column)] |= 1 << row;
        if (!regions) continue;
        const region = regions[row * size + column];
        counts[2 * size + region]++;
        regionsMet |= 1 << region;
        spans[3 * (size + column) + 2] |= 1 << region;
        spans[3 * (2 * size + region)] |= 1 << row;
        spans[3 * (2 * size + region) + 1] |= 1 << column;
      }
      counts[row] = squares;
      spans[3 * row + 1] = this.free[row];
      spans[3 * row + 2] = regionsMet;
    }
    this.isCounted = true;
  }
}
