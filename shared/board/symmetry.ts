import { isSolution } from './conflicts';
import type { Puzzle } from './puzzle';

/** The eight symmetries of a square, as three switches. 0 changes nothing. */
export type Symmetry = number;
export const FLIP_ROWS = 1;
export const FLIP_COLUMNS = 2;
export const TRANSPOSE = 4;
export const SYMMETRIES: readonly Symmetry[] = [0, 1, 2, 3, 4, 5, 6, 7];

export function turnedSquare(
  size: number,
  row: number,
  column: number,
  symmetry: Symmetry,
): [number, number] {
  const r = symmetry & FLIP_ROWS ? size - 1 - row : row;
  const c = symmetry & FLIP_COLUMNS ? size - 1 - column : column;
  return symmetry & TRANSPOSE ? [c, r] : [r, c];
}

function turnedSolution(size: number, columns: ArrayLike<number>, symmetry: Symmetry): number[] {
  const stars = columns.length / size;
  const image = new Array<number>(columns.length).fill(size);
  for (let index = 0; index < columns.length; index++) {
    const [r, c] = turnedSquare(size, Math.floor(index / stars), columns[index], symmetry);
    // Each row's columns stay in ascending order.
    let at = (r + 1) * stars - 1;
    for (; at > r * stars && image[at - 1] > c; at--) image[at] = image[at - 1];
    image[at] = c;
  }
  return image;
}

/** True for exactly one of each set of solutions that are rotations or reflections of each other. */
export function isFirstOfItsKind(puzzle: Puzzle, columns: ArrayLike<number>): boolean {
  return SYMMETRIES.slice(1).every((symmetry) => {
    const image = turnedSolution(puzzle.size, columns, symmetry);
    const row = image.findIndex((column, index) => column !== columns[index]);
    return row < 0 || image[row] > columns[row] || !isSolution(puzzle, image);
  });
}
