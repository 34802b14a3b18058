import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import type * as z from 'zod';
import { fail, ok, type Result } from '../util/result';
import type { BoardProblem } from '../board/soundness';
import type { GameProblem } from '../game/schema';
import { decodeText } from './decode';
import { parseJson } from './json-text';
import type { Damage } from './problems';

export type Loaded<T> = Result<T, Damage>;

export interface StoredFormat<T> {
  write(value: T): string;
  /** Bytes are decoded strictly: guessing at a code page would pass a damaged file as sound. */
  read(input: string | Uint8Array): Loaded<T>;
  /** The same, from JSON that is already parsed. */
  load(data: unknown): Loaded<T>;
  /**
   * What is sound in a file that `read` refused, or null. A bad value in an item of a list is replaced from
   * `itemDefaults`, or else the item is left out. A field that is still bad is taken from `defaults`.
   */
  salvage(bytes: Uint8Array, defaults: T, itemDefaults?: Fields): T | null;
}

type Fields = Record<string, unknown>;

function decodeStrictly(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** NaN fits no schema, so a string with an undecodable byte is treated like any other bad value. */
function spoilIfGarbled(_key: string, value: unknown): unknown {
  return typeof value === 'string' && value.includes('\ufffd') ? NaN : value;
}

function damageIn({ issues: [issue] }: z.ZodError): Damage {
  const path = issue.path as (string | number)[];
  if (issue.code === 'too_big' && issue.origin === 'array' && path.length === 1)
    return { kind: 'too-many', list: String(path[0]), limit: Number(issue.maximum) };
  // Our own checks attach what they found.
  const { problem, board } = (issue.code === 'custom' && issue.params) || {};
  return (problem as GameProblem | undefined) ?? { kind: 'bad-value', path, board: board as BoardProblem };
}

function withoutItems(value: unknown, bad: ReadonlySet<PropertyKey>): unknown {
  if (Array.isArray(value)) return value.filter((_, index) => !bad.has(index));
  if (typeof value !== 'object' || !value) return value;
  return Object.fromEntries(Object.entries(value).filter(([key]) => !bad.has(key)));
}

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

  /** The fields of any version up to this one, as this one has them. They are not checked yet. */
  function migrated(data: unknown): Loaded<Fields> {
    const fields = Object(data) as Fields;
    const { version } = fields;
    if (fields.format !== format) return fail({ kind: 'foreign' });
    if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
      return fail({ kind: 'bad-value', path: ['version'] });
    if (version > current) return fail({ kind: 'newer', version, current });
    return ok(migrations.slice(version - 1).reduce((older, migrate) => migrate(older), fields));
  }

  function load(data: unknown): Loaded<T> {
    const fields = migrated(data);
    if (!fields.ok) return fields;
    const checked = schema.safeParse(fields.value);
    return checked.success ? ok(checked.data) : fail(damageIn(checked.error));
  }

  function read(input: string | Uint8Array): Loaded<T> {
    const text = typeof input === 'string' ? input : decodeStrictly(input);
    if (text === null) return fail({ kind: 'not-unicode' });
    const json = parseJson(text.trim());
    return json.ok ? load(json.value) : fail({ kind: text.trim() ? 'not-json' : 'empty' });
  }

  function salvage(bytes: Uint8Array, defaults: T, itemDefaults: Fields = {}): T | null {
    const json = parseJson(decodeText(bytes).trim(), spoilIfGarbled);
    const found = json.ok ? migrated(json.value) : json;
    if (!found.ok) return null;
    const fields = found.value;
    const badPaths = (field: string): string[][] =>
      (schema.safeParse(fields).error?.issues ?? []).flatMap(({ path }) =>
        path[0] === field ? [path.slice(1) as string[]] : [],
      );
    for (const [field, otherwise] of Object.entries(defaults)) {
      for (const [item, key] of badPaths(field))
        if (key in itemDefaults) (fields[field] as Record<string, Fields>)[item][key] = itemDefaults[key];
      fields[field] = withoutItems(fields[field], new Set(badPaths(field).map(([item]) => item)));
      if (badPaths(field).length > 0) fields[field] = otherwise;
    }
    return schema.safeParse(fields).data ?? null;
  }

  const write = (value: T): string => `${JSON.stringify({ format, version: current, ...value })}\n`;
  return { write, read, load, salvage };
}
