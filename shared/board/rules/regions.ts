import { LIMITS } from '../../util/limits';
import { spelled } from '../../util/words';
import { TOUCHING } from './geometry';
import type { Rule } from './rule';

/** Regions take queens too, and no two queens touch. */
export const REGIONS: Rule = {
  name: 'regions',
  unitKinds: ['row', 'column', 'region'],
  maxQueensPerUnit: 6,
  attacks: [TOUCHING],
  kernels: ['textbook'],
  maxSize: LIMITS.regionsSize,
  generatedSizes: { min: 5, max: 12 },

  title: 'Regions',
  summary: 'One queen in each row, column and colour. None may touch.',
  goal: ({ stars = 1 }) =>
    `Place ${spelled(stars, 'queen')} in each row, each column and each region. No two may touch, not even at a corner.`,
  explainsAttacks: true,
};
