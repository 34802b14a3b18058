import type { Puzzle } from '../../board/puzzle';
import type { Square } from '../../board/square';
import { ascending, without } from '../../util/lists';
import { pick, shuffled, type Random } from '../../util/random';
import type { Work } from '../../solvers/work';
import { climb, GENERATOR_LADDERS, type Climb } from '../ladder';
import type { Level } from '../levels';
import { randomSolution } from './random-solution';

/** Each new block is the most helpful of this many, which keeps the clues few. */
const BLOCKS_SAMPLED = 5;
/** Up to this size the clues are few anyway, and a hard puzzle is so rare that tries must be cheap. */
const UNSAMPLED_SIZE = 6;

function givenCount(size: number, level: Level, random: Random): number {
  const rowsToSolve = Math.round(size / 2) + (level === 'easy' ? 1 : 2) + random(2);
  return Math.max(1, size - rowsToSolve);
}

/** The level at which a puzzle can be finished without going beyond the one wanted, or null. */
type Judge = (puzzle: Puzzle) => Work<Level | null>;

function judgeUpTo(cap: Level): Judge {
  return function* (puzzle) {
    const { knowledge, level } = yield* climb(puzzle, GENERATOR_LADDERS[cap]);
    return knowledge.isSolved ? level : null;
  };
}

/** One try at a classic puzzle: give a few queens, block squares until deduction finishes, then prune. */
export function* tryClassic(
  size: number,
  level: Level,
  random: Random,
  judge: Judge = judgeUpTo(level),
): Work<Puzzle | null> {
  const solution = randomSolution(size, random);
  if (!solution) return null;
  const givens = shuffled(solution, random)
    .slice(0, givenCount(size, level, random))
    .sort(ascending);
  const puzzleWith = (blocked: Square[]): Puzzle => ({
    rule: 'classic',
    size,
    givens,
    blocked,
    regions: null,
  });
  // What-ifs are slow to rule out, so an expert puzzle is a hard one with blocks taken away.
  const cap = level === 'expert' ? 'hard' : level;
  const climbWith = (blocked: Square[]): Work<Climb> => climb(puzzleWith(blocked), GENERATOR_LADDERS[cap]);

  let blocked: Square[] = [];
  for (let free = (yield* climbWith(blocked)).knowledge.freeSquares(); free.length > 0;) {
    const wrong = without(free, solution);
    const options: { square: Square; free: Square[] }[] = [];
    while (options.length < (size > UNSAMPLED_SIZE ? BLOCKS_SAMPLED : 1)) {
      const square = pick(wrong, random);
      options.push({ square, free: (yield* climbWith([...blocked, square])).knowledge.freeSquares() });
    }
    const best = options.reduce((a, b) => (b.free.length < a.free.length ? b : a));
    blocked.push(best.square);
    free = best.free;
    yield;
  }
  for (const square of shuffled(blocked, random)) {
    const fewer = without(blocked, [square]);
    if (fewer.length > 0 && (yield* judge(puzzleWith(fewer)))) blocked = fewer;
    yield;
  }

  const isFit =
    blocked.length > 0 &&
    givens.length + blocked.length <= size &&
    (yield* judge(puzzleWith(blocked))) === level;
  return isFit ? puzzleWith(blocked.sort(ascending)) : null;
}
