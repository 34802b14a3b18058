import { isSolution } from './conflicts';
import type { Puzzle } from './puzzle';

/** The eight symmetries of a square, as three switches. 0 changes nothing. */
export type Symmetry = number;
export const FLIP_ROWS = 1;
export const FLIP_COLUMNS = 2;
export const TRANSPOSE = 4;
export const SYMMETRIES: readonly Symmetry[] = [0, 1, 2, 3, 4, 5, 6, 7];

function turnedSquare(size: number, row: number, column: number, symmetry: Symmetry): [number, number] {
  const r = symmetry & FLIP_ROWS ? size - 1 - row : row;
  const c = symmetry & FLIP_COLUMNS ? size - 1 - column : column;
  return symmetry & TRANSPOSE ? [c, r] : [r, c];
}

function turnedSolution(columns: ArrayLike<number>, symmetry: Symmetry): number[] {
  const image = new Array<number>(columns.length);
  for (let row = 0; row < columns.length; row++) {
    const [r, c] = turnedSquare(columns.length, row, columns[row], symmetry);
    image[r] = c;
  }
  return image;
}

/** True for exactly one of each set of solutions that are rotations or reflections of each other. */
export function isFirstOfItsKind(puzzle: Puzzle, columns: ArrayLike<number>): boolean {
  return SYMMETRIES.slice(1).every((symmetry) => {
    const image = turnedSolution(columns, symmetry);
    const row = image.findIndex((column, index) => column !== columns[index]);
    return row < 0 || image[row] > columns[row] || !isSolution(puzzle, image);
  });
}
