import * as z from 'zod';
import { identityOf } from '@shared/board/identity';
import { boardOf, puzzleOf, type Board } from '@shared/board/puzzle';
import { splitRegions } from '@shared/board/regions';
import { regionLetter } from '@shared/board/units';
import { boardToJson } from '@shared/formats/json';
import { OPTIONS } from '@shared/jobs/options';
import { unseenSeed, withSeen, type Design } from '@shared/puzzles/generate/design';
import { recipeFor } from '@shared/puzzles/generate/recipe';
import type { Level, Technique } from '@shared/puzzles/levels';
import { exactSearchProblem } from '@shared/solvers/methods';
import { MAX_SEED, scramble } from '@shared/util/random';
import { messages } from '@shared/words/en/command-line';
import { errorFor, QueensideError } from './errors';
import { runJob } from './jobs';
import { functionFor, operation, type Absent, type Identified, type PublicBoard } from './operation';
import {
  BOARD_OPTIONS,
  checked,
  COMMON_OPTIONS,
  requestFields,
  seconds,
  type Checked,
  type Given,
} from './options';

export type Puzzle = PublicBoard & { level: Level; rating: number };

const howMany = z.int().min(1).max(100_000).default(1);
export const GENERATE_OPTIONS = { ...OPTIONS.generate, count: howMany, ...COMMON_OPTIONS };
export type GenerateOptions = Omit<Given<typeof GENERATE_OPTIONS>, 'count'>;

/** The smallest boards have only so many puzzles. */
const MAX_REPEATS = 200;

/** Each puzzle as soon as it is made, in the engine's form and as it is handed out. */
export async function* differentPuzzles(
  options: Checked<typeof GENERATE_OPTIONS>,
): AsyncGenerator<{ board: Board; result: Puzzle }> {
  const request = { type: 'generate', ...requestFields(options) } as const;
  const wished = recipeFor(options);
  if (!wished.ok) throw errorFor(wished.problem);
  const recipe = wished.value;
  const made = new Set<string>();
  let seen: Design[] = [];
  for (let { seed } = request, repeats = 0; made.size < options.count; seed = scramble(seed) % MAX_SEED) {
    seed = unseenSeed(recipe, seed, seen);
    const puzzle = await runJob({ ...request, seed }, options);
    if (!puzzle) throw new QueensideError('undecided', messages.noPuzzle);
    const key = identityOf(puzzle);
    repeats = made.has(key) ? repeats + 1 : 0;
    if (repeats === MAX_REPEATS) throw new QueensideError('undecided', messages.fewPuzzles(made.size));
    if (repeats > 0) continue;
    made.add(key);
    seen = withSeen(seen, recipe, seed);
    const board = boardOf(puzzle);
    const graded = await runJob({ type: 'grade', puzzle, budgetMs: Number.MAX_SAFE_INTEGER }, options);
    yield { board, result: { ...boardToJson(board), level: recipe.level, rating: graded!.rating! } };
  }
}

/** That many different puzzles, each with one solution that needs no guess. */
export function generate(options: GenerateOptions & { count: number }): Promise<Puzzle[]>;
/** A puzzle with one solution that needs no guess. */
export function generate(options: GenerateOptions): Promise<Puzzle>;
export async function generate(options: GenerateOptions & { count?: number }): Promise<Puzzle | Puzzle[]> {
  const puzzles: Puzzle[] = [];
  for await (const { result } of differentPuzzles(checked(GENERATE_OPTIONS, options))) puzzles.push(result);
  return options.count === undefined ? puzzles[0] : puzzles;
}

export interface Grade {
  /** 2 means several. */
  solutions: number;
  /** Null unless there is one solution, and `search` when the deductions that were tried cannot finish. */
  level: Level | 'search' | null;
  /** From 1 to 100, on one scale for all rules. Null where deduction does not finish. */
  rating: number | null;
  techniques: Technique[];
  /** How often `walk` uses each technique. Null if only this ran out of time. */
  steps: Partial<Record<Technique, number>> | null;
  /** The letters of the regions that are in more than one piece, if any are. */
  splitRegions?: string[];
}

export type GradeResult = Identified &
  ((Grade & { status?: undefined }) | (Absent<Grade> & { status: 'undecided' }));

const GRADE_OPTIONS = { ...OPTIONS.grade, ...BOARD_OPTIONS, timeout: seconds.default(30) };

export const grading = operation(GRADE_OPTIONS, {
  problem: exactSearchProblem,
  async run(board, options): Promise<GradeResult> {
    const request = {
      type: 'grade',
      puzzle: puzzleOf(board),
      ...requestFields(options),
      withSteps: true,
    } as const;
    const found = await runJob(request, options);
    if (!found) return { status: 'undecided' };
    const { solutions, level, rating, techniques, steps = null } = found;
    const split = board.regions ? splitRegions(board.size, board.regions).map(regionLetter) : [];
    return {
      solutions,
      level,
      rating,
      techniques,
      splitRegions: split.length > 0 ? split : undefined,
      steps,
    };
  },
});

/** Judges the puzzle, without the player's marks. The default timeout is 30 seconds. */
export const grade = functionFor(grading);
