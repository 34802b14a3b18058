import { isSolution, verified } from '../../board/conflicts';
import { narrowed, withoutGoal, type Puzzle } from '../../board/puzzle';
import { fatalDivisor, starsOf } from '../../board/rules';
import { compactForm } from '../../board/square';
import { without } from '../../util/lists';
import { Candidates } from './candidates';
import { complete } from './complete';
import { DeducingWalk, firstFree, mostTroubled } from './deducing-walk';
import type { Searcher } from './search';
import { walkOf, type Order } from './walk';

const STEPS_BETWEEN_PAUSES = 2_000;
const DEDUCTIONS_BETWEEN_PAUSES = 8;

/** Every solution once, verified, in the compact form. Every millisecond or so it yields undefined, as a pause. */
export function* solutionsOf(puzzle: Puzzle, order: Order): Generator<number[] | undefined> {
  if (fatalDivisor(puzzle)) return;
  if (puzzle.goal) {
    for (const columns of solutionsOf(withoutGoal(puzzle), order))
      yield columns && isSolution(puzzle, columns) ? columns : undefined;
    return;
  }
  const isSeveral = starsOf(puzzle) > 1;
  const search: Searcher = isSeveral
    ? new DeducingWalk(puzzle, order === 'ascending' ? firstFree : mostTroubled())
    : walkOf(new Candidates(puzzle), order);
  for (;;) {
    const pause = search.steps + (isSeveral ? DEDUCTIONS_BETWEEN_PAUSES : STEPS_BETWEEN_PAUSES);
    while (search.steps < pause) {
      const state = search.run(pause - search.steps);
      if (state === 'exhausted') return;
      if (state === 'solution')
        yield verified(puzzle, search.columns?.() ?? compactForm(puzzle.size, search.solution()));
    }
    yield undefined;
  }
}

/** The same, outwards from one that `complete` finds. On a large board, a walk from the start meets none for hours. */
export function* solutionsAroundOne(puzzle: Puzzle): Generator<number[] | undefined> {
  const search = complete(puzzle);
  let step = search.next();
  for (; !step.done; step = search.next()) yield undefined;
  if (step.value.status !== 'solved') return;
  const kept = without(step.value.solution, puzzle.givens);
  yield* solutionsOf(narrowed(puzzle, kept), 'any');
  // Any other solution has a first queen in which it differs.
  while (kept.length > 0) {
    const dropped = kept.splice(-1);
    yield* solutionsOf(narrowed(puzzle, kept, dropped), 'any');
    yield undefined;
  }
}
