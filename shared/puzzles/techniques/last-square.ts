import type { Deducer } from '../deduction';

/** A unit with one free square takes its queen there. Regions come first, as players see them first. */
export const lastSquare: Deducer = (knowledge) => {
  const units = knowledge.hasQueen.length;
  for (let index = 0; index < units; index++) {
    const unit = (index + 2 * knowledge.size) % units;
    if (knowledge.freeCount(unit) === 1)
      return { technique: 'last-square', squares: knowledge.freeIn(unit), units: [unit] };
  }
  return null;
};
