import { isFault, type Problem } from '@shared/jobs/problem';
import type { Result } from '@shared/util/result';
import { problems } from '@shared/words/en/problems';
import type * as api from './types';

export class QueensideError extends Error implements api.QueensideError {
  override name = 'QueensideError';

  constructor(
    readonly code: api.ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export function badInput(message: string): QueensideError {
  return new QueensideError('bad-input', message);
}

export function errorFor(problem: Problem): QueensideError {
  return new QueensideError(isFault(problem) ? 'failed' : 'bad-input', problems(problem));
}

export function outOfTime(): QueensideError {
  return new QueensideError('undecided', 'The time ran out, so this output is incomplete.');
}

export function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw badInput(result.message);
  return result.value;
}
