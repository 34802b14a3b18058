import type { Puzzle } from '../board/puzzle';
import { LIMITS } from '../limits';
import { twoSolutions } from '../solvers/complete/another';
import { neverExpires, type Expired, type Work } from '../solvers/work';
import { climb, LADDERS } from './ladder';
import type { Level, Technique } from './levels';

export interface Grade {
  /** 2 means several. */
  solutions: number;
  /** Null unless there is exactly one solution; "search" when deduction alone cannot finish. */
  level: Level | 'search' | null;
  techniques: Technique[];
  /** The solutions that were found: none, the one, or two that differ. */
  examples: number[][];
}

/** Null when the time runs out. Uniqueness comes from search, apart from the deductions. */
export function* grade(puzzle: Puzzle, expired: Expired = neverExpires): Work<Grade | null> {
  const examples = yield* twoSolutions(puzzle, expired);
  if (!examples) return null;
  const verdict = { solutions: examples.length, examples };
  if (examples.length !== 1) return { ...verdict, level: null, techniques: [] };
  if (puzzle.size > LIMITS.deductionSize) return { ...verdict, level: 'search', techniques: [] };
  const { knowledge, level, techniques } = climb(puzzle, LADDERS.expert);
  return { ...verdict, level: knowledge.isSolved ? level : 'search', techniques };
}
