import { findConflicts } from '../../board/conflicts';
import type { Puzzle } from '../../board/puzzle';
import { columnsOf, squareAt } from '../../board/square';
import { range } from '../../util/lists';
import { pick, type Random } from '../../util/random';

/** A queen's move within its row. */
export interface RowMove {
  row: number;
  from: number;
  to: number;
}

/** Where local search may put each row's queen: on its given, or else on any square that is not blocked. */
export class OpenColumns {
  readonly columns: number[][];
  /** The rows whose queen has somewhere else to go. */
  readonly movableRows: number[];
  /** False when the givens clash, or a row has no square for its queen. */
  readonly canStart: boolean;

  constructor(puzzle: Puzzle) {
    const { size, givens } = puzzle;
    const blocked = new Set(puzzle.blocked);
    this.columns = columnsOf(size, givens).map((given, row) =>
      (given < 0 ? range(size) : [given]).filter((column) => !blocked.has(squareAt(size, row, column))),
    );
    this.movableRows = range(size).filter((row) => this.columns[row].length > 1);
    this.canStart =
      this.columns.every((columns) => columns.length > 0) && findConflicts(puzzle, givens, 1).length === 0;
  }

  randomColumns(random: Random): number[] {
    return this.columns.map((columns) => pick(columns, random));
  }

  /** There must be a movable row. */
  randomMove(columns: readonly number[], random: Random): RowMove {
    const row = pick(this.movableRows, random);
    const open = this.columns[row];
    // The last column stands in for the queen's own, so that each other one is as likely.
    const drawn = open[random(open.length - 1)];
    return { row, from: columns[row], to: drawn === columns[row] ? open[open.length - 1] : drawn };
  }
}

/** At most one queen in each row. Counting the queens on each line gives the h of any move in constant time. */
export class RowQueens {
  /** h: the pairs of queens that attack each other, whatever stands between them. */
  conflicts = 0;
  private readonly lines: Int32Array;

  /** `columns` has -1 for a row without a queen, and is changed in place. */
  constructor(readonly columns: number[]) {
    this.lines = new Int32Array(5 * columns.length);
    columns.forEach((column, row) => column >= 0 && this.put(row, column));
  }

  /** The queens on a square's column and diagonals. A queen on the square itself counts three times. */
  attackers(row: number, column: number): number {
    const { lines } = this;
    const size = this.columns.length;
    return lines[column] + lines[size + row + column] + lines[4 * size + row - column];
  }

  /** The h after the row's queen has moved to another column. */
  conflictsAfter(row: number, to: number): number {
    return this.conflicts - (this.attackers(row, this.columns[row]) - 3) + this.attackers(row, to);
  }

  make({ row, to }: RowMove): void {
    this.lift(row);
    this.put(row, to);
  }

  put(row: number, column: number): void {
    this.conflicts += this.attackers(row, column);
    this.count(row, column, 1);
    this.columns[row] = column;
  }

  lift(row: number): void {
    const column = this.columns[row];
    if (column < 0) return;
    this.count(row, column, -1);
    this.conflicts -= this.attackers(row, column);
    this.columns[row] = -1;
  }

  private count(row: number, column: number, by: 1 | -1): void {
    const size = this.columns.length;
    this.lines[column] += by;
    this.lines[size + row + column] += by;
    this.lines[4 * size + row - column] += by;
  }
}
