import { solves } from '../../board/conflicts';
import { narrowed } from '../../board/puzzle';
import { autoSolve, type AutoSolution } from '../../hints/auto-solve';
import { findHint } from '../../hints/find-hint';
import type { Hint } from '../../hints/hint';
import { provenHint } from '../../hints/proof/proven-hint';
import { shortestProof, type Proof } from '../../hints/proof/shortest-proof';
import { solutionsLeft, type SolutionsLeft } from '../../hints/solutions-left';
import { walkThrough } from '../../hints/walkthrough';
import { anotherSolution } from '../../solvers/complete/another';
import { budgetOf, expiresAfter, type Budget, type Verdict, type Work } from '../../solvers/work';
import { refuseIf, type JobContext } from '../context';
import type { RequestOf } from '../requests';

export type TimedHint = Hint & { proof?: Proof; ms: number };

/** The searches stop a little early, so that the answer itself arrives within the budget. */
const SEARCH_SHARE = 0.95;

export function* hint(
  { board, withProof, earlier, budgetMs }: RequestOf<'hint'>,
  { now }: JobContext,
): Work<TimedHint> {
  const start = now();
  const budget = budgetOf(SEARCH_SHARE * budgetMs, now);
  const plain = yield* findHint(board, budget, undefined, earlier);
  const found = withProof ? yield* provenHint(board, plain, budget) : plain;
  return { ...found, ms: now() - start };
}

export function walk(
  { board, hintBudgetMs }: RequestOf<'walk'>,
  { now, emit }: JobContext<TimedHint>,
): Work<Verdict['status']> {
  let start = now();
  const nextBudget = (): Budget => {
    start = now();
    return budgetOf(SEARCH_SHARE * hintBudgetMs, now);
  };
  return walkThrough(board, nextBudget, (found) => emit({ ...found, ms: now() - start }));
}

export function proof({ puzzle, budgetMs }: RequestOf<'proof'>, { now }: JobContext): Work<Proof | null> {
  return shortestProof(puzzle, expiresAfter(SEARCH_SHARE * budgetMs, now));
}

export function countLeft(
  { board, budgetMs }: RequestOf<'solutions-left'>,
  { now }: JobContext,
): Work<SolutionsLeft> {
  return solutionsLeft(board, budgetOf(budgetMs, now));
}

export function solveKeepingQueens(
  { board, seed, budgetMs }: RequestOf<'auto-solve'>,
  { now }: JobContext,
): Work<AutoSolution> {
  return autoSolve(board, seed, budgetOf(budgetMs, now));
}

export function another(
  { board, known, seed, budgetMs }: RequestOf<'another'>,
  { now }: JobContext,
): Work<Verdict> {
  const puzzle = narrowed(board, board.queens);
  refuseIf(solves(puzzle, known) ? null : { kind: 'not-a-solution' });
  return anotherSolution(puzzle, known, seed, expiresAfter(budgetMs, now));
}
