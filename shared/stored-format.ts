import type * as z from 'zod';
import { firstIssue } from './board/schema';
import { parseJson } from './formats/json-text';
import { fail, ok, type Failure, type Result } from './result';

/** A file from a newer version is refused like a damaged one, but must be left where it is. */
export type Loaded<T> = Result<T> | (Failure & { isNewer: true });

export interface StoredFormat<T> {
  write(value: T): string;
  read(text: string): Loaded<T>;
  /** The same, from JSON that is already parsed. */
  load(data: unknown): Loaded<T>;
}

type Fields = Record<string, unknown>;

/**
 * A JSON file that names its format and version. migrations[0] turns version 1 into version 2, and
 * so on: adding one is what raises the version.
 */
export function storedFormat<T extends object>(
  format: string,
  schema: z.ZodType<T>,
  migrations: readonly ((older: Fields) => Fields)[] = [],
): StoredFormat<T> {
  const current = migrations.length + 1;

  function load(data: unknown): Loaded<T> {
    const fields = (typeof data === 'object' && data ? data : {}) as Fields;
    const { version } = fields;
    if (fields.format !== format) return fail(`It is not a ${format} file.`);
    if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
      return fail('It has no valid version.');
    if (version > current) {
      const message = `It was saved by a newer Queenside (format version ${version}; this one reads up to ${current}).`;
      return { ...fail(message), isNewer: true };
    }
    const parsed = schema.safeParse(
      migrations.slice(version - 1).reduce((older, migrate) => migrate(older), fields),
    );
    return parsed.success
      ? ok(parsed.data)
      : fail(`Its contents are not valid (${firstIssue(parsed.error)}).`);
  }

  return {
    load,
    write: (value) => `${JSON.stringify({ format, version: current, ...value })}\n`,
    read(text) {
      const data = parseJson(text);
      return data.ok ? load(data.value) : data;
    },
  };
}
