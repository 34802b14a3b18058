import { createReadStream } from 'node:fs';
import { sizeFailure } from '@shared/formats/reading';
import { WRITERS } from '@shared/formats/write';
import type { Reading } from '@shared/import/read-boards';
import { messageOf } from '@shared/util/result';
import { messages, output } from '@shared/words/en/command-line';
import { fileCause } from '@shared/words/en/storage';
import { errorFor, valueRead } from '../library/errors';
import { entriesOf, readingsIn, type ReadOptions, type WriteOptions } from '../library/input';
import { entryOf, type Entry } from '../library/operation';
import { words } from '../library/words';
import { fileError } from '../node/file-errors';
import { readLimited } from '../node/read-limited';
import { progressReporter, warn } from './output';

export type BoardFlags = ReadOptions & WriteOptions & { json?: boolean };

/** Where `--base` also sets how the output counts, it bears only on input that does not settle that by itself. */
async function readingsWith(bytes: Uint8Array, flags: BoardFlags): Promise<Reading[]> {
  const { base, format, json } = flags;
  if (base !== undefined && format && !json && WRITERS[format].hasBase) {
    const unaided = await readingsIn(bytes, { ...flags, base: undefined }).catch(() => null);
    if (unaided?.every((reading) => !reading.question)) return unaided;
  }
  return readingsIn(bytes, flags);
}

export async function readEntries(bytes: Uint8Array, flags: BoardFlags, name: string): Promise<Entry[]> {
  const onNote = (note: string): void => warn(`${name}: ${note}`);
  const options = { ...flags, onNote, onProgress: progressReporter() };
  return entriesOf(await readingsWith(bytes, options), options, messages.flagName);
}

function sizeEntry(source: string, { stars = 1, rule }: BoardFlags): Entry {
  const size = Number(source.replace(/[_,](?=\d{3}\b|\d{3}_)/g, ''));
  const failure = sizeFailure(Number.isNaN(size) ? source : size);
  if (failure) throw errorFor(words.reading.problem(failure.problem));
  return entryOf({ size, stars, rule });
}

/** The boards that the BOARD argument names. */
export async function loadEntries(source: string, flags: BoardFlags): Promise<Entry[]> {
  if (/^-?\d[\d_,]*(?:\.\d+)?(?:e\d+)?$/i.test(source)) return [sizeEntry(source, flags)];
  const name = source === '-' ? output.standardInput : source;
  const bytes = await readLimited(source === '-' ? process.stdin : createReadStream(source)).catch(
    (error: unknown) => {
      throw errorFor(messages.cannotRead(name, fileCause(fileError(error))));
    },
  );
  try {
    return await readEntries(valueRead(bytes), flags, name);
  } catch (error) {
    throw errorFor(`${name}: ${messageOf(error)}`);
  }
}
