import { regionSquares } from '../../art/shapes';
import { columnOf, rowOf, type Square } from '../../board/square';
import type { Work } from '../../solvers/work';
import { quantile, range, sum } from '../../util/lists';
import type { Grid } from './grid';
import { divide, type Costs, type Division, type Wall } from './merge';
import { brightness, countDistinct, DISTINCT, distance, medianColour, type Rgb } from './rgb';
import { wallBetween, type Tile } from './tile';

/** What lies under the marks. */
export interface Background {
  regions: number[] | null;
  /** One for each region, if the picture colours them. */
  colours: Rgb[] | null;
  doubtful: Square[];
}

const PLAIN: Background = { regions: null, colours: null, doubtful: [] };
/** From this clarity on, a picture shows its number of regions by itself. */
const CLEAR = 1.35;
const APART = 8;

const BY_WALLS: Costs = {
  of: (_a, _b, border) => (border ? border.ink / border.length : Infinity),
  leastApart: Infinity,
  noise: 25,
};

/** Large groups resist more, so a square that the pointer tints rejoins its region before two near colours merge. */
const BY_COLOURS: Costs = {
  of(a, b, border) {
    // A hatched square hides its colour, and goes across its thinnest wall before anything else is decided.
    if (!a.seen || !b.seen) return border ? -1 / (1 + border.ink / border.length) : Infinity;
    const resistance = Math.sqrt((2 * a.seen * b.seen) / (a.seen + b.seen));
    return (distance(a.colour, b.colour) + (border ? 0 : APART)) * Math.sqrt(resistance);
  },
  leastApart: APART,
  noise: 4,
};

function* wallsOf(size: number, tiles: Tile[]): Work<Wall[]> {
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

/** Light and dark alternate. Neighbours are compared, so that shading over part of the board does no harm. */
function isChequered(size: number, grounds: (Rgb | null)[], walls: Wall[]): boolean {
  const steps = walls.flatMap(({ between: [a, b] }) => {
    const [first, second] = [grounds[a], grounds[b]];
    if (first === null || second === null) return [];
    const step = (brightness(first) - brightness(second)) * (-1) ** (rowOf(size, a) + columnOf(size, a));
    return Math.abs(step) > 3 ? Math.sign(step) : 0;
  });
  return Math.abs(sum(steps)) > 0.55 * steps.length;
}

/** The squares beside a thick wall inside a region, or beside a thin one between two. */
function besideOddWalls({ regions }: Division, walls: Wall[]): Square[] {
  const divides = ({ between: [a, b] }: Wall): boolean => regions[a] !== regions[b];
  const [thin, thick] = [false, true].map((side) =>
    quantile(
      walls.filter((wall) => divides(wall) === side).map(({ ink }) => ink),
      0.5,
    ),
  );
  return walls
    .filter((wall) => (divides(wall) ? wall.ink < (3 * thin + thick) / 4 : wall.ink > (thin + 3 * thick) / 4))
    .flatMap(({ between }) => between);
}

/** Null if the grid is no board of ours: neither chequered, nor in regions, nor plainly ruled. */
export function* backgroundOf({ size, isRuled }: Grid, tiles: Tile[]): Work<Background | null> {
  const grounds = tiles.map(({ ground, pattern }) => (pattern === 'hatch' ? null : ground));
  const seen = (squares: Square[]): Rgb[] => squares.flatMap((square) => grounds[square] ?? []);
  const squares = range(size * size);
  const walls = yield* wallsOf(size, tiles);
  if (isChequered(size, grounds, walls)) return PLAIN;

  const hues = countDistinct(seen(squares));
  const byWalls = yield* divide(size, grounds, walls, BY_WALLS);
  const byColours = hues > Math.max(2, size / 3) ? yield* divide(size, grounds, walls, BY_COLOURS) : null;
  const hasColours = byColours && (byColours.clarity >= CLEAR || hues > 0.6 * size);
  const division =
    hasColours &&
    (tiles[0].pattern === 'gaps' || byWalls.clarity < CLEAR || byColours.clarity > 2 * byWalls.clarity)
      ? byColours
      : byWalls;
  if (division === byWalls && byWalls.clarity < CLEAR) {
    const inks = walls.map(({ ink }) => ink + BY_WALLS.noise);
    if (quantile(inks, 0.85) < 1.6 * quantile(inks, 0.25)) return isRuled ? PLAIN : null;
  }

  const { regions, clarity, closeCalls } = division;
  const colours = regionSquares(size, regions).map((region) => medianColour(seen(region)));
  const isColoured = countDistinct(colours) > 2;
  const odd = isColoured
    ? squares.filter((square) =>
        seen([square]).some((ground) => distance(ground, colours[regions[square]]) > DISTINCT),
      )
    : besideOddWalls(division, walls);
  if (clarity < CLEAR && new Set(odd).size > 0.3 * squares.length) return null;
  return {
    regions,
    colours: isColoured ? colours : null,
    doubtful: clarity < CLEAR ? [...odd, ...closeCalls] : odd,
  };
}
