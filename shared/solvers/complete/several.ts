import { verifiedQueens } from '../../board/conflicts';
import type { Puzzle } from '../../board/puzzle';
import { queenTotal } from '../../board/rules';
import type { Square } from '../../board/square';
import { without } from '../../util/lists';
import { FastRandom } from '../../util/random';
import { neverExpires, type SearchResult, type Work } from '../work';
import { DeducingWalk, mostTroubled } from './deducing-walk';
import type { CompletionOptions } from './search';

/** Each round is longer than the last, so a search of any length fits in one at last. */
const GROWTH = 1.25;
const FIRST_STEPS_PER_QUEEN = 10;

/**
 * Exact search for several queens to a unit. Each call of the result looks for a solution that is not among those
 * given, and goes on from where the last call stopped. Each round restarts, keeping what was proved and which units caused dead ends.
 */
export function searchSeveral(
  puzzle: Puzzle,
  { seed = 0, expired = neverExpires, rounds = Infinity }: CompletionOptions,
): (...known: Square[][]) => Work<SearchResult> {
  const walk = new DeducingWalk(puzzle, mostTroubled(new FastRandom(seed)));
  return function* (...known) {
    for (let round = 0; round < rounds; round++) {
      const end = walk.steps + FIRST_STEPS_PER_QUEEN * queenTotal(puzzle) * GROWTH ** round;
      while (walk.steps < end) {
        const state = walk.run(1);
        const { steps } = walk;
        if (state === 'exhausted') return { status: 'impossible', steps };
        if (state === 'solution' && known.every((each) => without(walk.solution(), each).length > 0))
          return { status: 'solved', solution: verifiedQueens(puzzle, walk.solution()), steps };
        if (expired()) return { status: 'undecided', steps };
        yield;
      }
      walk.restart();
    }
    return { status: 'undecided', steps: walk.steps };
  };
}
