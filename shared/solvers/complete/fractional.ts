import type { Square } from '../../board/square';
import { range, sum } from '../../util/lists';
import { Candidates, type Candidate } from './candidates';
import { beyondGap } from './gap';
import { DEAD_END, Search, steppedSearch, type Searcher, type Steps } from './search';
import { Spread } from './spread';
import { Endgame, ENDGAME_SQUARES } from './walk';

/** How long to correct the weights: for so many checks at most, and for `patience` of them without progress. */
interface Effort {
  checks: number;
  patience: number;
  momentum: number;
}

/** At the start of a search the weights have far to go, and farthest under a quota. */
const AT_START: Effort = { checks: 50, patience: 8, momentum: 0.95 };
const WITH_QUOTA: Effort = { checks: 250, patience: 30, momentum: 0.99 };
/** A smaller fall of the slack is no progress. */
const PROGRESS = 0.1;
const FURTHER_ON = { checks: 10, momentum: 0.95 };
/** Further on, the weights are corrected while the slack falls fast enough to be gone within this many checks. */
const CHECKS_AHEAD = 10;

/** Returns false if that refutes the position. */
function* warmUp(candidates: Candidates, spread: Spread, effort: Effort): Steps<boolean> {
  if (!candidates.isConsistent || !spread.load()) return false;
  for (let check = 0, idle = 0, least = Infinity; check < effort.checks && idle < effort.patience; check++) {
    const slack = spread.improve(effort.momentum);
    if (slack < 0) return false;
    if (slack < least - PROGRESS) [least, idle] = [slack, 0];
    else idle++;
    yield 1;
  }
  return true;
}

function balance(spread: Spread): boolean {
  if (!spread.load()) return false;
  for (let check = 1, before = Infinity; ; check++) {
    const slack = spread.improve(FURTHER_ON.momentum);
    if (slack < 0) return false;
    if (check === FURTHER_ON.checks || slack > CHECKS_AHEAD * (before - slack)) {
      spread.excludeCostlierThan(slack);
      return true;
    }
    before = slack;
  }
}

function largestShare({ isFree }: Candidates, { shares }: Spread): Candidate {
  let best = DEAD_END;
  for (let candidate = 0; candidate < isFree.length; candidate++)
    if (isFree[candidate] && (best === DEAD_END || shares[candidate] > shares[best])) best = candidate;
  return best;
}

/** Tries the largest share first, and hands small positions to the walk. */
function* boundedSearch(candidates: Candidates, spread: Spread, endgame: Endgame): Steps<Square[] | null> {
  /** The weights last reached at each depth, from which its children and retries start. */
  const weightsAtDepth = [spread.weights.slice()];
  const search = new Search(candidates, () => {
    const tightest = candidates.tightestUnit();
    if (candidates.freeCount[tightest] <= 1) return candidates.firstFree(tightest);
    if (candidates.freeSquares <= ENDGAME_SQUARES) {
      const queens = endgame.finish(candidates.free(), candidates.queensLeft);
      if (queens !== 'open') return queens === 'none' ? DEAD_END : queens[0];
    }
    const depth = candidates.placed.length;
    spread.weights.set(weightsAtDepth.findLast((weights, at) => weights && at <= depth)!);
    if (!balance(spread)) return DEAD_END;
    weightsAtDepth.length = depth;
    weightsAtDepth[depth] = spread.weights.slice();
    return largestShare(candidates, spread);
  });
  for (;;) {
    const state = search.run(1);
    if (state !== 'paused') return state === 'solution' ? search.solution() : null;
    yield 1 + endgame.takeSteps();
  }
}

/** With a gap, each number of queens beyond it is a case of its own, the likeliest first. */
function* searchByCases(whole: Candidates): Steps<Square[] | null> {
  const [spread, endgame] = [new Spread(whole), new Endgame(whole)];
  if (!(yield* warmUp(whole, spread, AT_START))) return null;
  const isMarked = beyondGap(whole);
  if (!isMarked) return yield* boundedSearch(whole, spread, endgame);
  const expected = sum([...spread.shares].filter((_, candidate) => isMarked[candidate]));
  const distance = (queens: number): number => Math.abs(queens - expected);
  for (const queens of range(whole.queensNeeded + 1).sort((a, b) => distance(a) - distance(b))) {
    const candidates = new Candidates(whole.puzzle);
    const limited = new Spread(candidates, { isMarked, queens });
    const isOpen = yield* warmUp(candidates, limited, WITH_QUOTA);
    const solution = isOpen && (yield* boundedSearch(candidates, limited, endgame));
    if (solution) return solution;
    yield 1;
  }
  return null;
}

/** Slow steps, but few: for boards whose queens crowd the remaining ones onto too few diagonals. */
export function fractional(candidates: Candidates): Searcher {
  return steppedSearch(searchByCases(candidates));
}
