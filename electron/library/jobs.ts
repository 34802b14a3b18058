import { TransformStream } from 'node:stream/web';
import { Worker } from 'node:worker_threads';
import type { BatchOf, ResultOf } from '@shared/jobs/handlers';
import type { Outcome } from '@shared/jobs/context';
import { JobPool } from '@shared/jobs/pool';
import type { JobRequest } from '@shared/jobs/requests';
import { messages } from '@shared/words/en/command-line';
import { LONGEST_DELAY_MS, nodePoolHost } from '../node/pool-host';
import { errorFor, QueensideError } from './errors';
import type { Options } from './options';

const WORKER_FILE = 'worker.js';

const pool = new JobPool(
  nodePoolHost(({ onMessage, onExit }) => {
    // The program's own Node flags, such as --input-type, may not suit a thread.
    const thread = new Worker(new URL(WORKER_FILE, import.meta.url), { execArgv: [] });
    thread.on('message', onMessage).on('error', onExit).on('exit', onExit).unref();
    return { post: (message) => thread.postMessage(message), kill: () => void thread.terminate() };
  }),
);

export function stopThreads(): void {
  pool.close();
}

/** No thread or timer of the pool keeps the process alive. Only waiting for an answer does. */
function waitFor<T>(answer: Promise<T>): Promise<T> {
  const keepAlive = setInterval(() => {}, LONGEST_DELAY_MS);
  return answer.finally(() => clearInterval(keepAlive));
}

function resultOf<T>(outcome: Outcome<T>, signal?: AbortSignal): T {
  signal?.throwIfAborted();
  if (outcome.status === 'done') return outcome.value;
  if (outcome.status === 'cancelled') throw new QueensideError('failed', messages.cancelled);
  throw errorFor(outcome.problem);
}

export async function runJob<Request extends JobRequest>(
  request: Request,
  { signal, onProgress }: Options,
  onBatch?: (batch: BatchOf<Request['type']>) => void | Promise<void>,
): Promise<ResultOf<Request['type']>> {
  return resultOf(await waitFor(pool.run(request, { signal, onProgress, onBatch })), signal);
}

/**
 * Yields a job's batches. The job waits for a slow loop, and stops when the loop is left.
 * `isComplete` tells from the job's result whether the time sufficed.
 */
export async function* streamJob<Request extends JobRequest>(
  request: Request,
  { signal, onProgress }: Options,
  isComplete: (result: ResultOf<Request['type']>) => boolean = () => true,
): AsyncGenerator<BatchOf<Request['type']>, void> {
  const { writable, readable } = new TransformStream<BatchOf<Request['type']>, BatchOf<Request['type']>>();
  const [writer, reader] = [writable.getWriter(), readable.getReader()];
  const job = new AbortController();
  const stop = (): void => job.abort();
  signal?.throwIfAborted();
  signal?.addEventListener('abort', stop);
  const ended = pool.run(request, { signal: job.signal, onProgress, onBatch: (each) => writer.write(each) });
  // Closing fails only if the loop was left first.
  ended.finally(() => writer.close()).catch(() => {});
  try {
    for (let next; !(next = await waitFor(reader.read())).done;) {
      signal?.throwIfAborted();
      yield next.value;
    }
    if (!isComplete(resultOf(await ended, signal))) throw new QueensideError('undecided', messages.outOfTime);
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
    await waitFor(Promise.all([reader.cancel(), ended]));
  }
}
