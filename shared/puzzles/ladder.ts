import type { Puzzle } from '../board/puzzle';
import { applyDeduction, firstDeduction, type Deducer, type Deduction } from './deduction';
import { Knowledge } from './knowledge';
import { LEVEL_OF, TECHNIQUES, type Level, type Technique } from './levels';
import { commonAttack } from './techniques/common-attack';
import { confinement } from './techniques/confinement';
import { counting } from './techniques/counting';
import { lastSquare } from './techniques/last-square';
import { anyWhatIf, shortestWhatIf } from './techniques/what-if';

const MEDIUM = [lastSquare, confinement, commonAttack];
const HARD = [...MEDIUM, counting];

/** The deductions that each level may use, easiest first. */
export const LADDERS: Record<Level, readonly Deducer[]> = {
  easy: [lastSquare],
  medium: MEDIUM,
  hard: HARD,
  expert: [...HARD, anyWhatIf(HARD)],
};

/** Generated puzzles ask for no what-if longer than a person can hold in mind. */
export const GENERATOR_LADDERS: Record<Level, readonly Deducer[]> = {
  ...LADDERS,
  expert: [...HARD, anyWhatIf(MEDIUM, 4)],
};

const TEACHING_LADDER = [...HARD, shortestWhatIf(HARD)];

export function easiestDeduction(knowledge: Knowledge): Deduction | null {
  return knowledge.deadUnit() < 0 ? firstDeduction(knowledge, TEACHING_LADDER) : null;
}

export interface Climb {
  /** Where the deductions ended: solved, or stuck. */
  knowledge: Knowledge;
  /** The techniques used, easiest first. */
  techniques: Technique[];
  /** The level of the hardest. */
  level: Level;
}

/** Applies the easiest deduction until none is left. Order cannot change where that ends. */
export function climb(puzzle: Puzzle, ladder: readonly Deducer[]): Climb {
  const knowledge = Knowledge.of(puzzle);
  const used = new Set<Technique>();
  for (let step; knowledge.deadUnit() < 0 && (step = firstDeduction(knowledge, ladder));) {
    applyDeduction(knowledge, step);
    used.add(step.technique);
  }
  const techniques = TECHNIQUES.filter((technique) => used.has(technique));
  return { knowledge, techniques, level: LEVEL_OF[techniques.at(-1) ?? 'last-square'] };
}
