import type { BandFact } from '../band-reason';
import { bandFinder, ofWholeRegions } from '../bands';
import { lessonBoard, type PlainTechnique } from '../technique';
import { narrowBand } from './narrow-band';

const LESSON = 'CCCCAABB CCCCABBB AAAAAABB DDDDDDBB DDFEEEEE FFFFEEGG HHHFGGGG HHHHHHHG';

const findAll = bandFinder('wide-band', 3, Infinity);

/** The same count as in a narrow band, over three or more lines. */
export const wideBand: PlainTechnique<BandFact> = {
  ...narrowBand,
  level: 'hard',
  findAll,
  findObvious: ofWholeRegions(findAll),
  lessons: [lessonBoard(LESSON, { stars: 2, crosses: [33, 46] })],
};
