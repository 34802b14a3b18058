import type { Puzzle } from '../board/puzzle';
import { columnOf, rowOf } from '../board/square';
import kernelBytes from './assembly/min-conflicts.ts?assemblyscript';
import type { SearchResult, Expired, Work } from './work';

interface Kernel {
  memory: WebAssembly.Memory;
  prepare(size: number, seed: number): number;
  clear(): void;
  fix(row: number, column: number): boolean;
  scatter(from: number, to: number): void;
  gatherSpares(): void;
  settle(rows: number): number;
  steps(): number;
}

const ROWS_BETWEEN_PAUSES = 8_192;
/** The last rows in this many find too few columns by chance, and go straight to the spare ones. */
const TAIL_SHARE = 100;
/** Local search cannot prove that there is no solution, so it needs an end of its own. */
const MAX_RESTARTS = 5_000;

let compiled: WebAssembly.Module | undefined;

function* descend(kernel: Kernel, size: number, expired: Expired): Work<boolean> {
  const head = size - Math.ceil(size / TAIL_SHARE);
  for (let row = 0; row < head; row += ROWS_BETWEEN_PAUSES) {
    kernel.scatter(row, Math.min(head, row + ROWS_BETWEEN_PAUSES));
    if (expired()) return false;
    yield row / size;
  }
  kernel.gatherSpares();
  let waiting: number;
  while ((waiting = kernel.settle(ROWS_BETWEEN_PAUSES / 8)) > 0) yield;
  return waiting === 0;
}

/**
 * Seeded local search for classic boards without blocked squares; assembly/min-conflicts.ts holds
 * the method. It finds a solution or stays undecided. The caller verifies what it finds.
 */
export function* minConflicts(
  { size, givens }: Puzzle,
  seed: number,
  expired: Expired,
): Work<SearchResult<{ columns: Int32Array }> & { memoryBytes: number }> {
  compiled ??= new WebAssembly.Module(kernelBytes);
  const kernel = new WebAssembly.Instance(compiled).exports as unknown as Kernel;
  const address = kernel.prepare(size, seed);
  let isSolved = false;
  for (let restarts = 0; !isSolved && restarts < MAX_RESTARTS && !expired(); restarts++) {
    kernel.clear();
    if (!givens.every((given) => kernel.fix(rowOf(size, given), columnOf(size, given)))) break;
    isSolved = yield* descend(kernel, size, expired);
  }
  const { buffer } = kernel.memory;
  const cost = { steps: kernel.steps(), memoryBytes: buffer.byteLength };
  return isSolved
    ? { status: 'solved', columns: new Int32Array(buffer, address, size), ...cost }
    : { status: 'undecided', ...cost };
}
