import { columnOf, rowOf, type Square } from '../board/square';
import { LIMITS } from '../util/limits';
import { fail, type Failure } from '../util/result';
import type { Cell, FormatProblem } from './problems';

export function sizeFailure(size: unknown, limit: number = LIMITS.boardSize): Failure<FormatProblem> | null {
  if (typeof size === 'number' && Number.isInteger(size) && size >= 1 && size <= limit) return null;
  return fail({ kind: 'bad-size', text: excerpt(`${JSON.stringify(size)}`), limit });
}

export function cellAt(size: number, square: Square, text: string): Cell {
  return { text: excerpt(text), row: rowOf(size, square) + 1, column: columnOf(size, square) + 1 };
}

/** A piece of someone's text, short and harmless enough for a message. */
export function excerpt(text: string, length = 30): string {
  const head = text.slice(0, length).toWellFormed();
  return head.replace(/\p{Cc}/gu, ' ') + (text.length > length ? '…' : '');
}
