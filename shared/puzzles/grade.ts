import type { Puzzle } from '../board/puzzle';
import type { Square } from '../board/square';
import { LIMITS } from '../util/limits';
import { twoSolutions } from '../solvers/complete/another';
import { Candidates } from '../solvers/complete/candidates';
import { neverExpires, unlessExpired, type Expired, type Work } from '../solvers/work';
import { climb, laddersOf } from './ladder';
import type { Level, Technique } from './levels';

export interface Grade {
  /** 2 means several. */
  solutions: number;
  /** Null unless there is exactly one solution; "search" when the deductions that were tried cannot finish. */
  level: Level | 'search' | null;
  techniques: Technique[];
  /** The solutions that were found: none, the one, or two that differ. */
  examples: Square[][];
}

/** On a board too large for the other techniques, only the last square is tried. */
function gradeLarge(puzzle: Puzzle): Pick<Grade, 'level' | 'techniques'> {
  const candidates = new Candidates(puzzle);
  while (!candidates.isComplete) {
    const unit = candidates.tightestUnit();
    if (candidates.freeCount[unit] !== 1) return { level: 'search', techniques: [] };
    candidates.place(candidates.firstFree(unit));
  }
  return { level: 'easy', techniques: candidates.placed.length > 0 ? ['last-square'] : [] };
}

/** Null when the time runs out. Uniqueness comes from a search of the whole tree, and not from the deductions. */
export function* grade(puzzle: Puzzle, expired: Expired = neverExpires): Work<Grade | null> {
  const examples = yield* twoSolutions(puzzle, expired);
  if (!examples) return null;
  const verdict = { solutions: examples.length, examples };
  if (examples.length !== 1) return { ...verdict, level: null, techniques: [] };
  if (puzzle.size > LIMITS.deductionSize) return { ...verdict, ...gradeLarge(puzzle) };
  const climbed = yield* unlessExpired(climb(puzzle, laddersOf(puzzle).grading), expired);
  if (!climbed) return null;
  const { knowledge, level, techniques } = climbed;
  return { ...verdict, level: knowledge.isSolved ? level : 'search', techniques };
}
