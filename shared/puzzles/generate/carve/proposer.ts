import { pick, type Random } from '../../../util/random';
import type { Level } from '../../levels';
import type { Change, RegionMap } from './region-map';
import type { ShapeScore } from './shape-score';

// Time is counted in proposals for each square of the board.
/** How long a change that broke the puzzle is not tried again. */
const BAN = 30;
/** The longest wait for a batch of changes. */
const BATCH_WAIT = 3;

/** Proposes changes of border that look better, or not much worse. */
export class Proposer {
  private proposals = 0;
  private readonly bannedUntil: Float64Array;

  constructor(
    private readonly map: RegionMap,
    private readonly score: ShapeScore,
    private readonly level: Level,
    /** A change that looks worse by less than this is sometimes taken, so that the map keeps moving. */
    private readonly tolerance: number,
    private readonly random: Random,
  ) {
    this.bannedUntil = new Float64Array(map.size ** 3);
  }

  get time(): number {
    return this.proposals / this.map.regions.length;
  }

  /** Until the one-square regions have grown, only tiny regions do. An easy puzzle may keep its own. */
  get hasLoneSquares(): boolean {
    return this.level !== 'easy' && this.map.sizes.includes(1);
  }

  forbid([{ square, to }]: Change): void {
    this.bannedUntil[square * this.map.size + to] = this.time + BAN;
  }

  /** Applies up to so many changes, each to a different square. */
  applySome(most: number): Change[] {
    const changes: Change[] = [];
    const changed = new Set<number>();
    for (const end = this.time + BATCH_WAIT; changes.length < most && this.time < end; this.proposals++) {
      const change = this.propose();
      if (!change || changed.has(change[0].square) || !this.map.applyIfConnected(change)) continue;
      changes.push(change);
      for (const { square } of change) changed.add(square);
    }
    return changes;
  }

  private propose(): Change | null {
    const { map, random } = this;
    const { size, regions, reachable } = map;
    const square = random(regions.length);
    const to = regions[reachable[square].length > 0 ? pick(reachable[square], random) : square];
    if (to === regions[square] || this.time < this.bannedUntil[square * size + to]) return null;
    if (map.sizes[to] > 2 && this.hasLoneSquares) return null;
    const change = map.changeFor(square, to);
    const chance = random(100) / 100;
    return change && this.score.cost(change) <= this.tolerance * chance * chance ? change : null;
  }
}
