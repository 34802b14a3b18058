import { LIMITS } from '../util/limits';
import { fail } from '../util/result';
import type { Outcome } from './context';
import type { PoolHost, JobOptions } from './worker-link';

/**
 * PDFium draws a page in one call, during which its worker can neither pause nor look at a clock. So the pool keeps
 * the time, and ends a job that has gone silent.
 */
export async function watchPages(
  run: (options: JobOptions) => Promise<Outcome<unknown>>,
  host: Pick<PoolHost, 'after'>,
  { signal, onProgress }: JobOptions,
): Promise<Outcome<unknown>> {
  const overdue = new AbortController();
  const watch = (): (() => void) => host.after(1000 * LIMITS.pdfPageSeconds, () => overdue.abort());
  let callOff = watch();
  const outcome = await run({
    signal: AbortSignal.any([overdue.signal, ...(signal ? [signal] : [])]),
    onProgress(share) {
      callOff();
      callOff = watch();
      onProgress?.(share);
    },
  });
  callOff();
  return overdue.signal.aborted ? { status: 'done', value: fail({ kind: 'page-too-slow' }) } : outcome;
}
