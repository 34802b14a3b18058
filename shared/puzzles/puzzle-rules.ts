import { starsOf, type Shape } from '../board/rules';
import { DEALING_LADDERS, LADDERS, TEACHING_LADDER, type Ladder } from './ladder';
import type { Level } from './levels';
import { STAR_DEALING_LADDERS, STAR_LADDERS, STAR_TEACHING_LADDER } from './star-ladders';

/** How the puzzles of a rule are reasoned about. */
export interface PuzzleRule {
  grading: Ladder;
  teaching: Ladder;
  /** What a dealt puzzle of each level may ask for. */
  dealing: Record<Level, Ladder>;
}

const ONE_QUEEN_LADDERS = { grading: LADDERS.expert, teaching: TEACHING_LADDER, dealing: DEALING_LADDERS };
const SEVERAL_QUEENS_LADDERS = {
  grading: STAR_LADDERS.expert,
  teaching: STAR_TEACHING_LADDER,
  dealing: STAR_DEALING_LADDERS,
};

export function puzzleRuleOf(shape: Shape): PuzzleRule {
  return starsOf(shape) > 1 ? SEVERAL_QUEENS_LADDERS : ONE_QUEEN_LADDERS;
}
