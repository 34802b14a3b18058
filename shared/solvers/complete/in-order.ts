import { freeSquares } from '../../board/attacks';
import { solves } from '../../board/conflicts';
import { narrowed, type Puzzle } from '../../board/puzzle';
import { queenTotal, starsOf } from '../../board/rules';
import { squaresOf, type Square } from '../../board/square';
import { range, without } from '../../util/lists';
import { withoutProgress, type Verdict } from '../work';
import { complete } from './complete';
import { solutionsOf } from './enumerate';

/** With more queens than this to place, a walk in order would spend most of its time in dead ends. */
const MOST_QUEENS_TO_WALK = 24;
/** A walk that pauses this often without meeting a solution is given up. */
const PATIENCE = 25;

/** Puzzles that share out the solutions after `last`, latest first. Each keeps its first queens, and moves the next on. */
function partsAfter(puzzle: Puzzle, last: number[]): Puzzle[] {
  const queens = squaresOf(last, starsOf(puzzle));
  return queens.flatMap((queen, index) => {
    if (puzzle.givens.includes(queen)) return [];
    const passed = range(queen + 1).slice((queens[index - 1] ?? -1) + 1);
    return narrowed(puzzle, without(queens.slice(0, index), puzzle.givens), passed);
  });
}

/**
 * Each solution in ascending order, from the first or after a known one, with pauses as in `solutionsOf`.
 *
 * A plain walk is fastest where solutions are dense, but on a large board it takes minutes to back out of a bad
 * opening. So where it stalls, the rest is split on the first free square, and `complete` says which parts to skip.
 */
export function* solutionsInOrder(puzzle: Puzzle, after: number[] = []): Generator<number[] | undefined> {
  const parts = after.length > 0 ? partsAfter(puzzle, after) : [puzzle];
  let known: Square[] = [];
  for (let part; (part = parts.pop());) {
    yield;
    if (queenTotal(part) - part.givens.length <= MOST_QUEENS_TO_WALK) {
      let last: number[] | undefined;
      let pauses = 0;
      for (const columns of solutionsOf(part, 'ascending')) {
        yield columns;
        last = columns ?? last;
        pauses = columns ? 0 : pauses + 1;
        if (pauses === PATIENCE) break;
      }
      if (pauses < PATIENCE) continue;
      if (last) {
        parts.push(...partsAfter(part, last));
        continue;
      }
    }
    if (!solves(part, known)) {
      const verdict = yield* withoutProgress(complete(part)) as Generator<undefined, Verdict>;
      if (verdict.status !== 'solved') continue;
      known = verdict.solution;
    }
    const [first] = freeSquares(part);
    parts.push(narrowed(part, [], [first]), narrowed(part, [first]));
  }
}
