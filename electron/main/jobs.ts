import { constants, setPriority } from 'node:os';
import { utilityProcess, type UtilityProcess } from 'electron';
import type { Outcome } from '@shared/jobs/context';
import { JobPool } from '@shared/jobs/pool';
import { isFault } from '@shared/jobs/problem';
import type { JobRequest } from '@shared/jobs/requests';
import { nodePoolHost } from '../node/pool-host';
import { log } from './log';
import type { Outbox } from './outbox';
import { words } from './words';

/** A count keeps every core busy, and the window and its hints should not have to take turns with it. */
function giveWay({ pid }: UtilityProcess): void {
  try {
    if (pid !== undefined) setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch (error) {
    log.warn(error);
  }
}

function utilityPool(workerFile: string): JobPool {
  return new JobPool(
    nodePoolHost(({ onMessage, onExit }, role) => {
      const child = utilityProcess.fork(workerFile, [], { serviceName: 'Queenside solver' });
      child.on('message', onMessage).on('exit', onExit);
      if (role === 'hired') child.once('spawn', () => giveWay(child));
      return {
        post: (message) => child.postMessage(message),
        // Before the process has spawned, kill() does nothing.
        kill: () => void (child.pid === undefined ? child.once('spawn', () => child.kill()) : child.kill()),
      };
    }),
  );
}

interface ActiveJob {
  controller: AbortController;
  /** Lets the next batch go, once the window has taken in the last. */
  release?: () => void;
}

/** The window's jobs, by the ids that it gave them. */
export class WindowJobs {
  readonly pool: JobPool;
  private readonly active = new Map<number, ActiveJob>();

  constructor(
    workerFile: string,
    private readonly outbox: Outbox,
  ) {
    this.pool = utilityPool(workerFile);
  }

  /** Batches go to the window, unless `onBatch` takes them. */
  async run(
    id: number,
    request: JobRequest,
    onBatch?: (batch: unknown) => Promise<void>,
  ): Promise<Outcome<unknown>> {
    this.cancel(id);
    const job: ActiveJob = { controller: new AbortController() };
    const { signal } = job.controller;
    this.active.set(id, job);
    const forward = (batch: unknown): Promise<void> =>
      new Promise((release) => {
        if (signal.aborted) return release();
        job.release = release;
        this.outbox.send('job:batch', { id, batch });
      });
    const onProgress = (share: number): void =>
      void (signal.aborted || this.outbox.send('job:progress', { id, share }));

    const outcome = await this.pool.run(request, { signal, onProgress, onBatch: onBatch ?? forward });
    if (this.active.get(id) === job) this.active.delete(id);
    if (outcome.status === 'failed' && isFault(outcome.problem))
      log.warn(`A ${request.type} job failed: ${words.problems(outcome.problem)}`);
    return outcome;
  }

  received(id: number): void {
    this.active.get(id)?.release?.();
  }

  cancel(id: number): void {
    this.active.get(id)?.controller.abort();
    this.received(id);
  }

  cancelAll(): void {
    for (const id of this.active.keys()) this.cancel(id);
  }
}
