import type * as z from 'zod';
import { unusualRule, withQueensGiven, type Board } from '@shared/board/puzzle';
import { readRule, type BoardJson } from '@shared/formats/json';
import { readJsonValue } from '@shared/import/read-boards';
import { messages } from '@shared/words/en/command-line';
import { errorFor, valueRead, type Cause } from './errors';
import { checked, type BoardOptions, type Checked, type Given } from './options';

/** Rows and columns count from 0. */
export type Pair = [row: number, column: number];

export interface Identified {
  /** Any JSON value. A board's `id` is repeated in its results. */
  id?: unknown;
}

/** Only `size` is required. `givens` are the puzzle's queens, and `queens` the player's, oldest first. */
export type PublicBoard = Identified & BoardJson;

/** A number stands for the empty board of that size. */
export type BoardOrSize = PublicBoard | number;

/** Lets a program read any field of a union of results, whichever result it holds. */
export type Absent<Fields> = { [Field in keyof Fields]?: undefined };

/** A board in the engine's form, with the `id` that it came with. */
export interface Entry extends Identified {
  board: Board;
}

/** One thing that can be asked about a board. A library function and a command are two ways to call it. */
export interface Operation<Shape extends z.ZodRawShape, Answer> {
  options: Shape;
  /** Why the board does not suit, or null. */
  problem?(board: Board, options: Checked<Shape>): Cause | null;
  run(board: Board, options: Checked<Shape>): Answer;
}

/** Gives the methods their types, from the schema. */
export function operation<Shape extends z.ZodRawShape, Answer>(
  options: Shape,
  methods: Omit<Operation<Shape, Answer>, 'options'>,
): Operation<Shape, Answer> {
  return { options, ...methods };
}

export function entryOf(board: BoardOrSize): Entry {
  return valueRead(readJsonValue(typeof board === 'number' ? { size: board } : board));
}

/** The board as the caller means it. A rule fills in for a board that names none, and must agree with any other. */
export function asMeant(board: Board, { givens, rule }: Pick<BoardOptions, 'givens' | 'rule'> = {}): Board {
  if (rule && rule !== board.rule && unusualRule(board))
    throw errorFor(messages.ruleDiffers(board.rule, rule));
  const ruled = rule ? valueRead(readRule(board, rule)) : board;
  return givens ? withQueensGiven(ruled) : ruled;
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
export function begin<Shape extends z.ZodRawShape, Answer>(
  { options: shape, problem, run }: Operation<Shape, Answer>,
  input: BoardOrSize,
  given: BoardOptions | undefined,
): Identified & { answer: Answer } {
  const options = checked(shape, given);
  const entry = entryOf(input);
  const board = asMeant(entry.board, given);
  const cause = problem?.(board, options);
  if (cause) throw errorFor(cause);
  return { id: entry.id, answer: run(board, options) };
}

type LibraryFunction<Options, Answer> = object extends Options
  ? (board: BoardOrSize, options?: Options) => Answer
  : (board: BoardOrSize, options: Options) => Answer;

/** The library's function for an operation that has one result. */
export function functionFor<Shape extends z.ZodRawShape, Result extends object>(
  operation: Operation<Shape, Promise<Result>>,
): LibraryFunction<Given<Shape>, Promise<Result>> {
  return (async (board: BoardOrSize, options?: BoardOptions) => {
    const begun = begin(operation, board, options);
    return identified(begun, await begun.answer);
  }) as never;
}

/** The same for one that has many. */
export function generatorFor<Shape extends z.ZodRawShape, Result extends object>(
  operation: Operation<Shape, AsyncIterable<Result>>,
): LibraryFunction<Given<Shape>, AsyncGenerator<Result, void>> {
  return async function* (board: BoardOrSize, options?: BoardOptions) {
    const begun = begin(operation, board, options);
    for await (const result of begun.answer) {
      options?.signal?.throwIfAborted();
      yield identified(begun, result);
    }
  } as never;
}
