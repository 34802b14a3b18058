import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { COLLECTION_EXTENSION, SAVE_EXTENSION } from '@shared/formats/extensions';
import { safeFileName } from '@shared/formats/escape';
import { EXTENSIONS } from '@shared/formats/write';
import type { Saving } from '@shared/app/ipc';
import { CANCELLED, type Outcome } from '@shared/jobs/context';
import { fail } from '@shared/util/result';
import { fileErrorCause } from '../node/file-errors';
import { readLimited } from '../node/read-limited';
import { renameFile, replaceFile } from '../node/write-file';
import type { Outbox } from './outbox';
import { documentsFolder } from './system';

const OWN_TYPES: Partial<Record<string, string>> = {
  [SAVE_EXTENSION]: 'Queenside game',
  [COLLECTION_EXTENSION]: 'Queenside collection',
};

function writeFailure(path: string, error: unknown): Error {
  return new Error(`“${basename(path)}” could not be saved: ${fileErrorCause(error)}.`);
}

/** Files that the user picks. Paths stay on this side: the window sees only names and contents. */
export class UserFiles {
  private lastFolder: string | undefined;

  constructor(
    private readonly window: () => BrowserWindow,
    private readonly outbox: Outbox,
  ) {}

  async open(path: string): Promise<void> {
    const name = basename(path);
    const read = await readLimited(createReadStream(path)).catch((error: unknown) =>
      fail(`Reading failed: ${fileErrorCause(error)}.`),
    );
    if (read.ok) this.outbox.send('file', { name, bytes: new Uint8Array(read.value) });
    else
      this.outbox.send('notice', { tone: 'error', text: `“${name}” could not be opened. ${read.message}` });
  }

  async pickAndOpen(): Promise<void> {
    const filters = [
      {
        name: 'Games, collections and boards',
        extensions: [
          SAVE_EXTENSION,
          COLLECTION_EXTENSION,
          ...EXTENSIONS.filter((extension) => extension !== 'svg'),
          'jsonl',
          'md',
          'png',
          'jpg',
          'jpeg',
          'webp',
        ],
      },
      { name: 'All files', extensions: ['*'] },
    ];
    const { filePaths } = await dialog.showOpenDialog(this.window(), {
      properties: ['openFile', 'multiSelections'],
      filters,
      defaultPath: this.lastFolder,
    });
    if (filePaths.length === 0) return;
    this.lastFolder = dirname(filePaths[0]);
    for (const path of filePaths) await this.open(path);
  }

  async save(
    name: string,
    extension: string,
    contents: () => Promise<string | Uint8Array> | string | Uint8Array,
  ): Promise<Saving> {
    const path = await this.pickTarget(name, extension);
    if (!path) return 'cancelled';
    const data = await contents();
    await replaceFile(path, data).catch((error: unknown) => {
      throw writeFailure(path, error);
    });
    return 'saved';
  }

  /** Writes a job's text as it comes, beside the target, so that a stopped export replaces nothing. */
  async stream(
    name: string,
    extension: string,
    produce: (write: (text: unknown) => Promise<void>) => Promise<Outcome<unknown>>,
  ): Promise<Outcome<unknown>> {
    const path = await this.pickTarget(name, extension);
    if (!path) return CANCELLED;
    const partial = join(dirname(path), `.${randomUUID()}.partial`);
    const explain = (error: unknown): never => {
      throw writeFailure(path, error);
    };
    try {
      const file = await open(partial, 'wx').catch(explain);
      const outcome = await produce((text) => writeFile(file, String(text)).catch(explain)).finally(() =>
        file.close(),
      );
      if (outcome.status === 'done') await renameFile(partial, path).catch(explain);
      return outcome;
    } finally {
      await rm(partial, { force: true });
    }
  }

  private async pickTarget(name: string, extension: string): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window(), {
      defaultPath: join(this.lastFolder ?? documentsFolder(app), safeFileName(name, extension)),
      filters: [
        {
          name: OWN_TYPES[extension] ?? extension.toUpperCase(),
          extensions: [extension],
        },
      ],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    if (canceled) return null;
    this.lastFolder = dirname(filePath);
    return filePath;
  }
}
