import { unitFinder, withFurtherCrosses } from '../quota';
import { quotaFigure, unitReason, type QuotaFact } from '../quota-reason';
import { lessonBoard, takesSeveral, type PlainTechnique } from '../technique';

/** A unit fits in as many 2×2 blocks as it needs queens, so each block has one. */
export const blocks: PlainTechnique<QuotaFact> = {
  level: 'easy',
  suits: takesSeveral,
  findAll: unitFinder('blocks'),
  widen: withFurtherCrosses,
  afterGuess: 'simple',
  look: 'blocks',
  reason: unitReason,
  figure: quotaFigure,
  lessons: [
    lessonBoard('AABBBCDD AAABBCDD EAABCCCD EFFBCCCD EFFFFGHH EFFFGGHH EFFFGHHH FFFFGHHH', { stars: 2 }),
  ],
};
