import type { FileError } from '@shared/app/file-trouble';

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function fileError(error: unknown): FileError {
  return { code: errorCode(error), message: (error as Partial<Error> | undefined)?.message ?? String(error) };
}
