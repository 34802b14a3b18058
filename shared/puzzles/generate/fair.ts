import type { Puzzle } from '../../board/puzzle';
import type { SlowDeducer } from '../../solvers/deduce/deduction';
import type { Work } from '../../solvers/work';
import { climb, type Ladder } from '../ladder';
import type { Level } from '../levels';

const MAX_WHAT_IFS = 4;
/** A what-if opens something up if at least this many other squares are settled before the next is needed. */
const LEAST_OPENED = 3;

/** The ladder's what-if for one walk through a puzzle: it serves a few times, and only while each opens something up. */
export function fairWhatIf({ whatIf }: Ladder): SlowDeducer {
  let used = 0;
  let freeAfterLast = Infinity;
  return function* (knowledge) {
    const free = knowledge.freeSquares().length;
    if (!whatIf || ++used > MAX_WHAT_IFS || freeAfterLast - free < LEAST_OPENED) return null;
    freeAfterLast = free - 1;
    return yield* whatIf(knowledge);
  };
}

/** The level at which the ladder finishes the puzzle, if it does so fairly. */
export function* fairLevel(puzzle: Puzzle, ladder: Ladder): Work<Level | null> {
  const { knowledge, level } = yield* climb(puzzle, { ...ladder, whatIf: fairWhatIf(ladder) });
  return knowledge.isSolved ? level : null;
}
