import type { QuotaFact } from '../quota-reason';
import { unitFinder } from '../quota';
import { lessonBoard, type PlainTechnique } from '../technique';
import { blocks } from './blocks';

const LESSON = 'AAABBCCC EABBBCCC EABBBCCC EEDDDDDD EFFGGDDD EEFGGGHH EEFFGGHH EFFFGHHH';

/** A unit has a block to spare, and yet a queen on some square would leave it too few. */
export const crowding: PlainTechnique<QuotaFact> = {
  ...blocks,
  level: 'medium',
  findAll: unitFinder('crowding'),
  look: 'free-squares',
  lessons: [lessonBoard(LESSON, { stars: 2, crosses: [10] })],
};
