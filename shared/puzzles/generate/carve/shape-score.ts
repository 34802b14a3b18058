import type { Square } from '../../../board/square';
import { sum } from '../../../util/lists';
import type { Random } from '../../../util/random';
import type { Level } from '../../levels';
import { HOLE, SEA, type Change, type RegionMap } from './region-map';
import type { Zone } from './zones';

/** What each flaw in a map costs. */
const WALL = 6;
const BEND = 5;
const TINY_REGION = 50;
const WRONG_SIZE = 25;

/** The share of the regions that are large, for one, two and three queens to a unit. */
const LARGE_SHARES = [0.25, 0.33, 0.45];

/** Scores a map's shapes. A good map has few walls, few bends in them, and regions of mixed sizes. */
export class ShapeScore {
  /** The regions that are to take most of the board. */
  readonly largeRegions: number[];
  private readonly idealSizes: number[];
  /** The regions whose shape the sketch leaves open. */
  private readonly openRegions: number[];

  constructor(
    private readonly map: RegionMap,
    zones: readonly Zone[],
    random: Random,
  ) {
    const { size, stars, sketch, anchors, regions, sizes } = map;
    const ideals = sizes.map(() => 0);
    this.openRegions = [];
    for (const { squares } of zones) {
      const sharers = squares.filter((square) => anchors.includes(square)).map((anchor) => regions[anchor]);
      // A region whose queens lie far apart is of little help to the solver, and may as well be large.
      const weights = sharers.map((region) => sizes[region] * (50 + random(stars === 1 ? 100 : 20)));
      for (const [index, region] of sharers.entries()) {
        const share = (squares.length * weights[index]) / sum(weights);
        ideals[region] = sketch.hasSea ? share * (region === SEA ? size / 2 : 0.5) : share;
        if (sharers.length > 1 && !(sketch.hasSea && region === SEA)) this.openRegions.push(region);
      }
    }
    const firstImage = (anchor: Square): number =>
      Math.min(regions[anchor], ...(sketch.symmetries ?? []).map((images) => regions[images[anchor]]));
    this.idealSizes = anchors.map((anchor) => ideals[firstImage(anchor)]);
    this.largeRegions = sketch.hasSea
      ? [SEA]
      : this.openRegions
          .toSorted((a, b) => this.idealSizes[b] - this.idealSizes[a])
          .slice(0, Math.ceil(size * LARGE_SHARES[stars - 1]));
  }

  /** How much worse the map would score: negative when it would look better. */
  cost([{ square, from, to }]: Change): number {
    const { regions, sizes } = this.map;
    const before = this.borderCostAt(square);
    regions[square] = to;
    const after = this.borderCostAt(square);
    regions[square] = from;
    const relief = from === HOLE ? 0 : this.growthCost(from, sizes[from] - 1);
    return after - before + this.growthCost(to, sizes[to]) - relief;
  }

  isGood(level: Level): boolean {
    const { size, stars, sizes } = this.map;
    const open = this.openRegions.map((region) => sizes[region]);
    const countOf = (squares: number): number => open.filter((each) => each === squares).length;
    // An easy puzzle needs a one-square region to start from.
    const singlesAllowed = level === 'easy' ? Math.ceil(size / 5) + 1 : 0;
    return (
      Math.max(...open) <= Math.min(2.75 * size, 0.4 * size * size) &&
      (stars > 1 || (countOf(1) <= singlesAllowed && countOf(2) <= size / 3))
    );
  }

  /** The cost of the walls along the square's sides, and of the bends at its corners. */
  private borderCostAt(square: Square): number {
    const { size, regions, adjacent } = this.map;
    const own = regions[square];
    let cost = 0;
    for (const side of adjacent[square]) {
      const isWall = regions[side] !== own;
      if (isWall && regions[side] !== HOLE) cost += WALL;
      if (Math.abs(side - square) !== 1) continue;
      for (const end of adjacent[square]) {
        if (Math.abs(end - square) !== size) continue;
        const far = regions[side + end - square];
        const stopsAcross = isWall !== (regions[end] !== far);
        const stopsAlong = (regions[end] !== own) !== (regions[side] !== far);
        if (stopsAcross && stopsAlong) cost += BEND;
      }
    }
    return cost;
  }

  /** The cost of growing a region from this many squares to one more. */
  private growthCost(region: number, squares: number): number {
    const { size, stars } = this.map;
    const tooSmall = Math.max(0, 3 * stars - squares);
    const scale = Math.min(size, this.idealSizes[region]);
    return (WRONG_SIZE * (squares - this.idealSizes[region])) / scale - (TINY_REGION * tooSmall) / stars;
  }
}
