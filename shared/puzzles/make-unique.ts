import { solves } from '../board/conflicts';
import type { Puzzle } from '../board/puzzle';
import type { Square } from '../board/square';
import { anotherSolution, twoSolutions } from '../solvers/complete/another';
import { complete } from '../solvers/complete/complete';
import type { Budget, Expired, Work } from '../solvers/work';
import { sum, without } from '../util/lists';
import { MAX_SEED, seededRandom, shuffled, type Random } from '../util/random';
import {
  amended,
  borderMoves,
  keepsRegionsWhole,
  loosenings,
  amendmentsBetween,
  sparing,
  type Amendment,
} from './amendment';
import { grade } from './grade';

const TRIES = 60;
/** Once there is an answer, a shorter one is sought only within this share of the budget. */
const POLISHING_SHARE = 0.2;
/** How many other solutions vote on the next change. */
const JURY = 12;
/** Whoever draws regions wants them to do the work, so a given queen there weighs as much as this many border moves. */
const GIVEN_AMONG_REGIONS = 6;
/** Near enough to the rating that was asked for. */
const NEAR = 2;
/** The miss of a puzzle that has no rating, which is worse than any other. */
const UNRATED = 100;
/** How many variations of one answer are tried for a rating, and how many answers. */
const VARIATIONS = 250;
const AIMED_TRIES = 8;
/** A change is worth making if it brings the rating this much nearer. */
const RATING_PER_CHANGE = 0.2;

interface Search {
  drawing: Puzzle;
  random: Random;
  expired: Expired;
  isAllowed: (change: Amendment) => boolean;
}

export interface Wishes {
  /** Squares that must stay as they are. */
  locked?: readonly Square[];
  /** The rating to come as near to as can be found. */
  rating?: number;
}

function costOf({ regions }: Puzzle, amendments: readonly Amendment[]): number {
  return sum(amendments.map(({ kind }) => (regions && kind === 'give' ? GIVEN_AMONG_REGIONS : 1)));
}

/** Changes the drawing until it has a solution: by one change if one will do, or else by a random one and on from there. */
function* loosen({
  drawing,
  random,
  expired,
  isAllowed,
}: Search): Work<{ made: Amendment[]; answer: Square[] } | null> {
  let options: Amendment[][] = [[]];
  while (options.length > 0 && !expired()) {
    for (const made of options) {
      const found = yield* complete(amended(drawing, made), { seed: random(MAX_SEED), expired });
      if (found.status === 'solved') return { made, answer: found.solution };
      if (expired()) return null;
      yield;
    }
    const [before] = options;
    const changes: Amendment[] = [];
    for (const some of loosenings(amended(drawing, before))) {
      changes.push(
        ...some.filter(isAllowed).filter(({ square }) => before.every((each) => each.square !== square)),
      );
      yield;
    }
    // Queens that clash stay in the way however the borders move, so clues go first.
    options = shuffled(changes, random)
      .sort((a, b) => Number(a.kind === 'paint') - Number(b.kind === 'paint'))
      .map((change) => [...before, change]);
  }
  return null;
}

/** Of the changes that keep the answer, the one that rules out most rivals for its cost, if any rules out one. */
function bestChange(
  puzzle: Puzzle,
  answer: Square[],
  rivals: Square[][],
  made: Amendment[],
  { random, isAllowed }: Search,
): Amendment | undefined {
  const strays = without([...new Set(rivals.flat())], [...answer, ...made.map(({ square }) => square)]);
  const changes = [
    ...strays.flatMap((square): Amendment[] =>
      puzzle.regions ? borderMoves(puzzle, square) : [{ kind: 'block', square }],
    ),
    ...without(answer, puzzle.givens).map((square): Amendment => ({ kind: 'give', square })),
  ];
  const worth = (change: Amendment): number =>
    rivals.filter((rival) => rival.includes(change.square) !== (change.kind === 'give')).length /
    costOf(puzzle, [change]);
  const useful = shuffled(changes, random).filter((change) => isAllowed(change) && worth(change) > 0);
  return useful.reduce((best, change) => (worth(change) > worth(best) ? change : best), useful[0]);
}

/** Adds changes until no rival of the answer is left. Null when the locks or the time prevent that. */
function* tighten(search: Search, start: Amendment[], answer: Square[]): Work<Amendment[] | null> {
  const { drawing, random, expired } = search;
  const made = [...start];
  for (let rivals: Square[][] = []; !expired(); yield) {
    const puzzle = amended(drawing, made);
    rivals = rivals.filter((rival) => solves(puzzle, rival));
    while (rivals.length < JURY) {
      const other = yield* anotherSolution(puzzle, answer, random(MAX_SEED), expired);
      if (other.status !== 'solved') return other.status === 'impossible' ? made : null;
      if (rivals.some((rival) => rival.join() === other.solution.join())) break;
      rivals.push(other.solution);
    }
    const change = bestChange(puzzle, answer, rivals, made, search);
    if (!change) break;
    made.push(change);
  }
  return null;
}

/** Leaves out each change that the later ones have made needless. */
function* pruned({ drawing, expired }: Search, made: Amendment[]): Work<Amendment[]> {
  let kept = made;
  for (const change of made) {
    const fewer = without(kept, [change]);
    const puzzle = amended(drawing, fewer);
    if (expired()) break;
    if (keepsRegionsWhole(drawing, puzzle) && (yield* twoSolutions(puzzle, expired))?.length === 1)
      kept = fewer;
  }
  return kept;
}

/** A drawing's changes, and how far they leave it from the rating that was asked for. */
interface Attempt {
  made: Amendment[];
  miss: number;
}

function badness(drawing: Puzzle, { made, miss }: Attempt): number {
  return (miss > NEAR ? UNRATED + miss : 0) + RATING_PER_CHANGE * costOf(drawing, made);
}

function* judged({ drawing, expired }: Search, made: Amendment[], aim: number): Work<Attempt> {
  const rating = (yield* grade(amended(drawing, made), expired))?.rating;
  return { made, miss: rating ? Math.abs(rating - aim) : UNRATED };
}

/** Takes a change back, or makes one at random. The answer stays, but may no longer be the only one. */
function varied({ drawing, random, isAllowed }: Search, made: Amendment[], answer: Square[]): Puzzle | null {
  const puzzle = amended(drawing, made);
  const square = random(puzzle.size ** 2);
  const isClue = [...puzzle.givens, ...puzzle.blocked].includes(square);
  const clue: Amendment = { kind: isClue ? 'clear' : answer.includes(square) ? 'give' : 'block', square };
  const [change] = shuffled(puzzle.regions && !isClue ? borderMoves(puzzle, square) : [clue], random).filter(
    isAllowed,
  );
  const next =
    change && random(4) > 0
      ? amended(puzzle, [change])
      : amended(drawing, made.toSpliced(random(made.length || 1), 1));
  return solves(next, answer) && keepsRegionsWhole(drawing, next) ? next : null;
}

/** Varies a unique puzzle, makes it unique again, and keeps each result that is no farther from the rating. */
function* aimed(search: Search, made: Amendment[], answer: Square[], aim: number): Work<Attempt> {
  const { drawing, expired } = search;
  let best = yield* judged(search, made, aim);
  for (let step = 0; step < VARIATIONS && best.miss > NEAR && !expired(); step++, yield) {
    const next = varied(search, best.made, answer);
    const repairs = next && (yield* tighten({ ...search, drawing: next }, [], answer));
    if (!repairs) continue;
    const attempt = yield* judged(search, amendmentsBetween(drawing, amended(next, repairs)), aim);
    if (
      badness(drawing, attempt) <=
      badness(drawing, best) + RATING_PER_CHANGE * Number(attempt.miss <= best.miss)
    )
      best = attempt;
  }
  return best;
}

/**
 * The fewest changes found after which exhaustive search shows exactly one solution. Each try picks a solution to keep,
 * and rules out the others greedily. Null if nothing was found, which proves nothing. A rating may be missed.
 */
export function* makeUnique(
  drawing: Puzzle,
  seed: number,
  budget: Budget,
  { locked = [], rating }: Wishes = {},
): Work<Amendment[] | null> {
  const [random, isAllowed] = [seededRandom(seed), sparing(drawing, locked)];
  let best: Attempt | undefined;
  for (let tries = 0, answers = 0; tries < TRIES; tries++) {
    const isGood = best && best.miss <= NEAR;
    if (best && (rating ? isGood || answers === AIMED_TRIES : costOf(drawing, best.made) <= 1)) break;
    const search = { drawing, random, isAllowed, expired: budget(isGood ? POLISHING_SHARE : 1) };
    const start = yield* loosen(search);
    if (!start) break;
    const made = yield* tighten(search, start.made, start.answer);
    if (!made) continue;
    answers++;
    const kept = yield* pruned(search, made);
    const attempt = rating ? yield* aimed(search, kept, start.answer, rating) : { made: kept, miss: 0 };
    if (!best || badness(drawing, attempt) < badness(drawing, best)) best = attempt;
  }
  return best?.made ?? null;
}
