import type { Deducer } from '../deduction';

/** A unit with one free square takes its queen there. Regions come first, as players see them first. */
export const lastSquare: Deducer = (knowledge) => {
  const units = knowledge.hasQueen.length;
  const lines = 2 * knowledge.size;
  for (let index = 0; index < units; index++) {
    const unit = index + lines < units ? index + lines : index + lines - units;
    if (knowledge.freeCount(unit) === 1)
      return { technique: 'last-square', squares: knowledge.freeIn(unit), units: [unit] };
  }
  return null;
};
