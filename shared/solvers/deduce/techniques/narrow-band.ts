import { bandFigure, bandReason, type BandFact } from '../band-reason';
import { bandFinder, ofWholeRegions } from '../bands';
import { lessonBoard, takesSeveral, type PlainTechnique } from '../technique';

const LESSON = 'BBAAAAAC BBBBCACC BBCCCCCC DDDGEEEC DFFGGEEE DFFGGHHE FFFGGHHH FFGGHHHH';

const findAll = bandFinder('narrow-band', 1, 2);

/** One or two adjacent lines need so many queens, and each region can give only so many, or must give so many. */
export const narrowBand: PlainTechnique<BandFact> = {
  level: 'medium',
  suits: takesSeveral,
  findAll,
  findObvious: ofWholeRegions(findAll),
  afterGuess: 'slow',
  look: 'band',
  reason: bandReason,
  figure: bandFigure,
  lessons: [lessonBoard(LESSON, { stars: 2, crosses: [9, 11, 17, 33] })],
};
