import { mkdir, readFile, rename, stat } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { writeFile } from 'atomically';
import { decodeText, TOO_LARGE } from '@shared/formats/decode';
import { LIMITS } from '@shared/limits';
import { fail } from '@shared/result';
import type { Loaded, StoredFormat } from '@shared/stored-format';
import { errorCode, fileErrorCause } from '../../file-errors';

export const SET_ASIDE_FOLDER = 'set-aside';
/** How long a write is retried while, say, a virus scanner holds the file. */
const RETRY_MS = 1_000;

export interface Loading<T> {
  value: T | null;
  /** What was wrong and what was done about it, as the end of a sentence about the file. */
  trouble?: string;
  /** The file is newer than this version or could not be read, and must not be written. */
  isLocked?: boolean;
}

/** Changes when anyone writes the file. Null when there is none. */
export async function signatureOf(path: string): Promise<string | null> {
  const stats = await stat(path).catch(() => null);
  return stats && `${stats.size} ${stats.mtimeMs} ${stats.ino}`;
}

export async function moveFile(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true });
  await rename(from, to);
}

/**
 * A file in the data folder with a twin under backups/. It is written atomically, is set aside and
 * never deleted when damaged, and is never overwritten unnoticed after another program changed it.
 */
export class StoredFile<T> {
  readonly path: string;
  readonly backupPath: string;
  private signature: string | null = null;

  constructor(
    private readonly dataFolder: string,
    name: string,
    private readonly format: StoredFormat<T>,
  ) {
    this.path = join(dataFolder, name);
    this.backupPath = join(dataFolder, 'backups', basename(name));
  }

  async load(): Promise<Loading<T>> {
    try {
      this.signature = await signatureOf(this.path);
      const loaded = await this.read(this.path);
      if (loaded.ok) return { value: loaded.value };
      if ('isNewer' in loaded)
        return { value: null, trouble: `was left untouched. ${loaded.message}`, isLocked: true };
      return await this.recover(loaded.message);
    } catch (error) {
      if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return { value: null };
      return { value: null, trouble: `could not be read: ${fileErrorCause(error)}.`, isLocked: true };
    }
  }

  async isChangedOutside(): Promise<boolean> {
    const signature = await signatureOf(this.path);
    return signature !== null && signature !== this.signature;
  }

  async setAside(): Promise<void> {
    const extension = extname(this.path);
    const stamp = new Date().toISOString().replace(/[:.]/g, '-');
    await moveFile(
      this.path,
      join(this.dataFolder, SET_ASIDE_FOLDER, `${basename(this.path, extension)}-${stamp}${extension}`),
    );
  }

  async write(value: T): Promise<void> {
    const text = this.format.write(value);
    if (Buffer.byteLength(text) > LIMITS.fileBytes) throw new Error('it has outgrown the limit for a file');
    // atomically would make the folder too, but hides why it could not.
    await mkdir(dirname(this.path), { recursive: true });
    await writeFile(this.path, text, { timeout: RETRY_MS });
    this.signature = await signatureOf(this.path);
    // The data is safe by now. A twin that could not be written only stays one step behind.
    await writeFile(this.backupPath, text, { timeout: RETRY_MS, fsync: false }).catch(() => {});
  }

  private async read(path: string): Promise<Loaded<T>> {
    if ((await stat(path)).size > LIMITS.fileBytes) return fail(TOO_LARGE);
    return this.format.read(decodeText(await readFile(path)));
  }

  private async recover(cause: string): Promise<Loading<T>> {
    await this.setAside();
    const backup = await this.read(this.backupPath).catch(() => null);
    const trouble = `was damaged, and is now in the data folder under “${SET_ASIDE_FOLDER}”. ${cause}`;
    if (!backup?.ok) return { value: null, trouble };
    // Should this fail, the next save writes it.
    await this.write(backup.value).catch(() => {});
    return { value: backup.value, trouble: `${trouble} The last good copy was restored.` };
  }
}
