import { verified } from '../../board/conflicts';
import { emptyBoard } from '../../board/puzzle';
import type { Measurement } from '../../lab/measuring/comparison';
import { LIMITS } from '../../util/limits';
import { METHOD_TABLE, methodProblem, type Method } from '../../solvers/methods';
import { puzzleFor, solve } from '../../solvers/solve';
import type { Effort } from '../../solvers/textbook/solutions';
import {
  expiresAfter,
  neverExpires,
  withoutProgress,
  type Expired,
  type Verdict,
  type Work,
} from '../../solvers/work';
import { Refusal, refuseIf, type JobContext } from '../context';
import type { RequestOf } from '../requests';

export interface ColumnBatch {
  firstRow: number;
  columns: Int32Array;
}

export interface SolveReport extends Effort {
  status: Verdict['status'];
  /** Undecided because local search came to an end of its own, and not because the time ran out. */
  gaveUp: boolean;
  steps: number;
  ms: number;
  /** The time of the independent check, which `ms` leaves out. */
  verifyMs: number;
  memoryBytes?: number;
}

/** Small enough that a batch, and the text made of it, are collected as soon as they are used. */
const ROWS_PER_BATCH = 8_192;

export function* solveAndVerify(
  { board, method, seed, options }: Omit<RequestOf<'solve'>, 'type' | 'budgetMs'>,
  expired: Expired,
  now: () => number,
): Work<{ report: SolveReport; columns: Int32Array }> {
  refuseIf(methodProblem(method, board));
  let isOutOfTime = false;
  const start = now();
  const attempt = yield* solve(board, method, seed, () => (isOutOfTime ||= expired()), options);
  const end = now();
  const found = attempt.status === 'solved' ? verified(puzzleFor(method, board), attempt.columns) : [];
  const { status, steps, assignments, memoryBytes } = attempt;
  const gaveUp = status === 'undecided' && !isOutOfTime;
  const report = { status, gaveUp, steps, assignments, memoryBytes, ms: end - start, verifyMs: now() - end };
  return { report, columns: found instanceof Int32Array ? found : Int32Array.from(found) };
}

export function* solveBoard(
  request: RequestOf<'solve'>,
  { now, emit }: JobContext<ColumnBatch>,
): Work<SolveReport> {
  const { report, columns } = yield* solveAndVerify(request, expiresAfter(request.budgetMs, now), now);
  // Sending a view would copy the whole buffer behind it, and a slice for each batch would double the memory.
  const batch = new Int32Array(Math.min(ROWS_PER_BATCH, columns.length));
  for (let firstRow = 0; firstRow < columns.length; firstRow += ROWS_PER_BATCH) {
    const rows = columns.subarray(firstRow, firstRow + ROWS_PER_BATCH);
    batch.set(rows);
    emit({ firstRow, columns: batch.subarray(0, rows.length) });
    yield;
  }
  return report;
}

/** The seed decides the solution, so solving again is cheaper than sending ten million columns back. */
export function* exportHuge(
  { size, seed, format }: RequestOf<'export-huge'>,
  { now, emit }: JobContext<string>,
): Work<null> {
  if (format === 'matrix' && size > LIMITS.gridSize)
    throw new Refusal({ kind: 'huge-matrix-too-large', limit: LIMITS.gridSize });
  const { columns } = yield* solveAndVerify(
    { board: emptyBoard(size), method: 'min-conflicts', seed },
    neverExpires,
    now,
  );
  if (columns.length === 0) throw new Refusal({ kind: 'nothing-to-export' });
  const step = format === 'list' ? ROWS_PER_BATCH : 32;
  const matrixRow = (column: number): string => `${'0 '.repeat(column)}1${' 0'.repeat(size - column - 1)}\n`;
  for (let row = 0; row < size; row += step) {
    const batch = columns.subarray(row, row + step);
    if (format === 'matrix') emit([...batch].map(matrixRow).join(''));
    else emit(`${row === 0 ? '[' : ','}${batch.join()}${row + step >= size ? ']\n' : ''}`);
    yield row / size;
  }
  return null;
}

const WARM_UP = { size: 10, runs: 20, budgetMs: 20 };
/** A method that spends its budget on every seed of this many sizes running is not tried on larger ones. */
const SIZES_BEFORE_SKIPPING = 2;

export function* compare(
  { methods, sizes, seeds, budgetMs, options = {} }: RequestOf<'compare'>,
  { now, emit }: JobContext<Measurement>,
): Work<null> {
  const run = function* (method: Method, size: number, seed: number, ms: number): Work<SolveReport> {
    const request = { board: emptyBoard(size), method, seed, options: options[method] };
    return (yield* withoutProgress(solveAndVerify(request, expiresAfter(ms, now), now))).report;
  };
  let done = 0;
  for (const method of methods) {
    // Otherwise the smallest size would pay for compiling the code.
    for (let seed = 0; seed < WARM_UP.runs; seed++) yield* run(method, WARM_UP.size, seed, WARM_UP.budgetMs);
    let hopelessSizes = 0;
    for (const size of sizes) {
      const excuse =
        size > METHOD_TABLE[method].maxSize
          ? 'too-large'
          : hopelessSizes >= SIZES_BEFORE_SKIPPING
            ? 'skipped'
            : null;
      let isHopeless = true;
      for (let seed = 1; seed <= seeds; seed++) {
        const { status, gaveUp, ms, steps } = excuse
          ? ({ status: excuse, gaveUp: false, ms: null, steps: null } as const)
          : yield* run(method, size, seed, budgetMs);
        isHopeless &&= excuse !== null || (status === 'undecided' && !gaveUp);
        emit({ method, size, seed, status: gaveUp ? 'gave-up' : status, ms, steps });
        yield ++done / (methods.length * sizes.length * seeds);
      }
      hopelessSizes = isHopeless ? hopelessSizes + 1 : 0;
    }
  }
  return null;
}
