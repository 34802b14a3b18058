import { Run, type Frame, type RunSetup } from '../../lab/run';
import { methodProblem } from '../../solvers/methods';
import { expiresAfter, type Work } from '../../solvers/work';
import { refuseIf, type JobContext } from '../context';
import type { RequestOf } from '../requests';

export interface TraceReport {
  /** The index of the last step that was reached, and whether the run ends there. */
  lastIndex: number;
  isOver: boolean;
  isOutOfTime: boolean;
  series: { steps: number[]; values: number[] };
}

const FRAMES_PER_BATCH = 16;
const STEPS_BETWEEN_PAUSES = 64;

/** The run that was read last. Playing on from it then needs no replay from the start. */
let resumable: { key: string; run: Run } | undefined;

function takeRun(setup: RunSetup, key: string, from: number): Run {
  const known = resumable;
  resumable = undefined;
  return known?.key === key && known.run.index < from && !known.run.isOver ? known.run : new Run(setup);
}

/** Emits the frames from `from` on. If the run ends before that, it emits the last one. */
export function* trace(request: RequestOf<'trace'>, { now, emit }: JobContext<Frame[]>): Work<TraceReport> {
  const { board, method, seed, findsAll, options, from, limit, budgetMs } = request;
  refuseIf(methodProblem(method, board));
  const setup = { board, method, seed, findsAll, options };
  const key = JSON.stringify(setup);
  const run = takeRun(setup, key, from);
  const expired = expiresAfter(budgetMs, now);
  const last = from + (limit ?? Infinity) - 1;
  const frames: Frame[] = [];
  let isOutOfTime = false;
  while (!run.isOver && run.index < last && !isOutOfTime) {
    run.advance();
    if (run.index >= from || run.isOver) frames.push(run.frame());
    if (frames.length === FRAMES_PER_BATCH) emit(frames.splice(0));
    else if (run.index % STEPS_BETWEEN_PAUSES !== 0) continue;
    isOutOfTime = !run.isOver && expired();
    yield run.index < from ? run.index / from : undefined;
  }
  if (frames.length > 0) emit(frames);
  resumable = { key, run };
  const { steps, values } = run.series;
  return { lastIndex: run.index, isOver: run.isOver, isOutOfTime, series: { steps, values } };
}
