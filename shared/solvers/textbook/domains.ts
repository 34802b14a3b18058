import { findConflicts } from '../../board/conflicts';
import type { Puzzle } from '../../board/puzzle';
import { areNeighbours, neighboursOf } from '../../board/attacks';
import { columnsOf, rowOf, squareAt, type Square } from '../../board/square';
import { range } from '../../util/lists';

/** Why a value is struck out: the queen of that row attacks it, or it attacks all the values of that row. */
export type StrikeCause = { kind: 'queen' | 'arc'; row: number } | { kind: 'blocked' };

/** A variable for each row, with the values that it has left. A value is named by its square. */
export class Domains {
  /** One column for each row, or -1. */
  readonly columns: number[];
  /** For each square, why it is struck out, or null. */
  readonly causes: (StrikeCause | null)[];
  /** False when the givens already break the rules. */
  readonly isConsistent: boolean;
  private readonly sizes: number[];
  private readonly trail: Square[] = [];
  /** For each queen assigned, how long the trail was before it. */
  private readonly marks: number[] = [];

  constructor(readonly puzzle: Puzzle) {
    const { size, givens, blocked } = puzzle;
    this.columns = columnsOf(size, givens);
    this.causes = new Array<StrikeCause | null>(size * size).fill(null);
    this.sizes = new Array<number>(size).fill(size);
    this.strike(blocked, { kind: 'blocked' });
    this.isConsistent =
      findConflicts(puzzle, givens, 1).length === 0 && givens.every((given) => !this.causes[given]);
    for (const given of givens) this.strikeAttackedBy(given);
  }

  openRows(): number[] {
    return [...this.columns.keys()].filter((row) => this.columns[row] < 0);
  }

  sizeOf(row: number): number {
    return this.sizes[row];
  }

  valuesOf(row: number): Square[] {
    const { size } = this.puzzle;
    return range(size)
      .map((column) => squareAt(size, row, column))
      .filter((square) => !this.causes[square]);
  }

  /** The values of the other open rows that a queen on this square would remove. */
  attackedBy(square: Square): Square[] {
    const { size } = this.puzzle;
    return neighboursOf(this.puzzle, square).filter((other) => {
      const row = rowOf(size, other);
      return !this.causes[other] && this.columns[row] < 0 && row !== rowOf(size, square);
    });
  }

  assign(row: number, column: number): void {
    this.marks.push(this.trail.length);
    this.columns[row] = column;
  }

  /** Takes back the last assignment, and gives back every value that was struck out since. */
  unassign(row: number): Square[] {
    const restored = this.trail.splice(this.marks.pop() ?? 0);
    for (const square of restored) {
      this.causes[square] = null;
      this.sizes[rowOf(this.puzzle.size, square)]++;
    }
    this.columns[row] = -1;
    return restored;
  }

  strikeAttackedBy(queen: Square): Square[] {
    return this.strike(this.attackedBy(queen), { kind: 'queen', row: rowOf(this.puzzle.size, queen) });
  }

  /** AC-3's step: strikes out the values of a row that agree with no value of the other. */
  revise(row: number, other: number): Square[] {
    const supports = this.valuesOf(other);
    const unsupported = this.valuesOf(row).filter((value) =>
      supports.every((support) => areNeighbours(this.puzzle, value, support)),
    );
    return this.strike(unsupported, { kind: 'arc', row: other });
  }

  private strike(squares: Square[], cause: StrikeCause): Square[] {
    for (const square of squares) {
      if (this.causes[square]) continue;
      this.causes[square] = cause;
      this.sizes[rowOf(this.puzzle.size, square)]--;
      this.trail.push(square);
    }
    return squares;
  }
}
