import { LIMITS } from '../../util/limits';
import { TOUCHING } from './geometry';
import type { Rule } from './rule';

/** Regions take queens too, and no two queens touch. */
export const REGIONS: Rule = {
  unitKinds: ['row', 'column', 'region'],
  maxQueensPerUnit: 6,
  attacks: [TOUCHING],
  kernels: ['textbook'],
  maxSize: LIMITS.regionsSize,
  generatedSizes: { min: 5, max: 12 },
};
