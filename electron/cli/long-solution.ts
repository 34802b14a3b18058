import { unusualRule, type Board } from '@shared/board/puzzle';
import type { Format } from '@shared/formats/write';
import { solveInBatches, type SolveResult } from '../library/play';
import { write } from './output';

const LONG_SIZE = 10_000;

export function isLong({ size }: Board, { json, format }: { json?: boolean; format?: Format }): boolean {
  return size > LONG_SIZE && (json || (format ?? 'list') === 'list');
}

/**
 * Prints a solution as it arrives, as JSON or as a list, so that millions of columns are never held as text.
 * Gives the result instead when there is no solution to print.
 */
export async function printLongSolution(
  board: Board,
  flags: Parameters<typeof solveInBatches>[1] & { json?: boolean; base?: 0 | 1 },
  id: unknown,
): Promise<SolveResult | null> {
  const [separator, base] = flags.json ? [',', 0] : [', ', flags.base ?? 0];
  const opening = flags.json
    ? JSON.stringify({ id, status: 'solved', ...unusualRule(board), columns: [] }).slice(0, -2)
    : '[';
  const { status, ...cost } = await solveInBatches(board, flags, ({ firstRow, columns }) => {
    const numbers = base ? columns.map((column) => column + base) : columns;
    return write((firstRow === 0 ? opening : separator) + numbers.join(separator));
  });
  if (status !== 'solved') return { status, ...cost };
  await write(flags.json ? `],${JSON.stringify(cost).slice(1)}\n` : ']\n');
  return null;
}
