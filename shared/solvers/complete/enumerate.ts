import { verified } from '../../board/conflicts';
import type { Puzzle } from '../../board/puzzle';
import { Candidates } from './candidates';
import { Search } from './search';
import { readingOrder, tightestFirst } from './strategies';

const STEPS_BETWEEN_PAUSES = 2_000;

/** Every solution once, verified. Between solutions it yields undefined now and then, as a pause. */
export function* solutionsOf(puzzle: Puzzle, order: 'ascending' | 'any'): Generator<number[] | undefined> {
  const candidates = new Candidates(puzzle);
  const search = new Search(candidates, (order === 'ascending' ? readingOrder : tightestFirst)(candidates));
  for (let state; (state = search.run(STEPS_BETWEEN_PAUSES)) !== 'exhausted';) {
    yield state === 'solution' ? verified(puzzle, candidates.columns()) : undefined;
  }
}
