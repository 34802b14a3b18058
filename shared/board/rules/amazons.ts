import { LIMITS } from '../../util/limits';
import { diagonals, leaps } from './geometry';
import type { Rule } from './rule';

/** Queens also attack as knights. Apart from size 1, there is no solution below size 10. */
export const AMAZONS: Rule = {
  unitKinds: ['row', 'column'],
  maxQueensPerUnit: 1,
  attacks: [diagonals('end'), leaps('knight', 1, 2)],
  kernels: [],
  maxSize: LIMITS.exactSize,
  generatedSizes: { min: 10, max: 16 },
};
