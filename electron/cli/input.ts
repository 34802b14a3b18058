import { createReadStream } from 'node:fs';
import { sizeFailure } from '@shared/formats/reading';
import { WRITERS, type Format } from '@shared/formats/write';
import type { Question } from '@shared/import/facts';
import type { Reading } from '@shared/import/read-boards';
import { messageOf } from '@shared/util/result';
import { badInput, valueOf } from '../library/errors';
import { entriesOf, readingsIn } from '../library/input';
import { entryOf, type Entry } from '../library/operation';
import { words } from '../library/words';
import { fileCause } from '@shared/words/en/storage';
import { fileError } from '../node/file-errors';
import { readLimited } from '../node/read-limited';
import type { BoardFlags } from './options';
import { warn } from './output';

const SETTLING_FLAGS: Record<Question['option'], string> = {
  from: '--from and a format, such as list, numbers or letters',
  base: '--base 0 or --base 1',
  x: '--x queen, --x blocked or --x cross',
  size: '--size N',
  stars: '--stars K',
};

type InputFlags = BoardFlags & { format?: Format };

/** Where `--base` also sets how the output counts, it bears only on input that does not settle that by itself. */
async function readingsWith(bytes: Uint8Array, flags: InputFlags): Promise<Reading[]> {
  const { base, format, json } = flags;
  if (base !== undefined && format && !json && WRITERS[format].hasBase) {
    const unaided = await readingsIn(bytes, { ...flags, base: undefined }).catch(() => null);
    if (unaided?.every((reading) => !reading.question)) return unaided;
  }
  return readingsIn(bytes, flags);
}

export async function readEntries(bytes: Uint8Array, flags: InputFlags, name: string): Promise<Entry[]> {
  const onNote = (note: string): void => warn(`${name}: ${note}`);
  const flagFor = (option: Question['option']): string => SETTLING_FLAGS[option];
  return entriesOf(await readingsWith(bytes, flags), { givens: flags.givens, onNote }, flagFor);
}

function sizeEntry(source: string, { stars = 1 }: InputFlags): Entry {
  const size = Number(source.replace(/[_,](?=\d{3}\b|\d{3}_)/g, ''));
  const failure = sizeFailure(Number.isNaN(size) ? source : size);
  if (failure) throw badInput(words.reading.problem(failure.problem));
  return entryOf({ size, stars });
}

/** The boards that the BOARD argument names. */
export async function loadEntries(source: string, flags: InputFlags): Promise<Entry[]> {
  if (/^-?\d[\d_,]*(?:\.\d+)?(?:e\d+)?$/i.test(source)) return [sizeEntry(source, flags)];
  const name = source === '-' ? 'standard input' : source;
  const bytes = await readLimited(source === '-' ? process.stdin : createReadStream(source)).catch(
    (error: unknown) => {
      throw badInput(
        `Cannot read ${name}: ${fileCause(fileError(error))}. BOARD is a size, a file, or - for standard input.`,
      );
    },
  );
  try {
    return await readEntries(valueOf(bytes), flags, name);
  } catch (error) {
    throw badInput(`${name}: ${messageOf(error)}`);
  }
}
