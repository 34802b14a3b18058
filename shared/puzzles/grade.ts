import type { Puzzle } from '../board/puzzle';
import type { Square } from '../board/square';
import { unitCount } from '../board/units';
import { LIMITS } from '../util/limits';
import { twoSolutions } from '../solvers/complete/another';
import { Candidates } from '../solvers/complete/candidates';
import { neverExpires, unlessExpired, type Expired, type Work } from '../solvers/work';
import type { Level, Technique } from './levels';
import { rate, ratingOf, searchEffort } from './rating';

export interface Grade {
  /** 2 means several. */
  solutions: number;
  /** Null unless there is exactly one solution; "search" when the deductions that were tried cannot finish. */
  level: Level | 'search' | null;
  /** From 1 to 100, or null where deduction does not finish. */
  rating: number | null;
  techniques: Technique[];
  /** The solutions that were found: none, the one, or two that differ. */
  examples: Square[][];
}

/** On a board too large for the other techniques, only the last square is tried. */
function gradeLarge(puzzle: Puzzle): Pick<Grade, 'level' | 'rating' | 'techniques'> {
  const candidates = new Candidates(puzzle);
  let effort = 0;
  while (!candidates.isComplete) {
    const unit = candidates.tightestUnit();
    if (candidates.freeCount[unit] !== 1) return { level: 'search', rating: null, techniques: [] };
    const rowsLeft = puzzle.size - puzzle.givens.length - candidates.placed.length;
    effort += searchEffort(1, (unitCount(puzzle) / puzzle.size) * rowsLeft, 1);
    candidates.place(candidates.firstFree(unit));
  }
  return { level: 'easy', rating: ratingOf(effort), techniques: effort > 0 ? ['last-square'] : [] };
}

/** Null when the time runs out. Uniqueness comes from a search of the whole tree, and not from the deductions. */
export function* grade(puzzle: Puzzle, expired: Expired = neverExpires): Work<Grade | null> {
  const examples = yield* twoSolutions(puzzle, expired);
  if (!examples) return null;
  const verdict = { solutions: examples.length, examples };
  if (examples.length !== 1) return { ...verdict, level: null, rating: null, techniques: [] };
  if (puzzle.size > LIMITS.deductionSize) return { ...verdict, ...gradeLarge(puzzle) };
  const rated = yield* unlessExpired(rate(puzzle), expired);
  if (!rated) return null;
  const { knowledge, level, rating, techniques } = rated;
  return {
    ...verdict,
    techniques,
    ...(knowledge.isSolved ? { level, rating } : { level: 'search', rating: null }),
  };
}
