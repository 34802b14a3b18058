import { writeInto } from '../support/app';
import { expect, test } from '../support/fixtures';

async function bottomOf(locator) {
  const { y, height } = await locator.boundingBox();
  return y + height;
}

test('messages stay in sight, and cover neither the board nor a dialog', async ({ app, files }) => {
  await app.resize(900, 640);
  for (const name of ['a', 'b', 'c', 'd']) {
    await app.pick(`${writeInto(files, 'plain', '')}/${name}.queens`);
    await app.menu('open');
    await expect(app.page.getByRole('alert').filter({ hasText: `${name}.queens` })).toBeVisible();
  }
  await expect(app.page.getByRole('alert')).toHaveCount(4);
  for (const alert of await app.page.getByRole('alert').all())
    await expect(alert).toBeInViewport({ ratio: 0.99 });
  const { y: top } = await app.page.getByRole('region', { name: 'Messages' }).boundingBox();
  await expect.poll(() => bottomOf(app.page.getByRole('grid'))).toBeLessThanOrEqual(top);
  await app.menu('how-to-play');
  await app.dialog.waitFor();
  expect(await bottomOf(app.dialog)).toBeLessThanOrEqual(top);
  await app.button('Close all').click();
  await expect(app.page.getByRole('alert')).toHaveCount(0);
  expect(await app.page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
});

test('a text field has a context menu, and the keypad zooms', async ({ app }) => {
  await app.electron.evaluate(({ Menu }) => {
    Menu.prototype.popup = function () {
      globalThis.offered = this.items.map(({ role }) => role);
    };
  });
  await app.menu('import');
  await app.dialog.getByRole('textbox').click({ button: 'right' });
  await expect.poll(() => app.electron.evaluate(() => globalThis.offered)).toContain('paste');

  const zoomAfter = (keyCode) =>
    app.electron.evaluate(async ({ BrowserWindow }, key) => {
      const page = BrowserWindow.getAllWindows()[0].webContents;
      const heard = new Promise((resolve) => page.once('before-input-event', resolve));
      page.sendInputEvent({ type: 'keyDown', keyCode: key, modifiers: ['control'] });
      await heard;
      return page.zoomLevel;
    }, keyCode);
  const levels = [];
  for (const key of ['=', 'numadd', 'numsub', '0']) levels.push(await zoomAfter(key));
  expect(levels).toEqual([0.5, 1, 0.5, 0]);
});
