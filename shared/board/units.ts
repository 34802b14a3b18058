import { range } from '../util/lists';
import { RULES, ruleOf, type Shape, type UnitKind } from './rules';
import { columnOf, rowOf, squareAt, type Square } from './square';

/**
 * A set of squares that takes a fixed number of queens, which the rule gives.
 * Rows are numbered first, then columns, then regions: unit = kind × size + index.
 */
export type Unit = number;

export function unitCount(shape: Shape): number {
  return ruleOf(shape).unitKinds.length * shape.size;
}

export function unitKind(size: number, unit: Unit): UnitKind {
  return RULES.regions.unitKinds[Math.floor(unit / size)];
}

export function unitsOf({ size, regions }: Shape, square: Square): Unit[] {
  const lines = [rowOf(size, square), size + columnOf(size, square)];
  return regions ? [...lines, 2 * size + regions[square]] : lines;
}

export function unitSquares({ size, regions }: Shape, unit: Unit): Square[] {
  const index = unit % size;
  switch (unitKind(size, unit)) {
    case 'row':
      return range(size).map((column) => squareAt(size, index, column));
    case 'column':
      return range(size).map((row) => squareAt(size, row, index));
    case 'region':
      return range(size * size).filter((square) => regions?.[square] === index);
  }
}

/** The queens of each unit that holds any. */
export function queensByUnit(shape: Shape, queens: readonly Square[]): Map<Unit, Square[]> {
  const held = new Map<Unit, Square[]>();
  for (const queen of queens) {
    for (const unit of unitsOf(shape, queen)) held.set(unit, [...(held.get(unit) ?? []), queen]);
  }
  return held;
}

export function regionLetter(region: number): string {
  return String.fromCharCode(65 + region);
}
