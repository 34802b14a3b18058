import type { Knowledge } from '../../../solvers/deduce/knowledge';
import { refute } from '../../../solvers/deduce/what-if';
import type { Work } from '../../../solvers/work';
import { without } from '../../../util/lists';
import { pick, type Random } from '../../../util/random';
import { climb, type Ladder } from '../../ladder';
import { rungOf, type Level } from '../../levels';
import { endsFairly } from '../fair';
import { harmfulChanges } from './harmful-changes';
import type { Change, RegionMap } from './region-map';
import type { ShapeScore } from './shape-score';

// Time is counted in proposals for each square of the board.
/** Before the map is first judged, for one, two and three queens to a unit. */
const WARM_UP = [30, 15, 10];
/** A region that still has one square after this is one that the deductions need, so the try is given up. */
const LONE_SQUARES_END = 15;
/** After this, the try is given up. */
const PATIENCE = 100;
/** How long a change that broke the puzzle is not tried again. */
const BAN = 30;
/** The most changes that are tested together, and the longest wait for them. */
const BATCH = 6;
const BATCH_WAIT = 3;
/** A change that looks worse by less than this is sometimes taken, so that the map keeps moving. */
const TOLERANCE = 22;

/** Proposes changes of border that look better, or not much worse. */
class Proposer {
  private proposals = 0;
  private readonly bannedUntil: Float64Array;

  constructor(
    private readonly map: RegionMap,
    private readonly score: ShapeScore,
    private readonly level: Level,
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
    return change && this.score.cost(change) <= TOLERANCE * chance * chance ? change : null;
  }
}

/** Whether what-ifs finish the puzzle. Most changes that stop the deductions open a second solution, so that is checked first. */
function* madeExpert([{ square }]: Change, stuck: Knowledge, ladder: Ladder): Work<boolean> {
  return refute(stuck, square, ladder.deducers, Infinity) !== null && (yield* endsFairly(stuck, ladder));
}

/**
 * Moves borders towards a better score, keeping the changes after which the deductions still finish and the level has not
 * fallen. Returns whether it came to a map that looks good and has the level.
 */
export function* polish(
  map: RegionMap,
  score: ShapeScore,
  level: Level,
  ladder: Ladder,
  random: Random,
): Work<boolean> {
  const { deducers } = ladder;
  const proposer = new Proposer(map, score, level, random);
  const isReady = (): boolean => proposer.time > WARM_UP[map.stars - 1] && score.isGood(level);
  let rung = 0;
  let harmless: Change[] = [];
  while (proposer.time < PATIENCE) {
    if (proposer.time > LONE_SQUARES_END && proposer.hasLoneSquares) return false;
    const retried = harmless.filter((change) => map.applyIfConnected(change));
    // An expert puzzle is a hard one at which a single change has stopped the plain deductions.
    const seeksExpert = level === 'expert' && retried.length === 0 && isReady();
    const changes = retried.length > 0 ? retried : proposer.applySome(seeksExpert ? 1 : BATCH);
    harmless = [];
    if (changes.length === 0) continue;
    yield;
    const { knowledge, level: reached } = yield* climb(map.puzzle, { deducers });
    if (knowledge.isSolved && rungOf(reached) >= rung) {
      if (reached === level && isReady()) return true;
      rung = rungOf(reached);
      continue;
    }
    if (seeksExpert && !knowledge.isSolved && isReady() && (yield* madeExpert(changes[0], knowledge, ladder)))
      return true;
    const isBatch = changes.length > 1 && !knowledge.isSolved;
    const harmful = isBatch ? yield* harmfulChanges(changes, knowledge, { deducers }) : changes;
    for (const change of changes.toReversed()) map.revert(change);
    if (isBatch || changes.length === 1) for (const change of harmful) proposer.forbid(change);
    harmless = without(changes, harmful);
  }
  return false;
}
