import { withStars, type Puzzle } from '../../../board/puzzle';
import { adjacentSquares } from '../../../board/regions';
import type { Square } from '../../../board/square';
import { range } from '../../../util/lists';
import type { Sketch } from '../styles/sketch';

/** The region of a square that has none yet. */
export const HOLE = -1;
/** In the islands style, the region that surrounds the others. */
export const SEA = 0;

interface Transfer {
  square: Square;
  from: number;
  to: number;
}

/** A square's move from one region to another, followed by the matching moves under the sketch's symmetries. */
export type Change = readonly Transfer[];

/** Regions under construction around a chosen solution. Every change respects the sketch. */
export class RegionMap {
  readonly regions: number[];
  readonly sizes: number[] = [];
  /** For each region, the square that it began at, which it never gives up. */
  readonly anchors: Square[] = [];
  readonly adjacent: Square[][];
  /** The adjacent squares that a region may spread to. */
  readonly reachable: Square[][];

  constructor(
    readonly size: number,
    readonly stars: number,
    readonly sketch: Sketch,
    readonly queens: ReadonlySet<Square>,
  ) {
    const { drawing } = sketch;
    this.regions = range(size * size).map(() => HOLE);
    this.adjacent = range(size * size).map((square) => adjacentSquares(size, square));
    this.reachable = this.adjacent.map((others, square) =>
      others.filter((other) => drawing[other] === drawing[square]),
    );
  }

  get holes(): Square[] {
    return range(this.regions.length).filter((square) => this.regions[square] === HOLE);
  }

  /** The puzzle so far, in which the holes are blocked. */
  get puzzle(): Puzzle {
    const blocked: Square[] = [];
    const regions = this.regions.map((region, square) => {
      if (region === HOLE) blocked.push(square);
      return Math.max(region, 0);
    });
    return withStars<Puzzle>({ rule: 'regions', size: this.size, givens: [], blocked, regions }, this.stars);
  }

  /** Begins a region at the square, and one at each of its images. Returns the first. */
  addRegion(anchor: Square): number {
    for (const square of new Set([
      anchor,
      ...(this.sketch.symmetries ?? []).map((images) => images[anchor]),
    ])) {
      this.regions[square] = this.anchors.push(square) - 1;
      this.sizes.push(1);
    }
    return this.regions[anchor];
  }

  /** What it takes to give the square to the region and keep the symmetries, or null if the sketch forbids it. */
  changeFor(square: Square, region: number): Change | null {
    const { regions, anchors, sketch } = this;
    if (regions[square] !== HOLE && (this.queens.has(square) || anchors.includes(square))) return null;
    const isOtherIsland = (other: Square): boolean => regions[other] > SEA && regions[other] !== region;
    if (sketch.hasSea && region !== SEA && this.adjacent[square].some(isOtherIsland)) return null;
    const change = [{ square, from: regions[square], to: region }];
    for (const images of sketch.symmetries ?? []) {
      const to = regions[images[anchors[region]]];
      const same = change.find((transfer) => transfer.square === images[square]);
      if (!same) change.push({ square: images[square], from: regions[images[square]], to });
      else if (same.to !== to) return null;
    }
    return change;
  }

  apply(change: Change): void {
    for (const { square, to } of change) this.set(square, to);
  }

  revert(change: Change): void {
    for (const { square, from } of change) this.set(square, from);
  }

  /** Applies the change, unless that splits a region. By symmetry, only the first move needs checking. */
  applyIfConnected(change: Change): boolean {
    const [{ from, to }] = change;
    this.apply(change);
    if (this.isConnected(from) && this.isConnected(to)) return true;
    this.revert(change);
    return false;
  }

  private isConnected(region: number): boolean {
    const reached = new Set([this.anchors[region]]);
    for (const square of reached)
      for (const next of this.adjacent[square]) if (this.regions[next] === region) reached.add(next);
    return reached.size === this.sizes[region];
  }

  set(square: Square, region: number): void {
    if (this.regions[square] !== HOLE) this.sizes[this.regions[square]]--;
    if (region !== HOLE) this.sizes[region]++;
    this.regions[square] = region;
  }
}
