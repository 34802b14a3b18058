import { ascending } from '../util/lists';

/** row × size + column, both counted from 0. */
export type Square = number;

export function squareAt(size: number, row: number, column: number): Square {
  return row * size + column;
}

export function rowOf(size: number, square: Square): number {
  return Math.floor(square / size);
}

export function columnOf(size: number, square: Square): number {
  return square % size;
}

/** The compact form of a solution: its queens' columns in reading order, and so equally many for each row. */
export function compactForm(size: number, solution: readonly Square[]): number[] {
  return solution.toSorted(ascending).map((queen) => columnOf(size, queen));
}

/** The squares of a solution in its compact form. */
export function squaresOf(columns: ArrayLike<number>, stars = 1): Square[] {
  const size = columns.length / stars;
  return Array.from(columns, (column, index) => squareAt(size, Math.floor(index / stars), column));
}

/** One column for each row, or -1 for a row without a queen. */
export function columnsOf(size: number, queens: Iterable<Square>): number[] {
  const columns = new Array<number>(size).fill(-1);
  for (const queen of queens) columns[rowOf(size, queen)] = columnOf(size, queen);
  return columns;
}

/** a, b, … z, aa, ab, … as in a spreadsheet. */
export function columnName(column: number): string {
  const letter = String.fromCharCode(97 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

export function columnFromName(name: string): number {
  return [...name.toLowerCase()].reduce((value, letter) => value * 26 + letter.charCodeAt(0) - 96, 0) - 1;
}

export function squareName(size: number, square: Square): string {
  return columnName(columnOf(size, square)) + String(rowOf(size, square) + 1);
}

/** The row and column that a name such as "d4" stands for. */
export function parseSquareName(name: string): [row: number, column: number] | null {
  const match = /^([a-z]{1,5})([1-9]\d{0,7})$/i.exec(name);
  return match && [Number(match[2]) - 1, columnFromName(match[1])];
}
