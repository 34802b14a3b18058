import { solves, verifiedQueens } from '../../board/conflicts';
import { withoutGoal, type Puzzle } from '../../board/puzzle';
import { fatalDivisor, mayUse, starsOf } from '../../board/rules';
import { squaresOf } from '../../board/square';
import { sum } from '../../util/lists';
import { FastRandom } from '../../util/random';
import { neverExpires, type SearchResult, type Expired, type Work } from '../work';
import { Candidates } from './candidates';
import { inEvenSteps, SEARCHED_TORUS_SIZE } from './even-steps';
import { fractional } from './fractional';
import { towardsGoal } from './goal-search';
import { Search, type CompletionOptions, type SearchState, type Searcher } from './search';
import { searchSeveral } from './several';
import { neediestFirst } from './strategies';
import { walkOf } from './walk';

interface Approach {
  start: (candidates: Candidates, random: FastRandom) => Searcher;
  /** Its steps in a round, which is 0 while it is not yet worth setting up. */
  stepsIn: (round: number, size: number) => number;
  restarts: boolean;
  /** The time of one step, relative to the cheapest. */
  stepCost: number;
}

/** Each round is longer than the last, so a search of any length fits in one at last. */
const GROWTH = 1.25;

/** Short random runs, which solve nearly every board with many free squares at once. */
const DIVE: Approach = {
  start: (candidates, random) => new Search(candidates, neediestFirst(candidates, random)),
  stepsIn: (round, size) => (100 + 2 * size) * GROWTH ** (round / 2),
  restarts: true,
  stepCost: 2,
};
/** One walk through the whole tree, which is the fastest proof when the tree is small. */
const PROOF: Approach = {
  start: (candidates) => walkOf(candidates, 'any'),
  stepsIn: (round) => (round < 3 ? 0 : 1000 * GROWTH ** round),
  restarts: false,
  stepCost: 1,
};
/** One walk guided and pruned by fractional shares, for openings that crowd the other queens onto few diagonals. */
const BOUNDED: Approach = {
  start: fractional,
  stepsIn: (round, size) => (round < 6 ? 0 : size + 2 * GROWTH ** round),
  restarts: false,
  stepCost: 500,
};
const RARELY_BOUNDED: Approach = { ...BOUNDED, stepsIn: (round) => (round < 16 ? 0 : GROWTH ** round / 5) };

/** With this few free squares to a row, little but the plain walk pays. */
const CRAMPED = 8;

/** The steps in the first round of a search for a goal, and the relative time of each. */
const GOAL_STEPS = 1000;
const GOAL_STEP_COST = 200;

function* runFor(search: Searcher, steps: number, cost: number, expired: Expired): Work<SearchState> {
  const stepsBetweenPauses = Math.ceil(200_000 / cost);
  for (const end = search.steps + Math.ceil(steps); search.steps < end;) {
    const state = search.run(Math.min(end - search.steps, stepsBetweenPauses));
    if (state !== 'paused' || expired()) return state;
    yield;
  }
  return 'paused';
}

/** Any solution may happen to meet the goal, and a puzzle without one needs no more thought. Else random runs grow. */
function* completeToGoal(puzzle: Puzzle, options: CompletionOptions): Work<SearchResult> {
  const { seed = 0, expired = neverExpires, rounds = Infinity } = options;
  const plain = yield* complete(withoutGoal(puzzle), options);
  if (plain.status !== 'solved' || solves(puzzle, plain.solution)) return plain;
  const candidates = new Candidates(puzzle);
  if (candidates.isComplete) return { status: 'impossible', steps: plain.steps };
  const strategy = neediestFirst(candidates, new FastRandom(seed));
  const search = new Search(candidates, towardsGoal(puzzle, candidates, strategy));
  for (let round = 0; round < rounds && !expired(); round++) {
    search.restart();
    const state = yield* runFor(search, GOAL_STEPS * GROWTH ** round, GOAL_STEP_COST * puzzle.size, expired);
    const { steps } = search;
    if (state === 'solution')
      return { status: 'solved', solution: verifiedQueens(puzzle, search.solution()), steps };
    if (state === 'exhausted') return { status: 'impossible', steps };
  }
  return { status: 'undecided', steps: search.steps };
}

/** Finds one solution of a puzzle, or proves that it has none. Three searches take turns. */
export function* complete(puzzle: Puzzle, options: CompletionOptions = {}): Work<SearchResult> {
  if (fatalDivisor(puzzle)) return { status: 'impossible', steps: 0 };
  if (mayUse('even-steps', puzzle) && puzzle.size > SEARCHED_TORUS_SIZE) {
    const columns = yield* inEvenSteps(puzzle, options.seed ?? 0, options.expired ?? neverExpires);
    if (columns)
      return { status: 'solved', solution: verifiedQueens(puzzle, squaresOf(columns)), steps: puzzle.size };
  }
  if (starsOf(puzzle) > 1) return yield* searchSeveral(puzzle, options)();
  if (puzzle.goal) return yield* completeToGoal(puzzle, options);
  const { seed = 0, expired = neverExpires, rounds = Infinity } = options;
  const random = new FastRandom(seed);
  const first = new Candidates(puzzle);
  const isCramped = first.squares.length <= CRAMPED * puzzle.size;
  const searches = new Map<Approach, Searcher>();
  const searchFor = (approach: Approach): Searcher => {
    const candidates = searches.size === 0 ? first : new Candidates(puzzle);
    const search = approach.start(candidates, random);
    searches.set(approach, search);
    return search;
  };
  const stepsTaken = (): number => sum([...searches.values()].map((search) => search.steps));

  for (let round = 0; round < rounds; round++) {
    for (const approach of isCramped && round > 0 ? [PROOF, RARELY_BOUNDED] : [DIVE, PROOF, BOUNDED]) {
      const steps = approach.stepsIn(round, puzzle.size);
      if (steps === 0) continue;
      const search = searches.get(approach) ?? searchFor(approach);
      if (approach.restarts) search.restart?.();
      const state = yield* runFor(search, steps, approach.stepCost * puzzle.size, expired);
      if (state === 'solution') {
        return {
          status: 'solved',
          solution: verifiedQueens(puzzle, search.solution()),
          steps: stepsTaken(),
        };
      }
      if (state === 'exhausted') return { status: 'impossible', steps: stepsTaken() };
      if (expired()) return { status: 'undecided', steps: stepsTaken() };
    }
  }
  return { status: 'undecided', steps: stepsTaken() };
}
