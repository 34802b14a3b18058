import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { app, type BrowserWindow } from 'electron';
import type { Payload, Reply, Saving } from '@shared/app/ipc';
import { fileError } from '../node/file-errors';
import { replaceFile } from '../node/write-file';
import type { UserFiles } from './files';
import { words } from './words';

/** Some desktops keep `xdg-open` running for as long as the viewer is open. A failure comes sooner than this. */
const VIEWER_START_MS = 2_000;

function printByDialog(window: BrowserWindow): Promise<Saving> {
  return new Promise((resolve, reject) =>
    window.webContents.print({}, (isDone, reason) => {
      if (isDone || /cancel/i.test(reason)) resolve(isDone ? 'saved' : 'cancelled');
      else reject(new Error(words.booklet.printFailed({ message: reason })));
    }),
  );
}

/** On Linux, Electron 41.1.0 shows no print dialog and never answers. The PDF viewer has a dialog, and a preview too. */
async function printByViewer(pdf: Buffer): Promise<'in-viewer'> {
  const path = join(app.getPath('userData'), `${words.booklet.defaultTitle}.pdf`);
  await replaceFile(path, pdf).catch((error: unknown) => {
    throw new Error(words.booklet.printFailed(fileError(error)));
  });
  const opener = spawn('xdg-open', [path], { detached: true, stdio: 'ignore' });
  opener.unref();
  const [status] = await Promise.race([once(opener, 'exit').catch(() => [1]), delay(VIEWER_START_MS, [0])]);
  if (status !== 0) throw new Error(words.booklet.noViewer);
  return 'in-viewer';
}

export class Printer {
  private pdf: Buffer | undefined;

  constructor(
    private readonly window: () => BrowserWindow,
    private readonly files: UserFiles,
  ) {}

  async render({ asPdf }: Payload<'page:render'>): Promise<void> {
    const pageSize = ['US', 'CA'].includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4';
    const isNeeded = asPdf || process.platform === 'linux';
    this.pdf = isNeeded ? await this.window().webContents.printToPDF({ pageSize }) : undefined;
  }

  print({ asPdf, name }: Payload<'page:print'>): Promise<Reply<'page:print'>> {
    const { pdf } = this;
    this.pdf = undefined;
    if (!pdf) return printByDialog(this.window());
    return asPdf ? this.files.save(name, 'pdf', () => pdf) : printByViewer(pdf);
  }
}
