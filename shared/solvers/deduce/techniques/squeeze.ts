import { roomIn } from '../patch';
import { consequenceOf } from '../quota';
import type { QuotaFact } from '../quota-reason';
import { lessonBoard, type PlainTechnique } from '../technique';
import { blocks } from './blocks';

const LESSON = 'AABBBCCC EAABCCCC EAABBDDD EFBBBDDD EFFFGDGD EEFGGGGG EEFFHHHH EFFHHHHH';

/** Two adjacent lines together fit in as many blocks as they need queens. */
export const squeeze: PlainTechnique<QuotaFact> = {
  ...blocks,
  level: 'hard',
  *findAll(knowledge) {
    const { size, needs } = knowledge;
    for (let line = 0; line < 2 * size - 1; line++) {
      if (line === size - 1 || !needs[line] || !needs[line + 1]) continue;
      const next = knowledge.patchOf(line + 1);
      const patch = knowledge.patchOf(line).map((bits, row) => bits | next[row]);
      const queens = needs[line] + needs[line + 1];
      const found = roomIn(patch, queens + 1) <= queens && consequenceOf(knowledge, patch, queens);
      if (found) yield { technique: 'squeeze', units: [line, line + 1], ...found };
    }
  },
  afterGuess: 'quick',
  lessons: [lessonBoard(LESSON, { stars: 2, crosses: [4, 8, 9, 30] })],
};
