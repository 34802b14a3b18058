import { range } from '../util/lists';
import type { Puzzle, RuleName } from './puzzle';
import { ruleOf, starsOf, type Link, type Shape } from './rules';
import { columnOf, rowOf, squareAt, type Square } from './square';
import { queensByUnit, unitSquares } from './units';

/** How a queen attacks at this distance, apart from taking up its units. */
export function attackAt(shape: Shape, rowsApart: number, columnsApart: number): Link | null {
  for (const attack of ruleOf(shape).attacks) {
    const link = attack.linkAt(rowsApart, columnsApart, shape.size);
    if (link) return link;
  }
  return null;
}

/** The most rows apart that `attackAt` finds anything. */
export function reachOf(shape: Shape): number {
  return Math.min(shape.size - 1, Math.max(...ruleOf(shape).attacks.map(({ reach }) => reach)));
}

/** Why two squares cannot both hold a queen, whatever else is on the board; null if they can. */
export function linkBetween(shape: Shape, a: Square, b: Square): Link | null {
  if (a === b) return null;
  const { size, regions } = shape;
  const rows = Math.abs(rowOf(size, a) - rowOf(size, b));
  const columns = Math.abs(columnOf(size, a) - columnOf(size, b));
  if (starsOf(shape) === 1) {
    if (rows === 0) return 'row';
    if (columns === 0) return 'column';
    if (regions && regions[a] === regions[b]) return 'region';
  }
  return attackAt(shape, rows, columns);
}

export function areNeighbours(shape: Shape, a: Square, b: Square): boolean {
  return linkBetween(shape, a, b) !== null;
}

/** Keeps a table that depends only on the rule and the size, for the size last asked for under each rule. */
function cached<Table>(build: (shape: Shape) => Table): (shape: Shape) => Table {
  const tables = new Map<RuleName, { size: number; table: Table }>();
  return ({ rule, size }) => {
    let known = tables.get(rule);
    if (known?.size !== size)
      tables.set(rule, (known = { size, table: build({ rule, size, regions: null }) }));
    return known.table;
  };
}

/** For each distance in rows: how far to the left (negative) or right a lone queen takes squares, in ascending order. */
const offsetsOf = cached((shape) => {
  const offsets = range(2 * shape.size - 1).map((index) => index - shape.size + 1);
  return range(shape.size).map((rows) =>
    offsets.filter((offset) =>
      rows === 0 ? offset !== 0 : offset === 0 || attackAt(shape, rows, Math.abs(offset)),
    ),
  );
});

/** `attackAt` as bits, for boards whose rows fit a word: the columns that are hit, at rowsApart × size + column. */
export const attackMasksOf = cached((shape) => {
  const { size } = shape;
  const masks = new Int32Array(size * size);
  for (let at = 0; at < masks.length; at++) {
    for (let other = 0; other < size; other++)
      if (attackAt(shape, rowOf(size, at), Math.abs(other - columnOf(size, at)))) masks[at] |= 1 << other;
  }
  return masks;
});

/** The squares that a queen on this one attacks, in ascending order. */
export function neighboursOf(shape: Shape, square: Square): Square[] {
  const { size } = shape;
  if (shape.regions) return range(size * size).filter((other) => areNeighbours(shape, square, other));
  const offsets = offsetsOf(shape);
  const neighbours: Square[] = [];
  const home = rowOf(size, square);
  const column = columnOf(size, square);
  for (let row = 0; row < size; row++) {
    for (const offset of offsets[Math.abs(row - home)])
      if (column + offset >= 0 && column + offset < size)
        neighbours.push(squareAt(size, row, column + offset));
  }
  return neighbours;
}

export function neighbourCount(shape: Shape, square: Square): number {
  if (shape.regions) return neighboursOf(shape, square).length;
  const { size } = shape;
  let count = 2 * (size - 1);
  for (const attack of ruleOf(shape).attacks)
    count += attack.hitCount(size, rowOf(size, square), columnOf(size, square));
  return count;
}

/** The squares that the queens rule out, other than their own: their neighbours, and the rest of each full unit. */
export function attackedSquares(shape: Shape, queens: readonly Square[]): Square[] {
  const attacked = new Uint8Array(shape.size * shape.size);
  for (const queen of queens) for (const square of neighboursOf(shape, queen)) attacked[square] = 1;
  for (const [unit, held] of queensByUnit(shape, queens)) {
    if (held.length >= starsOf(shape)) for (const square of unitSquares(shape, unit)) attacked[square] = 1;
  }
  for (const queen of queens) attacked[queen] = 0;
  return range(attacked.length).filter((square) => attacked[square]);
}

/** The squares that are neither blocked, nor given, nor attacked by a given. */
export function freeSquares(puzzle: Puzzle): Square[] {
  const taken = new Uint8Array(puzzle.size * puzzle.size);
  for (const squares of [puzzle.blocked, puzzle.givens, attackedSquares(puzzle, puzzle.givens)]) {
    for (const square of squares) taken[square] = 1;
  }
  return range(taken.length).filter((square) => !taken[square]);
}
