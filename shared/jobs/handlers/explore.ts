import { narrowed } from '../../board/puzzle';
import { hasOutput } from '../../formulas/formula';
import { FormulaError, type Mistake } from '../../formulas/mistake';
import { modelProblem, readModel } from '../../formulas/model';
import type { Printed } from '../../formulas/output';
import { methodProblem } from '../../solvers/methods';
import { Explorer, type WalkCounts } from '../../formulas/explore';
import type { State } from '../../solvers/textbook/rows';
import { expiresAfter, type Work } from '../../solvers/work';
import { LIMITS } from '../../util/limits';
import { refuseIf, type JobContext } from '../context';
import type { RequestOf } from '../requests';

/** The figures so far, with what is new since the last batch. */
export interface ExploreBatch extends WalkCounts {
  /** The depth, choice and kind of each state. */
  nodes: Int32Array;
  printed: Printed[];
  unprinted: number;
}

export interface Exploration extends WalkCounts {
  /** False when the time ran out; the figures then cover the states seen so far. */
  isFinished: boolean;
  /** The way to the first state that violates the invariant. */
  trace: State[] | null;
  /** Null if no formula prints, or if the output was sent ahead. */
  printed: Printed[] | null;
  unprinted: number;
  ms: number;
}

type Request = RequestOf<'explore'>;

const BATCH_MS = 100;
const BATCH_NODES = 20_000;

/** Gathers the tree of a walk. `send` emits what is new if that is due, or if it is the last. */
function watch(explorer: Explorer, { now, emit }: JobContext<ExploreBatch>): (isLast: boolean) => void {
  const nodes: number[] = [];
  let [recorded, printsSent, sentAt] = [0, 0, now()];
  explorer.onState = (path, kind) => {
    if (recorded++ < LIMITS.treeStates) nodes.push(path.length - 1, path[path.length - 1], kind);
  };
  return (isLast) => {
    if (!isLast && nodes.length < 3 * BATCH_NODES && now() - sentAt < BATCH_MS) return;
    const { printed, unprinted } = explorer.output;
    emit({
      ...explorer.figures,
      nodes: Int32Array.from(nodes.splice(0)),
      printed: printed.slice(printsSent),
      unprinted,
    });
    [printsSent, sentAt] = [printed.length, now()];
  };
}

function* explore(
  { board, model, isWatched, budgetMs }: Request,
  context: JobContext<ExploreBatch>,
): Work<Exploration> {
  const start = context.now();
  const expired = expiresAfter(budgetMs, context.now);
  const formulas = readModel(model, board.size);
  const explorer = new Explorer(narrowed(board, board.queens), formulas, model.printall);
  const send = isWatched ? watch(explorer, context) : undefined;
  const walk = explorer.walk();
  try {
    let step;
    while (!(step = walk.next()).done && !expired()) {
      send?.(false);
      yield step.value;
    }
    return {
      ...explorer.figures,
      isFinished: step.done === true,
      trace: step.done ? step.value : null,
      printed: !isWatched && Object.values(formulas).some(hasOutput) ? explorer.output.printed : null,
      unprinted: explorer.output.unprinted,
      ms: context.now() - start,
    };
  } finally {
    send?.(true);
  }
}

/** A mistake in a formula is an answer and not a refusal, because it has a place to point at. */
export function* exploreStates(
  request: Request,
  context: JobContext<ExploreBatch>,
): Work<Exploration | { mistake: Mistake }> {
  refuseIf(methodProblem('rows', request.board) ?? modelProblem(request.model, request.board.size));
  try {
    return yield* explore(request, context);
  } catch (error) {
    if (error instanceof FormulaError) return { mistake: error.mistake };
    throw error;
  }
}
