import type { Puzzle } from '../board/puzzle';
import { hasRegions } from '../board/rules';
import { carve } from '../puzzles/generate/carve/carve';
import { placeClues } from '../puzzles/generate/clues';
import { STYLES, type StyleName } from '../puzzles/generate/styles';
import { LEVEL_OF } from '../puzzles/levels';
import { puzzleRuleOf } from '../puzzles/puzzle-rules';
import type { Work } from '../solvers/work';
import type { Random } from '../util/random';
import type { Skill } from './chapters';
import { ladderUpTo, needs } from './syllabus';

/** One try at a puzzle that needs a skill and nothing that is taught later. The generator may lean only on those. */
export function* tryFor(skill: Skill, size: number, style: StyleName, random: Random): Work<Puzzle | null> {
  const { technique, rule, stars } = skill;
  const level = LEVEL_OF[technique];
  const ladder = ladderUpTo(skill);
  const ladders = { ...puzzleRuleOf({ rule, size, regions: [], stars }).dealing, [level]: ladder };
  const puzzle = yield* hasRegions(skill)
    ? carve({ size, level, stars }, STYLES[style].sketch(size, random, stars), random, ladders)
    : placeClues({ rule, size, level }, random, ladders);
  return puzzle && (yield* needs(puzzle, skill)) ? puzzle : null;
}
