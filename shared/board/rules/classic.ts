import { LIMITS } from '../../util/limits';
import { diagonals } from './geometry';
import type { Rule } from './rule';

/** Queens attack as in chess. */
export const CLASSIC: Rule = {
  unitKinds: ['row', 'column'],
  maxQueensPerUnit: 1,
  attacks: [diagonals('end')],
  kernels: ['counting', 'local-search', 'textbook'],
  maxSize: LIMITS.boardSize,
  generatedSizes: { min: 6, max: 16 },
};
