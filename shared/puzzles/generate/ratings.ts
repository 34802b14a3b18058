import type { RuleName } from '../../board/puzzle';
import { LEVELS, type Level } from '../levels';

export interface Span {
  min: number;
  max: number;
}

export interface BoardKind {
  rule: RuleName;
  size: number;
  stars?: number;
}

/** From easy to expert, the lowest and highest rating; null for a level that is not made. */
type Row = ([min: number, max: number] | null)[];

/**
 * The ratings that the generator reaches without a long search, as measured at a few sizes: with one queen to a unit by
 * rule, and otherwise by their number. Sizes in between are interpolated.
 */
// prettier-ignore
const MEASURED: Record<RuleName | number, Record<number, Row>> = {
  classic: {
     6: [[1, 2], [5, 17], [21, 25], [33, 45]],
     8: [[2, 3], [6, 16], [23, 32], [42, 67]],
    16: [[4, 6], [9, 22], [28, 40], [47, 73]],
  },
  amazons: {
    10: [[2, 3], [8, 22], null,     [48, 70]],
    11: [[2, 4], [8, 26], [31, 44], [48, 73]],
    16: [[2, 5], [8, 24], [30, 45], [50, 73]],
  },
  torus: {
    11: [[2, 3], [8, 28], [37, 46], [49, 68]],
    13: [[2, 4], [8, 28], [33, 44], [45, 68]],
  },
  regions: {
     5: [[2,  5], [ 7, 20], [24, 34], [42, 55]],
     9: [[3, 11], [12, 34], [28, 55], [58, 80]],
    12: [[5, 14], [16, 42], [32, 62], [63, 80]],
  },
  2: {
     8: [[ 5, 22], [12, 35], [22, 48], [58, 80]],
    12: [[12, 26], [24, 50], [36, 64], [68, 85]],
  },
  3: {
    12: [null, [20, 52], [48, 72], null],
    15: [null, [30, 56], [48, 74], null],
  },
};

/** The levels at which such a board is made, easiest first, each with its ratings. The size must be on offer. */
export function ratingsByLevel({ rule, size, stars = 1 }: BoardKind): (Span & { level: Level })[] {
  const rows = MEASURED[stars > 1 ? stars : rule];
  const sizes = Object.keys(rows).map(Number);
  const [below, above] = [sizes.findLast((each) => each <= size)!, sizes.find((each) => each >= size)!];
  const between = (from: number, to: number): number =>
    Math.round(from + ((to - from) * (size - below)) / (above - below || 1));
  return LEVELS.flatMap((level, rung) => {
    const [from, to] = [rows[below][rung], rows[above][rung]];
    return from && to ? { level, min: between(from[0], to[0]), max: between(from[1], to[1]) } : [];
  });
}
