import { LIMITS } from '../../util/limits';
import { spelled } from '../../util/words';
import { diagonals } from './geometry';
import type { Rule } from './rule';

/** Queens attack as in chess. */
export const CLASSIC: Rule = {
  name: 'classic',
  unitKinds: ['row', 'column'],
  maxQueensPerUnit: 1,
  attacks: [diagonals('end')],
  kernels: ['counting', 'local-search', 'textbook'],
  maxSize: LIMITS.boardSize,
  generatedSizes: { min: 6, max: 16 },

  title: 'Classic',
  summary: 'Given queens and blocked squares leave one way to finish.',
  goal: ({ size }) => `Place ${spelled(size, 'queen')} so that no two share a row, a column or a diagonal.`,
  explainsAttacks: false,
};
