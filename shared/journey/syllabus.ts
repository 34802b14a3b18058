import type { Puzzle } from '../board/puzzle';
import { climb, type Ladder } from '../puzzles/ladder';
import type { Technique } from '../puzzles/levels';
import { puzzleRuleOf } from '../puzzles/puzzle-rules';
import { firstFound, type Deducer } from '../solvers/deduce/deduction';
import { narrowBands, wideBands } from '../solvers/deduce/techniques/bands';
import { blocks, crowding, squeeze } from '../solvers/deduce/techniques/blocks';
import { commonAttack } from '../solvers/deduce/techniques/common-attack';
import { confinement } from '../solvers/deduce/techniques/confinement';
import { counting } from '../solvers/deduce/techniques/counting';
import { fillings } from '../solvers/deduce/techniques/fillings';
import { lastSquare } from '../solvers/deduce/techniques/last-square';
import type { Work } from '../solvers/work';
import type { Skill } from './chapters';

/** The plain deductions in the order in which they are taught. The what-if follows both lists. */
const ONE_QUEEN = new Map<Technique, Deducer>([
  ['last-square', lastSquare],
  ['confinement', confinement],
  ['common-attack', commonAttack],
  ['counting', counting],
]);
const SEVERAL_QUEENS = new Map<Technique, Deducer>([
  ['last-square', lastSquare],
  ['blocks', firstFound(blocks)],
  ['crowding', firstFound(crowding)],
  ['narrow-band', firstFound(narrowBands)],
  ['fillings', firstFound(fillings)],
  ['squeeze', firstFound(squeeze)],
  ['wide-band', firstFound(wideBands)],
]);

function taughtWith(stars: number): Map<Technique, Deducer> {
  return stars === 1 ? ONE_QUEEN : SEVERAL_QUEENS;
}

export function plainTechniques(stars: number): Technique[] {
  return [...taughtWith(stars).keys()];
}

/** What a player knows who has learnt this skill, and those before it. */
export function ladderUpTo({ technique, stars }: Skill): Ladder {
  const deducers = [...taughtWith(stars).values()];
  if (technique !== 'what-if')
    return { deducers: deducers.slice(0, plainTechniques(stars).indexOf(technique) + 1) };
  return {
    deducers,
    whatIf: puzzleRuleOf({ rule: 'regions', size: 0, regions: [], stars }).dealing.expert.whatIf,
  };
}

/** Whether the puzzle yields to this skill, and not to those before it alone. */
export function* needs(puzzle: Puzzle, skill: Skill): Work<boolean> {
  const { knowledge, techniques } = yield* climb(puzzle, ladderUpTo(skill));
  return knowledge.isSolved && techniques.includes(skill.technique);
}
