import { rmSync } from 'node:fs';
import { test as base, expect } from 'playwright/test';
import { App, scratchFolder } from './app';

export { expect };

function folderFixture() {
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  return async ({}, use) => {
    const folder = scratchFolder();
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
}

export const test = base.extend({
  /** The app's data folder, and a folder for the user's own files. */
  data: folderFixture(),
  files: folderFixture(),
  async launch({ data }, use) {
    const apps = [];
    await use(async (options) => {
      apps.push(await App.launch(data, options));
      return apps.at(-1);
    });
    for (const app of apps) {
      // A failed test may leave a game unsaved, and the question about it would never be answered.
      await app.electron
        .evaluate(({ dialog }) => void (dialog.showMessageBox = async () => ({ response: 1 })))
        .catch(() => {});
      await app.electron.close().catch(() => {});
    }
    expect(apps.flatMap((app) => app.errors)).toEqual([]);
  },
  app: async ({ launch }, use) => use(await launch()),
});
