import type * as z from 'zod';
import { withQueensGiven, type Board } from '@shared/board/puzzle';
import { readJsonValue } from '@shared/import/read-boards';
import type { Problem } from '@shared/jobs/problem';
import { errorFor, valueOf } from './errors';
import { checkedOptions } from './options';
import type { BoardOptions, BoardOrSize, Identified } from './types';

/** A board in the engine's form, with the `id` that it came with. */
export interface Entry extends Identified {
  board: Board;
}

/** One thing that can be asked about a board. A library function and a command are two ways to call it. */
export interface Operation<Options, Answer> {
  options: z.ZodType<Options>;
  /** Why the board does not suit, or null. */
  problem(board: Board, options: Options): Problem | null;
  run(board: Board, options: Options): Answer;
}

export function entryOf(board: BoardOrSize): Entry {
  return valueOf(readJsonValue(typeof board === 'number' ? { size: board } : board));
}

/** A result as it is handed out: led by its board's `id`, and with no field that does not apply. */
export function identified<Result extends object>({ id }: Identified, result: Result): Result {
  const fields = Object.entries({ id, ...result }).filter(([, value]) => value !== undefined);
  return Object.fromEntries(fields) as Result;
}

export function roundedMs(ms: number): number {
  return Number(ms.toFixed(3));
}

/** Checks all that a program passed, and begins the work. */
export function begin<Options extends BoardOptions, Answer>(
  operation: Operation<Options, Answer>,
  input: BoardOrSize,
  uncheckedOptions: unknown,
): Identified & { answer: Answer } {
  const options = checkedOptions(operation.options, uncheckedOptions);
  const entry = entryOf(input);
  const board = options.givens ? withQueensGiven(entry.board) : entry.board;
  const problem = operation.problem(board, options);
  if (problem) throw errorFor(problem);
  return { id: entry.id, answer: operation.run(board, options) };
}

/** The library's function for an operation that has one result. */
export function functionFor<Options extends BoardOptions, Result extends object>(
  operation: Operation<Options, Promise<Result> | Result>,
): (board: BoardOrSize, options?: Options) => Promise<Result> {
  return async (board, options) => {
    const begun = begin(operation, board, options);
    return identified(begun, await begun.answer);
  };
}
