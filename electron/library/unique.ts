import * as z from 'zod';
import { boardOf, puzzleOf, type Board } from '@shared/board/puzzle';
import { columnOf, parseSquareName, rowOf, type Square } from '@shared/board/square';
import { boardToJson } from '@shared/formats/json';
import { OPTIONS } from '@shared/jobs/options';
import { amended } from '@shared/puzzles/amendment';
import type { Level } from '@shared/puzzles/levels';
import { LIMITS } from '@shared/util/limits';
import { range } from '@shared/util/lists';
import { runJob } from './jobs';
import {
  functionFor,
  operation,
  type Absent,
  type Identified,
  type Pair,
  type PublicBoard,
} from './operation';
import { BOARD_OPTIONS, requestFields, seconds, type Given } from './options';
import { words } from './words';

export interface UniquePuzzle {
  /** It has exactly one solution. */
  board: PublicBoard;
  /** The squares in which it differs from the drawing. */
  changed: Pair[];
  /** As `grade` gives them, so the rating may differ from the one asked for. Null if grading ran out of time. */
  level: Level | 'search' | null;
  rating: number | null;
}

/** `undecided` does not prove that no changes would do. */
export type UniqueResult = Identified &
  ((UniquePuzzle & { status: 'unique' }) | (Absent<UniquePuzzle> & { status: 'undecided' }));

const UNIQUE_OPTIONS = {
  lock: z.array(z.string()).optional(),
  ...OPTIONS.unique,
  ...BOARD_OPTIONS,
  timeout: seconds.default(15),
};
export type UniqueOptions = Given<typeof UNIQUE_OPTIONS>;

/** The squares of "b2", of "a1:c3" or of "region:b2", or none if the text is not such a name on this board. */
function squaresNamed({ size, regions }: Board, text: string): Square[] {
  const [first, last = first, ...rest] = text.trim().split(':');
  const [from, to] = [first === 'region' ? last : first, last].map(parseSquareName);
  if (!from || !to || rest.length > 0 || Math.max(...from, ...to) >= size) return [];
  const isBetween = (at: number, axis: number): boolean => (at - from[axis]) * (at - to[axis]) <= 0;
  return range(size * size).filter((square) =>
    first === 'region'
      ? regions && regions[square] === regions[to[0] * size + to[1]]
      : isBetween(rowOf(size, square), 0) && isBetween(columnOf(size, square), 1),
  );
}

export const makingUnique = operation(UNIQUE_OPTIONS, {
  problem(board, { lock = [] }) {
    if (board.size > LIMITS.playSize) return words.setter.tooLarge(LIMITS.playSize);
    const bad = lock.find((text) => squaresNamed(board, text).length === 0);
    return bad === undefined ? null : words.setter.badLock(bad);
  },
  async run(board, options): Promise<UniqueResult> {
    const { size } = board;
    const { seed, budgetMs, rating, lock = [] } = requestFields(options);
    const locked = [...new Set(lock.flatMap((text) => squaresNamed(board, text)))];
    const drawing = puzzleOf(board);
    const made = await runJob(
      { type: 'make-unique', puzzle: drawing, locked, rating, seed, budgetMs },
      options,
    );
    if (!made) return { status: 'undecided' };
    const puzzle = amended(drawing, made);
    const grade = await runJob({ type: 'grade', puzzle, budgetMs }, options);
    const squares = [...new Set(made.map(({ square }) => square))].sort((a, b) => a - b);
    return {
      status: 'unique',
      board: boardToJson(boardOf(puzzle)),
      changed: squares.map((square) => [rowOf(size, square), columnOf(size, square)]),
      level: grade?.level ?? null,
      rating: grade?.rating ?? null,
    };
  },
});

/** Changes a drawing's clues or borders until it has one solution. The default timeout is 15 seconds. */
export const makeUnique = functionFor(makingUnique);
