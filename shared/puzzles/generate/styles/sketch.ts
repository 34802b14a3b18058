import { columnOf, rowOf, squareAt, type Square } from '../../../board/square';
import { range } from '../../../util/lists';
import type { Random } from '../../../util/random';

/** Where a turn or a reflection takes each square. */
export type Motion = readonly Square[];

/** What a style decides about a map. The rest is left to the search for a puzzle. */
export interface Sketch {
  /**
   * A character for each square. No region leaves an area of one character.
   * An area of capitals is one region, and any other is cut into several.
   */
  drawing: string;
  /** Motions that keep every wall. With standing still, they form a group. */
  symmetries?: Motion[];
  /** Region 0 keeps all the others apart. */
  hasSea?: boolean;
}

export type Sketcher = (size: number, random: Random, stars: number, motif?: string) => Sketch;

export function drawn(size: number, characterAt: (row: number, column: number) => string): string {
  return range(size * size)
    .map((square) => characterAt(rowOf(size, square), columnOf(size, square)))
    .join('');
}

export function blank(size: number): string {
  return '.'.repeat(size * size);
}

const MOTIONS = {
  mirror: (row, column, last) => [row, last - column],
  flip: (row, column, last) => [last - row, column],
  diagonal: (row, column) => [column, row],
  antidiagonal: (row, column, last) => [last - column, last - row],
  quarterTurn: (row, column, last) => [column, last - row],
  halfTurn: (row, column, last) => [last - row, last - column],
  threeQuarterTurn: (row, column, last) => [last - column, row],
} satisfies Record<string, (row: number, column: number, last: number) => [number, number]>;

export type MotionName = keyof typeof MOTIONS;

export function motion(size: number, name: MotionName): Motion {
  return range(size * size).map((square) =>
    squareAt(size, ...MOTIONS[name](rowOf(size, square), columnOf(size, square), size - 1)),
  );
}

/** The drawing in one of its eight positions. */
export function turnedAnyWay(size: number, drawing: string, random: Random): string {
  return (['mirror', 'flip', 'diagonal'] as const)
    .filter(() => random(2) === 1)
    .reduce(
      (turned, name) =>
        motion(size, name)
          .map((square) => turned[square])
          .join(''),
      drawing,
    );
}
