import type { Square } from '../../../board/square';
import { range } from '../../../util/lists';
import { shuffled, type Random } from '../../../util/random';
import { HOLE, type RegionMap } from './region-map';
import type { Zone } from './zones';

/** A shortest path through holes from the region to a queen that has no region yet. */
function pathToQueen(map: RegionMap, region: number, random: Random): Square[] | null {
  const { regions, reachable, queens } = map;
  const paths = new Map<Square, Square[]>();
  for (const square of range(regions.length)) if (regions[square] === region) paths.set(square, []);
  for (const [square, path] of paths) {
    for (const next of shuffled(reachable[square], random)) {
      if (regions[next] !== HOLE || paths.has(next)) continue;
      if (queens.has(next)) return [...path, next];
      paths.set(next, [...path, next]);
    }
  }
  return null;
}

function gatherQueens(map: RegionMap, region: number, random: Random): boolean {
  const { regions, queens, stars } = map;
  const held = (): number => [...queens].filter((queen) => regions[queen] === region).length;
  while (held() < stars) {
    const path = pathToQueen(map, region, random);
    if (!path) return false;
    for (const square of path) {
      const change = regions[square] === HOLE && map.changeFor(square, region);
      if (!change) return false;
      map.apply(change);
    }
  }
  return held() === stars;
}

/** Gives each region its queens, joined by short paths, and makes a region of each zone that is one as drawn. Returns whether that worked. */
export function laySkeleton(map: RegionMap, zones: readonly Zone[], random: Random): boolean {
  const { size, regions, queens, sketch } = map;
  for (const { squares } of zones.filter(({ isWhole }) => isWhole)) {
    const region = map.addRegion(squares[0]);
    for (const square of squares) map.set(square, region);
  }
  // A centre that stays put lies in a region that is its own image.
  const centre = sketch.symmetries && map.stars > 1 && size % 2 === 1 ? [(size * size - 1) / 2] : [];
  // Sweeping across the board strands fewer queens than picking them at random.
  const order = map.stars > 1 ? [...queens].sort((a, b) => a - b) : shuffled([...queens], random);
  return [...centre, ...order].every(
    (anchor) => regions[anchor] !== HOLE || gatherQueens(map, map.addRegion(anchor), random),
  );
}
