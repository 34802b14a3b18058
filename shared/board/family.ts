import { range } from '../util/lists';
import { FLIP_COLUMNS, FLIP_ROWS, SYMMETRIES, TRANSPOSE, type Symmetry } from './symmetry';

// A family is a solution of an empty board with its turns and reflections. A solution here is one column for each row.

/** Reads any of a solution's eight images without building it, as a board may have millions of queens. */
function imageReader(columns: readonly number[]): (symmetry: Symmetry, row: number) => number {
  const rows = new Int32Array(columns.length);
  columns.forEach((column, row) => (rows[column] = row));
  return (symmetry, row) => {
    const flipped = (axis: Symmetry, line: number): number =>
      symmetry & axis ? rows.length - 1 - line : line;
    return symmetry & TRANSPOSE
      ? flipped(FLIP_ROWS, rows[flipped(FLIP_COLUMNS, row)])
      : flipped(FLIP_COLUMNS, columns[flipped(FLIP_ROWS, row)]);
  };
}

/** The image under each symmetry, by its number. Those of a symmetric solution repeat. */
export function imagesOfSolution(columns: readonly number[]): number[][] {
  const read = imageReader(columns);
  return SYMMETRIES.map((symmetry) => range(columns.length).map((row) => read(symmetry, row)));
}

/** The least of a solution's images, which stands for its family. */
export function familyOf(columns: readonly number[]): number[] {
  const read = imageReader(columns);
  const least = SYMMETRIES.reduce((best, symmetry) => {
    const row = columns.findIndex((_, each) => read(symmetry, each) !== read(best, each));
    return row >= 0 && read(symmetry, row) < read(best, row) ? symmetry : best;
  });
  return columns.map((_, row) => read(least, row));
}
