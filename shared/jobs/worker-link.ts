import type { WorkerRequest } from './handlers';
import { CANCELLED, type JobFailure, type Outcome } from './context';
import type { FromWorker, ToWorker } from './messages';
import { faultOf } from './problem';

export interface WorkerEvents {
  onMessage(message: FromWorker): void;
  onExit(): void;
}

/** The resident worker takes brief jobs in turns. A hired one has a long job to itself. */
export type WorkerRole = 'resident' | 'hired';

/**
 * How long a cancelled job may take to stop before its worker is killed.
 * The resident serves other jobs too, so it is killed only when it is plainly stuck.
 */
const GRACE_MS: Record<WorkerRole, number> = { resident: 2_000, hired: 60 };

/** What a pool needs from its surroundings: utility processes in the app, threads on the command line. */
export interface PoolHost {
  spawn(events: WorkerEvents, role: WorkerRole): { post(message: ToWorker): void; kill(): void };
  now(): number;
  /** Calls back after a delay. Returns a function that calls it off. */
  after(ms: number, callback: () => void): () => void;
  cores: number;
}

export interface JobOptions<Batch = unknown> {
  signal?: AbortSignal;
  onProgress?(share: number): void;
  /** The job is held back while the promises of several batches are pending. */
  onBatch?(batch: Batch): void | Promise<void>;
}

interface Pending extends JobOptions {
  settle(outcome: Outcome<unknown>): void;
  /** The batches handed on so far, in order. */
  delivered: Promise<void>;
  callOffKill?: () => void;
}

export const CRASHED: JobFailure = { status: 'failed', problem: { kind: 'worker-crashed' } };

/** The pool's end of one worker. Only an `end` message means success: a killed process can exit with 0. */
export class WorkerLink {
  isAlive = true;
  /** Settles once the worker has started, or has died trying. */
  readonly ready: Promise<void>;
  private readonly worker: ReturnType<PoolHost['spawn']>;
  private readonly jobs = new Map<number, Pending>();
  private markReady = (): void => {};
  private lastId = 0;

  constructor(
    private readonly host: PoolHost,
    private readonly role: WorkerRole,
    private readonly onDeath: () => void,
  ) {
    this.ready = new Promise((resolve) => (this.markReady = resolve));
    this.worker = host.spawn(
      { onMessage: (message) => this.receive(message), onExit: () => this.markExited() },
      role,
    );
  }

  /** Settles only when the worker has really stopped working on the job, or is gone. */
  async run(request: WorkerRequest, options: JobOptions): Promise<Outcome<unknown>> {
    const { signal } = options;
    await this.ready;
    if (signal?.aborted) return CANCELLED;
    if (!this.isAlive) return CRASHED;
    const id = ++this.lastId;
    const cancel = (): void => this.cancel(id);
    signal?.addEventListener('abort', cancel);
    const outcome = await new Promise<Outcome<unknown>>((settle) => {
      this.jobs.set(id, { ...options, settle, delivered: Promise.resolve() });
      this.worker.post({ kind: 'run', id, request });
    });
    signal?.removeEventListener('abort', cancel);
    return signal?.aborted ? CANCELLED : outcome;
  }

  kill(): void {
    if (this.isAlive) this.worker.kill();
    this.markExited();
  }

  private cancel(id: number): void {
    const job = this.jobs.get(id);
    if (!job || job.callOffKill) return;
    this.worker.post({ kind: 'cancel', id });
    job.callOffKill = this.host.after(GRACE_MS[this.role], () => this.kill());
  }

  private receive(message: FromWorker): void {
    if (message.kind === 'ready') return this.markReady();
    const { id } = message;
    const job = this.jobs.get(id);
    if (!job) return;
    if (message.kind === 'end') return this.end(id, job, message.outcome);
    if (job.callOffKill) return;
    if (message.kind === 'progress') return job.onProgress?.(message.share);
    job.delivered = job.delivered.then(async () => {
      await job.onBatch?.(message.batch);
      if (this.isAlive) this.worker.post({ kind: 'received', id });
    });
    job.delivered.catch(() => this.cancel(id));
  }

  private end(id: number, job: Pending, outcome: Outcome<unknown>): void {
    this.jobs.delete(id);
    job.callOffKill?.();
    job.delivered.then(
      () => job.settle(outcome),
      (error: unknown) => job.settle({ status: 'failed', problem: faultOf(error) }),
    );
  }

  private markExited(): void {
    if (!this.isAlive) return;
    this.isAlive = false;
    this.markReady();
    for (const [id, job] of this.jobs) this.end(id, job, CRASHED);
    this.onDeath();
  }
}
