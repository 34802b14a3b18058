import type { ReadProblem } from '@shared/import/facts';
import { isFault, type Problem } from '@shared/jobs/problem';
import type { Result } from '@shared/util/result';
import { words } from './words';

/** `undecided` is thrown only where there is no result to say so in: by `list`, `trace` and `generate`. */
export type ErrorCode = 'bad-input' | 'undecided' | 'failed';

export class QueensideError extends Error {
  override name = 'QueensideError';

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** A problem that the engine states, or a message of the library's own. */
export type Cause = Problem | string;

export function errorFor(cause: Cause): QueensideError {
  if (typeof cause === 'string') return new QueensideError('bad-input', cause);
  return new QueensideError(isFault(cause) ? 'failed' : 'bad-input', words.problems(cause));
}

export function valueRead<T>(result: Result<T, ReadProblem>): T {
  if (!result.ok) throw errorFor(words.reading.problem(result.problem));
  return result.value;
}
