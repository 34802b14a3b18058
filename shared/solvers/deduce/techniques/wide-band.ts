import type { BandFact } from '../band-reason';
import { bandFinder } from '../bands';
import { lessonBoard, type PlainTechnique } from '../technique';
import { narrowBand } from './narrow-band';

const LESSON = 'CCCCAABB CCCCABBB AAAAAABB DDDDDDBB DDFEEEEE FFFFEEGG HHHFGGGG HHHHHHHG';

/** The same count as in a narrow band, over three or more lines. */
export const wideBand: PlainTechnique<BandFact> = {
  ...narrowBand,
  level: 'hard',
  findAll: bandFinder('wide-band', 3, Infinity),
  lessons: [lessonBoard(LESSON, { stars: 2, crosses: [33, 46] })],
};
