import type { Board } from '@shared/board/puzzle';
import type { Problem } from '@shared/jobs/problem';
import { problems } from '@shared/words/en/problems';
import { badInput, QueensideError } from '../library/errors';
import type { Entry } from '../library/operation';
import { markUndecided } from './exit';
import { loadEntries } from './input';
import type { BoardFlags } from './options';
import { clearProgress, print, progressReporter, warn } from './output';
import { answerStream } from './stream';

export type Action<Flags> = (source: string, flags: Flags) => Promise<void>;

/** Prints one result, with its board's `id` for a program, or as this text for a person. */
export type Reply = (result: object, text: () => string) => Promise<void>;

/** A command that takes all of its boards at once or, with `--stream`, those of one line at a time. */
export function allBoards<Flags extends BoardFlags>(
  answer: (entries: Entry[], flags: Flags) => Promise<void>,
): Action<Flags> {
  return async (source, flags) => {
    if (!flags.stream) return answer(await loadEntries(source, flags), flags);
    if (source !== '-') throw badInput('--stream reads standard input, so BOARD must be -.');
    return answerStream(flags, (entries) => answer(entries, flags));
  };
}

/** A command that answers board by board. All are checked first, so that bad input gives no partial output. */
export function eachBoard<Flags extends BoardFlags>(
  problemWith: (board: Board, flags: Flags) => Problem | null,
  answer: (board: Board, flags: Flags, reply: Reply, id: unknown) => Promise<void>,
): Action<Flags> {
  return allBoards(async (entries, flags) => {
    entries.forEach(({ board }, index) => {
      const problem = problemWith(board, flags);
      if (problem) throw badInput((entries.length > 1 ? `Board ${index + 1}: ` : '') + problems(problem));
    });
    for (const { id, board } of entries) {
      const reply: Reply = (result, text) => print(flags.json, { id, ...result }, text);
      try {
        await answer(board, { ...flags, onProgress: progressReporter() }, reply, id);
      } catch (error) {
        if (!(error instanceof QueensideError && error.code === 'undecided')) throw error;
        markUndecided();
        warn(error.message);
      }
      clearProgress();
    }
  });
}
