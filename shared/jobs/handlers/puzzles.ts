import type { Puzzle } from '../../board/puzzle';
import { countSteps } from '../../hints/walkthrough';
import type { Amendment } from '../../puzzles/amendment';
import { generate } from '../../puzzles/generate/generate';
import { recipeFor } from '../../puzzles/generate/recipe';
import { grade, type Grade } from '../../puzzles/grade';
import { makeUnique } from '../../puzzles/make-unique';
import type { TechniqueCounts } from '../../puzzles/levels';
import { budgetOf, expiresAfter, type Work } from '../../solvers/work';
import { Refusal, type JobContext } from '../context';
import type { RequestOf } from '../requests';

export function generatePuzzle(request: RequestOf<'generate'>, { now }: JobContext): Work<Puzzle | null> {
  const recipe = recipeFor(request);
  if (!recipe.ok) throw new Refusal(recipe.problem);
  return generate(recipe.value, request.seed, expiresAfter(request.budgetMs, now));
}

/** Counting the steps takes longer than grading, so it is done on request, with what is left of the budget. */
export function* gradePuzzle(
  { puzzle, withSteps, budgetMs }: RequestOf<'grade'>,
  { now }: JobContext,
): Work<(Grade & { steps?: TechniqueCounts | null }) | null> {
  const budget = budgetOf(budgetMs, now);
  const found = yield* grade(puzzle, budget());
  if (!found || !withSteps) return found;
  return { ...found, steps: found.solutions === 1 ? yield* countSteps(puzzle, budget) : {} };
}

export function makePuzzleUnique(
  { puzzle, seed, budgetMs, locked, rating }: RequestOf<'make-unique'>,
  { now }: JobContext,
): Work<Amendment[] | null> {
  return makeUnique(puzzle, seed, budgetOf(budgetMs, now), { locked, rating });
}
