import { LIMITS } from '../util/limits';
import type { BatchOf, ResultOf, WorkerRequest } from './handlers';
import { CANCELLED, type Outcome } from './context';
import { countInParts } from './count-in-parts';
import { listInParts, suitsParts } from './list-in-parts';
import type { JobRequest } from './requests';
import { WorkerLink, type PoolHost, type WorkerRole, type JobOptions } from './worker-link';

const IDLE_MS = 10_000;
/** Longer texts are parsed in a worker of their own. */
const SHORT_INPUT = 100_000;

/** Whether a job is light enough to share the resident worker, where hints are served. */
function isBrief(request: WorkerRequest): boolean {
  switch (request.type) {
    case 'hint':
    case 'proof':
    case 'solutions-left':
    case 'auto-solve':
    case 'another':
    case 'album-total':
    case 'ladder':
    case 'challenges':
    case 'grade':
    case 'generate':
    case 'trace':
      return true;
    case 'solve':
      return request.board.size <= LIMITS.playSize;
    case 'import':
      return request.input.length <= SHORT_INPUT;
    default:
      return false;
  }
}

/**
 * One resident worker stays warm and takes brief jobs in turns. Each long job gets a hired worker to
 * itself, so a hint never waits behind one. Hired workers are let go soon after they fall idle.
 */
export class JobPool {
  private resident: WorkerLink | undefined;
  private readonly links = new Set<WorkerLink>();
  /** Each idle hired worker, with the function that calls off its dismissal. */
  private readonly idle = new Map<WorkerLink, () => void>();
  private isClosed = false;

  constructor(private readonly host: PoolHost) {}

  warmUp(): void {
    if (!this.isClosed) this.residentLink();
  }

  private residentLink(): WorkerLink {
    if (!this.resident?.isAlive) this.resident = this.spawn('resident');
    return this.resident;
  }

  run<Request extends JobRequest>(
    request: Request,
    options?: JobOptions<BatchOf<Request['type']>>,
  ): Promise<Outcome<ResultOf<Request['type']>>>;
  run(request: JobRequest, options: JobOptions = {}): Promise<Outcome<unknown>> {
    if (this.isClosed) return Promise.resolve(CANCELLED);
    if (request.type === 'list' && suitsParts(request))
      return listInParts(request, this.runAlone.bind(this), this.host.cores, options);
    if (request.type !== 'count')
      return isBrief(request) ? this.residentLink().run(request, options) : this.runAlone(request, options);
    const runner = { prepare: this.prepare.bind(this), run: this.runAlone.bind(this) };
    return countInParts(request, runner, this.host, options);
  }

  close(): void {
    this.isClosed = true;
    for (const link of this.links) link.kill();
  }

  private async prepare(workers: number): Promise<void> {
    while (this.idle.size < workers) this.rest(this.spawn('hired'));
    await Promise.all([...this.idle.keys()].map((link) => link.ready));
  }

  private async runAlone(request: WorkerRequest, options: JobOptions): Promise<Outcome<unknown>> {
    if (this.isClosed) return CANCELLED;
    const [link = this.spawn('hired')] = this.idle.keys();
    this.stopResting(link);
    const outcome = await link.run(request, options);
    if (link.isAlive) this.rest(link);
    return outcome;
  }

  private spawn(role: WorkerRole): WorkerLink {
    const link: WorkerLink = new WorkerLink(this.host, role, () => {
      this.links.delete(link);
      this.stopResting(link);
    });
    this.links.add(link);
    return link;
  }

  private rest(link: WorkerLink): void {
    this.idle.set(
      link,
      this.host.after(IDLE_MS, () => link.kill()),
    );
  }

  private stopResting(link: WorkerLink): void {
    this.idle.get(link)?.();
    this.idle.delete(link);
  }
}
