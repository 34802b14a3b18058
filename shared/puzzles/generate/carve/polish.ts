import type { Knowledge } from '../../../solvers/deduce/knowledge';
import { refute } from '../../../solvers/deduce/what-if';
import type { Work } from '../../../solvers/work';
import { without } from '../../../util/lists';
import type { Random } from '../../../util/random';
import { climb, climbFrom, type Ladder } from '../../ladder';
import { rungOf, type Level } from '../../levels';
import { fairWhatIf } from '../fair';
import { harmfulChanges } from './harmful-changes';
import { Proposer } from './proposer';
import type { Change, RegionMap } from './region-map';
import type { ShapeScore } from './shape-score';

// Time is the proposer's: proposals for each square of the board.
/** Before the map is first judged, for one, two and three queens to a unit. */
const WARM_UP = [30, 15, 10];
/** A region that still has one square after this is one that the deductions need, so the try is given up. */
const LONE_SQUARES_END = 15;
/** After this, the try is given up. */
const PATIENCE = 100;
/** The most changes that are tested together. */
const BATCH = 6;
const TOLERANCE = 22;

/** Whether what-ifs finish the puzzle. Most changes that stop the deductions open a second solution, so that is checked first. */
function* madeExpert([{ square }]: Change, stuck: Knowledge, ladder: Ladder): Work<boolean> {
  if (!refute(stuck, square, ladder.deducers, Infinity)) return false;
  return (yield* climbFrom(stuck.copy(), { ...ladder, whatIf: fairWhatIf(ladder) })).knowledge.isSolved;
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
  const proposer = new Proposer(map, score, level, TOLERANCE, random);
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
