import { columnOf, rowOf, type Square } from '../../board/square';
import type { Work } from '../../solvers/work';
import { quantile } from '../../util/lists';
import type { Grounds } from './chequer';
import { CLEAR, divide, type Costs, type Division, type Wall } from './merge';
import { wallBetween, type Tile } from './tile';

/** In squares: how far round a wall the thin lines are looked at that it is compared with. */
const VICINITY = 3;

export const BY_WALLS: Costs = {
  of: (_a, _b, border) => (border ? border.ink / border.length : Infinity),
  leastApart: Infinity,
  noise: 25,
};

export function* wallsOf(size: number, tiles: Tile[]): Work<Wall[]> {
  const walls: Wall[] = [];
  for (const [square, tile] of tiles.entries()) {
    const add = (next: Square, direction: 'right' | 'below'): number =>
      walls.push({ between: [square, next], ink: wallBetween(tile, tiles[next], direction) });
    if (columnOf(size, square) < size - 1) add(square + 1, 'right');
    if (rowOf(size, square) < size - 1) add(square + size, 'below');
    yield;
  }
  return walls;
}

/** The usual ink of a line inside a region, and of one between two. */
export function thinAndThick({ regions }: Division, walls: Wall[]): number[] {
  return [false, true].map((divides) =>
    quantile(
      walls.filter(({ between: [a, b] }) => (regions[a] !== regions[b]) === divides).map(({ ink }) => ink),
      0.5,
    ),
  );
}

/** The squares beside a thick wall inside a region, or beside a thin one between two. */
export function besideOddWalls(division: Division, walls: Wall[]): Square[] {
  const [thin, thick] = thinAndThick(division, walls);
  const isOdd = ({ between: [a, b], ink }: Wall): boolean =>
    division.regions[a] !== division.regions[b] ? ink < (3 * thin + thick) / 4 : ink > (thin + 3 * thick) / 4;
  return walls.filter(isOdd).flatMap(({ between }) => between);
}

/** Whether walls hardly stand out, or enclose plainly more regions than the board has rows, or plainly fewer. */
export function isMiscounted(division: Division, walls: Wall[]): boolean {
  const [thin, thick] = thinAndThick(division, walls);
  const { last, next } = division.costs;
  const standsOut = thick + BY_WALLS.noise > 1.4 * (thin + BY_WALLS.noise);
  return !standsOut || last > thin + 0.75 * (thick - thin) || next < thin + 0.2 * (thick - thin);
}

/** Whether no lines stand out as walls. */
export function areAlike(walls: Wall[]): boolean {
  const inks = walls.map(({ ink }) => ink + BY_WALLS.noise);
  return quantile(inks, 0.95) < 1.6 * quantile(inks, 0.25);
}

/** Measures each line against the thin ones near it that run the same way, since focus and shake differ with both. */
function evened(size: number, walls: Wall[]): Wall[] {
  const thinOf = (some: Wall[]): number =>
    quantile(
      some.map(({ ink }) => ink),
      0.3,
    ) +
    2 * BY_WALLS.noise;
  const usual = thinOf(walls);
  return walls.map(({ between: [a, b], ink }) => {
    const near = walls.filter(
      ({ between: [c, d] }) =>
        d - c === b - a &&
        [rowOf, columnOf].every((lineOf) => Math.abs(lineOf(size, a) - lineOf(size, c)) <= VICINITY),
    );
    return { between: [a, b], ink: (ink * usual) / thinOf(near) };
  });
}

/** The regions that the walls show, and the walls as they were weighed. */
export function* divideByWalls(
  size: number,
  grounds: Grounds,
  walls: Wall[],
): Work<Division & { walls: Wall[] }> {
  const plain = { ...(yield* divide(size, grounds, walls, BY_WALLS)), walls };
  if (plain.clarity > 1.5 * CLEAR) return plain;
  const even = evened(size, walls);
  const second = { ...(yield* divide(size, grounds, even, BY_WALLS)), walls: even };
  return second.clarity > plain.clarity ? second : plain;
}
