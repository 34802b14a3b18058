import { attackedSquares } from '../board/attacks';
import { boardOf, type Board, type Puzzle } from '../board/puzzle';
import type { Square } from '../board/square';
import { offeredStyles } from '../puzzles/generate/recipe';
import { climb, easiestDeduction } from '../puzzles/ladder';
import { applyDeduction } from '../solvers/deduce/deduction';
import { Knowledge } from '../solvers/deduce/knowledge';
import { moduleOf } from '../solvers/deduce/techniques';
import type { Work } from '../solvers/work';
import { range, without } from '../util/lists';
import { pick, scramble, seededRandom, type Random } from '../util/random';
import type { Chapter, Skill } from './chapters';
import { tryFor } from './deal';
import { exerciseOn, type Exercise } from './exercise';
import { ladderUpTo } from './syllabus';

/** Smaller boards give their answer away, and larger ones are slow to make. */
const SIZES = { min: 6, max: 8 };
/** With fewer queens left to place, there is nothing to search. */
const LEAST_LEFT = 4;
/** A way through a puzzle costs far less than a new puzzle. */
const WAYS = 20;

function boardAt(puzzle: Puzzle, knowledge: Knowledge): Board {
  const { queens } = knowledge;
  const accounted = [
    ...knowledge.freeSquares(),
    ...queens,
    ...attackedSquares(puzzle, queens),
    ...puzzle.blocked,
  ];
  return boardOf(puzzle, {
    queens: without(queens, puzzle.givens),
    crosses: without(range(puzzle.size ** 2), accounted),
  });
}

/**
 * The positions on one way through a puzzle at which a skill helps, and nothing that is taught before it does.
 * Where the puzzle asks for more than that, the way goes on with a cross that agrees with the solution.
 */
function* positionsFor(skill: Skill, puzzle: Puzzle, solution: Square[], random: Random): Work<Board[]> {
  const knowledge = Knowledge.of(puzzle);
  const boards: Board[] = [];
  while (solution.length - knowledge.queens.length >= LEAST_LEFT) {
    yield;
    const step = yield* easiestDeduction(knowledge, ladderUpTo(skill));
    // A region of one square is no exercise.
    const isPlain = step?.technique === 'last-square' && knowledge.queens.length === 0;
    if (step?.technique === skill.technique && !isPlain) boards.push(boardAt(puzzle, knowledge));
    if (step) applyDeduction(knowledge, step);
    else knowledge.cross([pick(without(knowledge.freeSquares(), solution), random)]);
  }
  return boards;
}

/** A position from a new puzzle, on which a chapter's technique is the next step. */
export function* drill(chapter: Chapter, seed: number): Work<Exercise> {
  const random = seededRandom(scramble(seed));
  const source = { ...chapter, technique: chapter.drawsOn ?? chapter.technique };
  const sizes = chapter.sizes.filter(
    (size) => size >= SIZES.min && size <= Math.max(SIZES.max, chapter.sizes[0]),
  );
  for (;;) {
    yield;
    const size = pick(sizes, random);
    const styles = offeredStyles({
      ...source,
      rule: 'regions',
      size,
      level: moduleOf(source.technique).level,
    });
    const puzzle = yield* tryFor(source, size, pick(styles, random), random);
    if (!puzzle) continue;
    const solution = (yield* climb(puzzle, ladderUpTo(source))).knowledge.queens;
    for (let way = 0; way < WAYS; way++) {
      const boards = yield* positionsFor(chapter, puzzle, solution, random);
      if (boards.length > 0) return yield* exerciseOn(pick(boards, random), chapter);
    }
  }
}
