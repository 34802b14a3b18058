import type { Board, Puzzle } from '../board/puzzle';
import { climb, laddersOf, type Ladder } from '../puzzles/ladder';
import { moduleOf, plainTechniques, type Plain } from '../solvers/deduce/techniques';
import type { Work } from '../solvers/work';
import { isOn, type Skill } from './chapters';

export function lessonOf(skill: Skill): Board {
  return moduleOf(skill.technique).lessons.find((board) => isOn(skill, board))!;
}

/** Techniques are taught in the order in which ladders try them. */
export function taughtUpTo(skill: Skill): Plain[] {
  const all = plainTechniques(lessonOf(skill));
  const last = all.findIndex(({ id }) => id === skill.technique);
  return last < 0 ? all : all.slice(0, last + 1);
}

/** What a player knows who has learnt this skill, and those before it. */
export function ladderUpTo(skill: Skill): Ladder {
  if (skill.technique === 'what-if') return laddersOf(lessonOf(skill)).dealing.expert;
  return { deducers: taughtUpTo(skill).map(({ deduce }) => deduce) };
}

/** Whether the puzzle yields to this skill, and not to those before it alone. */
export function* needs(puzzle: Puzzle, skill: Skill): Work<boolean> {
  const { knowledge, techniques } = yield* climb(puzzle, ladderUpTo(skill));
  return knowledge.isSolved && techniques.includes(skill.technique);
}
