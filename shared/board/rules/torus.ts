import { LIMITS } from '../../util/limits';
import { diagonals } from './geometry';
import type { Rule } from './rule';

/** Diagonals that leave the board come back in on the opposite side. */
export const TORUS: Rule = {
  unitKinds: ['row', 'column'],
  maxQueensPerUnit: 1,
  attacks: [diagonals('wrap')],
  kernels: ['even-steps'],
  // Pólya, 1918. The sums of the queens' diagonals fail at an even size, and those of their squares at a multiple of 3.
  impossibleMultiples: [2, 3],
  maxSize: LIMITS.boardSize,
  generatedSizes: { min: 11, max: 13 },
};
