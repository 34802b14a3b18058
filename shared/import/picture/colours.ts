import { regionSquares } from '../../art/shapes';
import type { Square } from '../../board/square';
import type { Work } from '../../solvers/work';
import { range } from '../../util/lists';
import type { Grounds } from './chequer';
import { CLEAR, divide, type Costs, type Division, type Wall } from './merge';
import { countDistinct, DISTINCT, distance, distanceInShade, medianColour, type Rgb } from './rgb';
import { besideOddWalls, BY_WALLS, thinAndThick } from './walls';

/** In levels: what it adds to the difference between two groups that they do not touch. */
const APART = 8;
/** In levels. A jump in colour counts as a wall in proportion up to this, where it is worth a thick one. */
const FULL_JUMP = 24;
const INK_PER_LEVEL = 14;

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

/** How far the colour jumps across each wall. */
function jumpsOf(grounds: Grounds, walls: Wall[], measure = distance): Wall[] {
  return walls.map(({ between }) => {
    const [a, b] = between.map((square) => grounds[square]);
    return { between, ink: a === null || b === null ? 0 : measure(a, b) };
  });
}

/** Regions change colour at their borders. Uneven light changes it as much inside them. */
function jumpsAtBorders(division: Division, jumps: Wall[]): boolean {
  const [inside, across] = thinAndThick(division, jumps);
  return across > Math.max(DISTINCT, 4 * inside);
}

/** A division, with the squares that speak against it. */
type Account = Division & { odd: Square[] };

export function coloursOf(size: number, grounds: Grounds, { regions }: Division): Rgb[] {
  return regionSquares(size, regions).map((region) =>
    medianColour(region.flatMap((square) => grounds[square] ?? [])),
  );
}

function offColour(size: number, grounds: Grounds, division: Division): Square[] {
  const colours = coloursOf(size, grounds, division);
  return range(grounds.length).filter((square) => {
    const ground = grounds[square];
    return ground !== null && distance(ground, colours[division.regions[square]]) > DISTINCT;
  });
}

/**
 * Walls and colours are two witnesses. Walls are believed where they are clear and no colour contradicts them, since
 * regions may share a colour. Colours are where each region has its own. Otherwise both are added up along each
 * border, which uneven light does not disturb.
 */
export function* colouredDivision(
  size: number,
  grounds: Grounds,
  walls: Wall[],
  byWalls: Division,
): Work<Account | null> {
  const jumps = jumpsOf(grounds, walls);
  if (jumps.filter(({ ink }) => ink > DISTINCT).length < size) return null;
  const judged = (division: Division): Account => ({ ...division, odd: offColour(size, grounds, division) });
  const isFirm = (account: Account): boolean => account.clarity >= CLEAR && jumpsAtBorders(account, jumps);
  const walled = judged(byWalls);
  if (isFirm(walled) && walled.odd.length === 0) return walled;

  const coloured = judged(yield* divide(size, grounds, walls, BY_COLOURS));
  const hues = countDistinct(coloursOf(size, grounds, coloured));
  const hasOwnColours = isFirm(coloured) && hues === size;
  if (
    hasOwnColours &&
    coloured.odd.length < size &&
    (walled.clarity < CLEAR || coloured.clarity > 2 * walled.clarity)
  )
    return coloured;

  const added = jumpsOf(grounds, walls, distanceInShade).map(({ between, ink: jump }, at) => ({
    between,
    ink: walls[at].ink + INK_PER_LEVEL * Math.min(FULL_JUMP, jump),
  }));
  const both = judged(yield* divide(size, grounds, added, BY_WALLS));
  const best = [walled, both].filter(isFirm).sort((a, b) => a.odd.length - b.odd.length)[0];
  // Where many squares are off their region's colour, it is the light that varies.
  if (best && best.odd.length > size / 2) {
    const odd = besideOddWalls(best, best === both ? added : walls);
    return { ...best, odd: odd.filter((square) => best.odd.includes(square)) };
  }
  const isPlausible = byWalls.clarity < CLEAR && hues >= 0.75 * size && jumpsAtBorders(coloured, jumps);
  return best ?? (hasOwnColours || isPlausible ? coloured : null);
}
