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
import { LIMITS } from '@shared/util/limits';
import { fileError } from '../node/file-errors';
import { readLimited } from '../node/read-limited';
import { renameFile, replaceFile } from '../node/write-file';
import type { Outbox } from './outbox';
import { documentsFolder } from './system';
import { words } from './words';

function typeName(extension: string): string {
  const { game, collection } = words.storage.fileTypes;
  return { [SAVE_EXTENSION]: game, [COLLECTION_EXTENSION]: collection }[extension] ?? extension.toUpperCase();
}

function writeFailure(path: string, error: unknown): Error {
  return new Error(words.storage.notWritten(basename(path), fileError(error)));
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
    const refuse = (text: string): void => this.outbox.send('notice', { tone: 'error', text });
    const read = await readLimited(createReadStream(path)).catch((error: unknown) =>
      refuse(words.storage.notRead(name, fileError(error))),
    );
    if (read?.ok) this.outbox.send('file', { name, bytes: new Uint8Array(read.value) });
    else if (read) refuse(words.storage.tooLarge(name, LIMITS.fileBytes));
  }

  async pickAndOpen(): Promise<void> {
    const filters = [
      {
        name: words.storage.fileTypes.readable,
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
          'pdf',
        ],
      },
      { name: words.storage.fileTypes.all, extensions: ['*'] },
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
      filters: [{ name: typeName(extension), extensions: [extension] }],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    if (canceled) return null;
    this.lastFolder = dirname(filePath);
    return filePath;
  }
}
