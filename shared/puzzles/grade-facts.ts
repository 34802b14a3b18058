import type { Puzzle } from '../board/puzzle';
import { splitRegions } from '../board/regions';
import { LIMITS } from '../util/limits';
import type { Grade } from './grade';
import type { Level, Technique } from './levels';

export type GradeFact =
  | { kind: 'out-of-time' | 'none' | 'several' | 'needs-search' }
  | { kind: 'too-large'; limit: number }
  | { kind: 'graded'; level: Level; rating: number; techniques: Technique[] }
  | { kind: 'split'; regions: number[] };

function verdictOn(size: number, grade: Grade | null): GradeFact {
  if (!grade) return { kind: 'out-of-time' };
  const { solutions, level, rating, techniques } = grade;
  if (level === null) return { kind: solutions === 0 ? 'none' : 'several' };
  if (level !== 'search' && rating) return { kind: 'graded', level, rating, techniques };
  return size > LIMITS.deductionSize
    ? { kind: 'too-large', limit: LIMITS.deductionSize }
    : { kind: 'needs-search' };
}

/** What there is to tell a person about a puzzle. A null grade means that the time ran out. */
export function gradeFacts({ size, regions }: Puzzle, grade: Grade | null): GradeFact[] {
  const split = regions ? splitRegions(size, regions) : [];
  const verdict = verdictOn(size, grade);
  return split.length > 0 ? [verdict, { kind: 'split', regions: split }] : [verdict];
}
