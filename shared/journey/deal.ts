import type { Puzzle } from '../board/puzzle';
import { hasRegions } from '../board/rules';
import { carve } from '../puzzles/generate/carve/carve';
import { placeClues } from '../puzzles/generate/clues';
import { STYLES, type StyleName } from '../puzzles/generate/styles';
import { laddersOf } from '../puzzles/ladder';
import { moduleOf } from '../solvers/deduce/techniques';
import type { Work } from '../solvers/work';
import type { Random } from '../util/random';
import type { Skill } from './chapters';
import { ladderUpTo, lessonOf, needs } from './syllabus';

/** One try at a puzzle that needs a skill and nothing that is taught later.  */
export function* tryFor(skill: Skill, size: number, style: StyleName, random: Random): Work<Puzzle | null> {
  const { technique, rule, stars } = skill;
  const { level } = moduleOf(technique);
  const ladders = { ...laddersOf(lessonOf(skill)).dealing, [level]: ladderUpTo(skill) };
  const puzzle = yield* hasRegions(skill)
    ? carve({ size, level, stars }, STYLES[style].sketch(size, random, stars), random, ladders)
    : placeClues({ rule, size, level }, random, ladders);
  return puzzle && (yield* needs(puzzle, skill)) ? puzzle : null;
}
