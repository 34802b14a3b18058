import type { Puzzle } from '../../../board/puzzle';
import type { Square } from '../../../board/square';
import type { Deduction, SlowDeducer } from '../../../solvers/deduce/deduction';
import type { Knowledge } from '../../../solvers/deduce/knowledge';
import { hasSquare } from '../../../solvers/deduce/patch';
import { afterGuess } from '../../../solvers/deduce/techniques';
import { refute, SHORT } from '../../../solvers/deduce/what-if';
import type { Work } from '../../../solvers/work';
import type { Random } from '../../../util/random';
import { climb, laddersOf } from '../../ladder';
import { rate, type Rated } from '../../rating';
import { fairWhatIf } from '../fair';
import { Proposer } from './proposer';
import type { RegionMap } from './region-map';
import type { ShapeScore } from './shape-score';

/** A rating to come near, and how many changes may be tested on the way. */
export interface Aim {
  rating: number;
  tests: number;
}

/** The miss that ends the search, as a share of the rating. */
const NEAR_ENOUGH = 0.04;
/** More than in polishing, as the changes that look best seldom alter the rating. */
const TOLERANCE = 45;

function shortWhatIfOn(knowledge: Knowledge, square: Square): Deduction | null {
  const simple = afterGuess(knowledge.shape, 'simple');
  return hasSquare(knowledge.free, square) ? refute(knowledge, square, simple, SHORT) : null;
}

/**
 * What moving a square has done to a puzzle, judged by walking it with the what-ifs that served before.
 * That is far quicker than seeking them afresh, as rating does, and most changes need no more.
 */
function* effectOf(
  moved: Square,
  puzzle: Puzzle,
  before: Rated,
): Work<'spoiled' | 'same-what-ifs' | 'to-rate'> {
  const left = [...before.supposed];
  const whatIf: SlowDeducer = function* (knowledge) {
    yield;
    return left.length > 0 ? shortWhatIfOn(knowledge, left.shift()!) : null;
  };
  const { deducers } = laddersOf(puzzle).dealing[before.level];
  const { knowledge, level } = yield* climb(puzzle, { deducers, whatIf });
  if (!knowledge.isSolved)
    return before.level === 'expert' && shortWhatIfOn(knowledge, moved) ? 'to-rate' : 'spoiled';
  if (level !== before.level) return 'spoiled';
  return level === 'expert' && left.length === 0 ? 'same-what-ifs' : 'to-rate';
}

/** Moves the borders of a finished map, keeping its level, and gives the puzzle whose rating came nearest to the aim. */
export function* steer(map: RegionMap, score: ShapeScore, aim: Aim, random: Random): Work<Puzzle> {
  let best = { puzzle: map.puzzle, ...(yield* rate(map.puzzle)) };
  const { level } = best;
  const ladder = laddersOf(map.puzzle).dealing[level];
  const proposer = new Proposer(map, score, level, TOLERANCE, random);
  const missOf = ({ rating }: Rated): number => Math.abs(rating - aim.rating);
  for (let tested = 0; tested < aim.tests && missOf(best) > NEAR_ENOUGH * aim.rating; tested++, yield) {
    const [change] = proposer.applySome(1);
    if (!change) continue;
    const { puzzle } = map;
    const looksGood = score.isGood(level) && !proposer.hasLoneSquares;
    const effect = looksGood ? yield* effectOf(change[0].square, puzzle, best) : 'spoiled';
    // Only another what-if makes an expert puzzle much harder, so the map drifts until a change calls for one.
    if (effect === 'same-what-ifs' && best.rating < aim.rating) continue;
    const rated = effect !== 'spoiled' && (yield* rate(puzzle, fairWhatIf(ladder)));
    if (rated && rated.knowledge.isSolved && rated.level === level && missOf(rated) <= missOf(best)) {
      best = { puzzle, ...rated };
    } else {
      map.revert(change);
      proposer.forbid(change);
    }
  }
  return best.puzzle;
}
