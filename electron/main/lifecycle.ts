import { accessSync, constants, mkdirSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { app, dialog, type BrowserWindow } from 'electron';
import { filesIn } from './launch-arguments';
import type { Outbox } from './outbox';
import type { Storage } from './storage/storage';
import { words } from './words';

/** How long the page gets to hand over its clock before the window closes regardless. */
const LAST_CHANGE_MS = 1_000;

function isWritable(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Returns false if another instance has this data folder, having passed it this launch's files.
 * Otherwise `onLaunch` hears of this launch and of every later one. Must run before the app is ready.
 */
export function claimInstance(dataFolder: string, onLaunch: (files: string[]) => void): boolean {
  const files = filesIn(process.argv, process.cwd(), app.isPackaged);
  // The lock lives in the data folder. Where it cannot be made, running is better than vanishing.
  if (!app.requestSingleInstanceLock({ files }) && isWritable(dataFolder)) return false;
  // The second instance's argv may arrive reordered, so its files come as data.
  app.on('second-instance', (_event, _argv, _folder, data) =>
    onLaunch((data as { files?: string[] } | null)?.files ?? []),
  );
  app.on('open-file', (event, path) => {
    event.preventDefault();
    onLaunch([path]);
  });
  onLaunch(files);
  return true;
}

/** Holds a window open until the page has sent its last change and everything is on disk. */
export class CloseGuard {
  private isQuitting = false;
  private onPageDone: (() => void) | undefined;

  constructor(
    private readonly storage: Storage,
    private readonly outbox: Outbox,
  ) {
    app.on('before-quit', () => (this.isQuitting = true));
  }

  pageIsDone(): void {
    this.onPageDone?.();
  }

  guard(window: BrowserWindow): void {
    let isClosing = false;
    window.on('close', (event) => {
      event.preventDefault();
      if (isClosing) return;
      isClosing = true;
      void this.mayClose(window).then((mayClose) => {
        isClosing = false;
        this.isQuitting &&= mayClose;
        if (mayClose) window.destroy();
        if (this.isQuitting) app.quit();
      });
    });
  }

  private async mayClose(window: BrowserWindow): Promise<boolean> {
    if (this.outbox.isOpen) {
      const answered = new Promise<void>((resolve) => (this.onPageDone = resolve));
      this.outbox.send('closing', null);
      await Promise.race([answered, delay(LAST_CHANGE_MS)]);
    }
    await this.storage.flush();
    const { entries } = this.storage.unsaved;
    if (entries.length === 0) return true;
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: words.storage.unsaved(entries),
      detail: words.storage.closeWarning,
      buttons: [words.storage.keepPlaying, words.storage.closeAnyway],
      defaultId: 0,
      cancelId: 0,
    });
    return response === 1;
  }
}
