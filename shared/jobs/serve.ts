import { HANDLERS, type Started, type WorkerRequest } from './handlers';
import { CANCELLED, Refusal, type JobContext, type Outcome } from './context';
import type { FromWorker, ToWorker } from './messages';
import { faultOf } from './problem';

export interface WorkerHost {
  post(message: FromWorker): void;
  now(): number;
  /** Resolves once waiting messages have been delivered. */
  yieldToMessages(): Promise<void>;
}

/** How long a job runs before a cancel, or another job, gets its turn. */
const SLICE_MS = 4;
const PROGRESS_MS = 80;
/** Bounds the memory of a job whose reader is slower than it is. */
const BATCHES_IN_FLIGHT = 4;

interface Running {
  isCancelled: boolean;
  batchesInFlight: number;
  wake?: () => void;
}

async function runInSlices(
  host: WorkerHost,
  id: number,
  request: WorkerRequest,
  job: Running,
): Promise<Outcome<unknown>> {
  const emit = (batch: unknown): void => {
    job.batchesInFlight++;
    host.post({ kind: 'batch', id, batch });
  };
  const handler = HANDLERS[request.type] as (request: WorkerRequest, context: JobContext<unknown>) => Started;
  const work = await handler(request, { now: host.now, emit });
  let share: number | undefined;
  let reportedAt = host.now();

  while (!job.isCancelled) {
    for (const end = host.now() + SLICE_MS; host.now() < end && job.batchesInFlight < BATCHES_IN_FLIGHT;) {
      const step = work.next();
      if (step.done) return { status: 'done', value: step.value };
      share = step.value ?? share;
    }
    if (share !== undefined && host.now() - reportedAt >= PROGRESS_MS) {
      host.post({ kind: 'progress', id, share });
      reportedAt = host.now();
    }
    await (job.batchesInFlight < BATCHES_IN_FLIGHT
      ? host.yieldToMessages()
      : new Promise<void>((wake) => (job.wake = wake)));
  }
  return CANCELLED;
}

/** Makes a process or a thread into a worker. Returns the listener for its messages. */
export function serveJobs(host: WorkerHost): (message: ToWorker) => void {
  const jobs = new Map<number, Running>();

  async function run(id: number, request: WorkerRequest): Promise<void> {
    const job: Running = { isCancelled: false, batchesInFlight: 0 };
    jobs.set(id, job);
    const outcome = await runInSlices(host, id, request, job).catch((error: unknown): Outcome<never> => {
      return { status: 'failed', problem: error instanceof Refusal ? error.problem : faultOf(error) };
    });
    jobs.delete(id);
    host.post({ kind: 'end', id, outcome });
  }

  host.post({ kind: 'ready' });
  return (message) => {
    if (message.kind === 'run') return void run(message.id, message.request);
    const job = jobs.get(message.id);
    if (!job) return;
    if (message.kind === 'cancel') job.isCancelled = true;
    else job.batchesInFlight--;
    job.wake?.();
  };
}
