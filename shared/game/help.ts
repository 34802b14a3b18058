import type { Square } from '../board/square';
import type { TechniqueCounts } from '../puzzles/levels';
import { without } from '../util/lists';

/** What a hint can ask for on a square. `solve` is for the queens that the solver placed. */
export const ADVICE_KINDS = ['place', 'cross', 'lift', 'uncross', 'solve'] as const;
export type Advice = Partial<Record<(typeof ADVICE_KINDS)[number], Square[]>>;

/** All that the player has been told about a puzzle. It only ever grows. */
export interface Help {
  hintsUsed: number;
  /** Of those hints, the ones that showed a deduction. */
  hintedTechniques: TechniqueCounts;
  /** The squares that were named, whether or not the player followed the advice. */
  advice: Advice;
  usedSolver: boolean;
  /** The player knew the puzzle already, from the editor or from another game, so it sets no time. */
  isFamiliar: boolean;
}

export const NO_HELP: Help = {
  hintsUsed: 0,
  hintedTechniques: {},
  advice: {},
  usedSolver: false,
  isFamiliar: false,
};

export function helpOf({ hintsUsed, hintedTechniques, advice, usedSolver, isFamiliar }: Help): Help {
  return { hintsUsed, hintedTechniques, advice, usedSolver, isFamiliar };
}

export function withAdvice(known: Advice, more: Advice): Advice {
  const merged = { ...known };
  for (const kind of ADVICE_KINDS)
    if (more[kind]) merged[kind] = [...new Set([...(known[kind] ?? []), ...more[kind]])];
  return merged;
}

/** Whether the advice names a square that was not named in that way before. */
export function isNewAdvice(known: Advice, advice: Advice): boolean {
  return ADVICE_KINDS.some((kind) => without(advice[kind] ?? [], known[kind] ?? []).length > 0);
}
