import type { Puzzle } from '../../board/puzzle';
import { columnOf, rowOf, type Square } from '../../board/square';
import { SYMMETRIES, turnedSquare, type Symmetry } from '../../board/symmetry';
import { attacks } from './borders';

/** A board after a turn or a reflection. */
export interface Image {
  /** For each row: the columns that may hold a queen. Givens that clash leave a row with none. */
  rows: number[];
  /** How many of the eight symmetries give this image. */
  symmetries: number;
}

function usableRows({ size, givens, blocked }: Puzzle, symmetry: Symmetry): number[] {
  const turned = (square: Square): [number, number] =>
    turnedSquare(size, rowOf(size, square), columnOf(size, square), symmetry);
  const rows = new Array<number>(size).fill((1 << size) - 1);
  for (const [row, column] of blocked.map(turned)) rows[row] &= ~(1 << column);
  for (const [givenRow, column] of givens.map(turned)) {
    for (let row = 0; row < size; row++)
      rows[row] &= row === givenRow ? 1 << column : ~attacks(column, Math.abs(row - givenRow));
  }
  return rows;
}

/** The different images of a classic board. An empty board has just one. */
export function imagesOf(puzzle: Puzzle): Image[] {
  const images = new Map<string, Image>();
  for (const symmetry of SYMMETRIES) {
    const rows = usableRows(puzzle, symmetry);
    const key = rows.join();
    images.set(key, { rows, symmetries: 1 + (images.get(key)?.symmetries ?? 0) });
  }
  return [...images.values()];
}
