import type { FileError } from '@shared/app/file-trouble';

export function fileError(error: unknown): FileError {
  const { code, message = String(error) } = Object(error) as Partial<FileError>;
  return { code, message };
}
