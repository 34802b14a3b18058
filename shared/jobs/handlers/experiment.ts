import type { Trial } from '../../lab/measuring/experiment';
import { expiresAfter, withoutProgress, type Work } from '../../solvers/work';
import { MAX_SEED } from '../../util/random';
import type { JobContext } from '../context';
import type { RequestOf } from '../requests';
import { solveAndVerify } from './solve';

const BATCH_MS = 100;

/** Solves one board with one seed after another. A run that the budget cuts short is no trial, and is left out. */
export function* experiment(
  request: RequestOf<'experiment'>,
  { now, emit }: JobContext<Trial[]>,
): Work<{ isFinished: boolean; ms: number }> {
  const start = now();
  const expired = expiresAfter(request.budgetMs, now);
  const trials: Trial[] = [];
  let isDue = expiresAfter(BATCH_MS, now);
  let done = 0;
  while (done < request.runs && !expired()) {
    const seed = (request.seed + done) % (MAX_SEED + 1);
    const { report } = yield* withoutProgress(solveAndVerify({ ...request, seed }, expired, now));
    if (report.status === 'undecided' && !report.gaveUp) break;
    trials.push({
      seed,
      status: report.status === 'undecided' ? 'gave-up' : report.status,
      steps: report.steps,
    });
    if (isDue()) {
      emit(trials.splice(0));
      isDue = expiresAfter(BATCH_MS, now);
    }
    yield ++done / request.runs;
  }
  if (trials.length > 0) emit(trials);
  return { isFinished: done === request.runs, ms: now() - start };
}
