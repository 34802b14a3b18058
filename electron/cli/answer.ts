import * as z from 'zod';
import type { Board } from '@shared/board/puzzle';
import { messages, type CommandName } from '@shared/words/en/command-line';
import { errorFor, QueensideError } from '../library/errors';
import { READ_OPTIONS } from '../library/input';
import type { Entry, Operation } from '../library/operation';
import type { Checked } from '../library/options';
import type { Command } from './flags';
import { loadEntries, type BoardFlags } from './input';
import { clearProgress, EXIT, markStatus, print, progressReporter, warn } from './output';
import { answerStream } from './stream';

export const json = z.boolean().default(false);
const INPUT_FLAGS = { json, stream: z.boolean().optional(), ...READ_OPTIONS };

type Flags<Shape extends z.ZodRawShape> = Checked<Shape> & BoardFlags;

/** A command that takes all of its boards at once or, with `--stream`, those of one line at a time. */
export function allBoards<Shape extends z.ZodRawShape>(
  name: CommandName,
  ownFlags: Shape,
  answer: (entries: Entry[], flags: Flags<Shape>) => Promise<void>,
): Command {
  async function run(flags: Flags<Shape> & { stream?: boolean }, source: string): Promise<void> {
    if (!flags.stream) return answer(await loadEntries(source, flags), flags);
    if (source !== '-') throw errorFor(messages.streamNeedsInput);
    return answerStream(flags, (entries) => answer(entries, flags));
  }
  return { name, flags: { ...ownFlags, ...INPUT_FLAGS }, operand: 'board', run };
}

/** A command that answers board by board. All are checked first, so that bad input gives no partial output. */
export function eachBoard<Shape extends z.ZodRawShape>(
  name: CommandName,
  { options, problem }: Omit<Operation<Shape, unknown>, 'run'>,
  answer: (entry: Entry, flags: Flags<Shape>) => Promise<void>,
): Command {
  return allBoards(name, options, async (entries, flags) => {
    entries.forEach(({ board }, index) => {
      const cause = problem?.(board, flags);
      if (!cause) return;
      throw errorFor(entries.length > 1 ? messages.ofBoard(index + 1, errorFor(cause).message) : cause);
    });
    for (const entry of entries) {
      try {
        await answer(entry, { ...flags, onProgress: progressReporter(), onNote: warn });
      } catch (error) {
        if (!(error instanceof QueensideError && error.code === 'undecided')) throw error;
        markStatus(EXIT.unanswered);
        warn(error.message);
      }
      clearProgress();
    }
  });
}

/** Prints one result, with its board's `id` for a program, or as this text for a person. */
export function reply(
  { id }: Entry,
  { json }: BoardFlags,
  result: object,
  text: () => string,
): Promise<void> {
  const { status, kind, step } = result as Record<string, unknown>;
  if (status === 'undecided' || kind === 'undecided' || step === 'give-up') markStatus(EXIT.unanswered);
  return print(json, { id, ...result }, text);
}

/** The command for an operation whose results need only be put into words. They are numbered from 1. */
export function commandFor<Shape extends z.ZodRawShape, Result extends object>(
  name: CommandName,
  operation: Operation<Shape, Promise<Result> | AsyncIterable<Result>>,
  text: (result: Result, context: { board: Board; flags: Flags<Shape>; number: number }) => string,
): Command {
  return eachBoard(name, operation, async (entry, flags) => {
    const answer = operation.run(entry.board, flags);
    let number = 0;
    for await (const result of answer instanceof Promise ? [answer] : answer)
      await reply(entry, flags, result, () => text(result, { board: entry.board, flags, number: ++number }));
  });
}
