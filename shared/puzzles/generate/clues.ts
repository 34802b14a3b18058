import { emptyPuzzle, type Puzzle } from '../../board/puzzle';
import type { Square } from '../../board/square';
import { complete } from '../../solvers/complete/complete';
import type { Work } from '../../solvers/work';
import { ascending, range, without } from '../../util/lists';
import { MAX_SEED, pick, shuffled, type Random } from '../../util/random';
import { climb, laddersOf, type Ladder } from '../ladder';
import type { Level } from '../levels';
import { fairLevel } from './fair';
import type { Recipe } from './recipe';

/** Each new block is the most helpful of this many, which keeps the clues few. */
const BLOCKS_SAMPLED = 5;
/** Up to this size the clues are few anyway, and a hard puzzle is so rare that tries must be cheap. */
const UNSAMPLED_SIZE = 6;

/** A solution through a few random queens, or null if they allow none. The search alone would favour some solutions. */
function* randomSolution(empty: Puzzle, random: Random): Work<Square[] | null> {
  const givens = range(Math.ceil(empty.size / 6)).map(() => random(empty.size ** 2));
  const found = yield* complete({ ...empty, givens }, { seed: random(MAX_SEED) });
  return found.status === 'solved' ? found.solution : null;
}

function givenCount(size: number, level: Level, random: Random): number {
  const rowsToSolve = Math.round(size / 2) + (level === 'easy' ? 1 : 2) + random(level === 'expert' ? 3 : 2);
  return Math.max(1, size - rowsToSolve);
}

/**
 * One try at a puzzle without regions: give a few queens of a solution, block squares until the deductions finish it,
 * then drop the blocks that are not needed. The deductions are the rule's own, unless others are given.
 */
export function* placeClues(
  { rule, size, level }: Recipe,
  random: Random,
  ladders?: Record<Level, Ladder>,
): Work<Puzzle | null> {
  const empty = { ...emptyPuzzle(size), rule };
  const dealing = ladders ?? laddersOf(empty).dealing;
  const solution = yield* randomSolution(empty, random);
  if (!solution) return null;
  const givens = shuffled(solution, random)
    .slice(0, givenCount(size, level, random))
    .sort(ascending);
  const puzzleWith = (blocked: Square[]): Puzzle => ({ ...empty, givens, blocked });
  const levelWith = (blocked: Square[]): Work<Level | null> => fairLevel(puzzleWith(blocked), dealing[level]);
  function* undecidedWith(blocked: Square[]): Work<Square[]> {
    // What-ifs are slow to rule out, so an expert puzzle is a hard one with blocks taken away.
    const ladder = dealing[level === 'expert' ? 'hard' : level];
    return (yield* climb(puzzleWith(blocked), ladder)).knowledge.freeSquares();
  }

  let blocked: Square[] = [];
  for (let free = yield* undecidedWith(blocked); free.length > 0; yield) {
    const wrong = without(free, solution);
    const options: { square: Square; free: Square[] }[] = [];
    while (options.length < (size > UNSAMPLED_SIZE ? BLOCKS_SAMPLED : 1)) {
      const square = pick(wrong, random);
      options.push({ square, free: yield* undecidedWith([...blocked, square]) });
    }
    const best = options.reduce((a, b) => (b.free.length < a.free.length ? b : a));
    blocked.push(best.square);
    free = best.free;
  }
  for (const square of shuffled(blocked, random)) {
    const fewer = without(blocked, [square]);
    if (fewer.length > 0 && (yield* levelWith(fewer))) blocked = fewer;
    yield;
  }

  const hasFewClues = blocked.length > 0 && givens.length + blocked.length <= size;
  return hasFewClues && (yield* levelWith(blocked)) === level ? puzzleWith(blocked.sort(ascending)) : null;
}
