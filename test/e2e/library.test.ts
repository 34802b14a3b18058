import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { sandboxFlags } from '../../build/runtime/launch';
import { ELECTRON, writeInto } from '../support/app';
import { savedGame, settingsWith } from '../support/boards';
import { expect, test } from '../support/fixtures';

test('the game, its history, the settings and the window come back after quitting', async ({ launch }) => {
  const first = await launch();
  await first.resize(960, 650);
  await first.click('d4', 'a2', 'h1');
  await first.button('Undo').click();
  await first.more('Auto crosses');
  const bounds = (app) =>
    app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize());
  const size = await bounds(first);
  await first.electron.close();

  const app = await launch();
  expect(await app.squaresWith('queen')).toEqual(['a2', 'd4']);
  expect(await bounds(app)).toEqual(size);
  await expect(app.page.getByRole('switch', { name: 'Auto crosses', includeHidden: true })).toBeChecked();
  await app.button('Redo').click();
  await expect(app.cell('h1')).toHaveAccessibleName(/queen/);
});

test('the library opens, renames, duplicates and deletes, undoably', async ({ app }) => {
  const rows = app.page.getByRole('listitem');
  await app.click('d4');
  await app.newBoard(5);
  await app.go('Library');
  await expect(rows).toHaveText([/Five queens.*0 of 5/, /Eight queens.*1 of 8/]);
  await rows.last().getByRole('button', { name: 'Rename' }).click();
  await app.page.keyboard.type('Centre\n');
  await rows.last().getByRole('button', { name: 'Duplicate' }).click();
  await app.page.getByRole('searchbox').fill('centre');
  await expect(rows).toHaveText([/Centre \(copy\)/, /Centre/]);
  await rows.last().getByRole('button', { name: 'Delete' }).click();
  await expect(rows).toHaveCount(1);
  await expect(app.button('Centre (copy)')).toBeFocused();
  await app.button('Undo').click();
  await app.page.getByRole('searchbox').fill('copy');
  await expect(rows).toHaveText([/Centre \(copy\).*Eight queens/]);
  await app.button('Delete').click();
  await expect(app.status).toBeFocused();
  await app.page.keyboard.press('ControlOrMeta+z');
  await expect(rows).toHaveText([/Centre \(copy\)/]);
  await app.page.getByRole('searchbox').clear();
  await app.button('Centre').click();
  await expect(app.cell('d4')).toHaveAccessibleName('d4, queen');
});

test('a double click acts once, and the Undo key takes back the last step', async ({ launch, data }) => {
  for (const [updatedAt, id] of ['a', 'b'].entries())
    writeInto(data, `games/${id}.queens`, savedGame({ name: 'Same', updatedAt }));
  writeInto(data, 'settings.json', settingsWith({ lastGameId: 'a', preferences: { view: 'library' } }));
  const app = await launch();
  const rows = app.page.getByRole('listitem');
  await app.button('Duplicate').first().dblclick({ delay: 80 });
  await expect(rows).toHaveText([/copy/, /Same/, /Same/]);
  await app.button('Delete').nth(1).dblclick({ delay: 80 });
  await expect(rows).toHaveText([/copy/, /Same/]);
  await app.button('Rename').first().click();
  await app.page.keyboard.type('New\n');
  await expect(app.button('New')).toBeFocused();
  await app.page.keyboard.press('ControlOrMeta+z');
  await expect(app.page.getByText('“New” is now “Same (copy)”.')).toBeVisible();
  await expect(rows).toHaveText([/copy/, /Same/]);
});

test('a name being typed outlasts scrolling and closing', async ({ launch, data }) => {
  for (let index = 0; index < 60; index++) writeInto(data, `games/game-${index}.queens`, savedGame());
  const app = await launch();
  const row = (place) => app.page.locator(`[aria-posinset="${place}"]`);
  await app.go('Library');
  await row(2).getByRole('button', { name: 'Rename' }).click();
  await app.page.keyboard.type('Before and ');
  await app.page.mouse.wheel(0, 10_000);
  await expect(row(61)).toBeVisible();
  await app.page.keyboard.type('after');
  await expect(row(2).getByRole('textbox')).toBeInViewport();
  await app.electron.close();
  expect(app.savedGames().map(({ name }) => name)).toContain('Before and after');
});

test('a deleted game comes back into play, and unplayed boards leave nothing behind', async ({
  app,
  data,
}) => {
  await app.click('d4');
  await app.go('Library');
  await app.button('Delete').click();
  await app.button('Undo').click();
  await expect(app.page.getByRole('listitem')).toHaveText([/1 of 8/]);
  await app.go('Play');
  await expect(app.cell('d4')).toHaveAccessibleName('d4, queen');
  await expect.poll(() => readdirSync(join(data, 'trash'))).toEqual([]);
});

test('Save As and Open carry a whole game', async ({ app, files }) => {
  await app.click('d4', 'a2');
  const path = await app.pick(join(files, 'mine.queens'));
  await app.menu('save-as');
  await expect(app.page.getByText('Saved.')).toBeVisible();
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({
    format: 'queenside',
    version: expect.any(Number),
    moves: [{ place: [27] }, { place: [8] }],
  });
  await app.button('Restart').click();
  await app.menu('open');
  await expect.poll(() => app.squaresWith('queen')).toEqual(['a2', 'd4']);
  await app.button('Undo').click();
  await expect.poll(() => app.squaresWith('queen')).toEqual(['d4']);
});

test('a file is opened at launch, and a second launch reaches the first window', async ({
  launch,
  data,
  files,
}) => {
  const app = await launch({ args: [resolve('test/fixtures/game-v1.queens')] });
  await expect(app.page.getByRole('grid')).toHaveAccessibleName('5×5 board');
  await app.electron.evaluate(({ app: main }) =>
    main.on('second-instance', () => (globalThis.launches = (globalThis.launches ?? 0) + 1)),
  );
  for (const args of [[], [writeInto(files, 'second.queens', savedGame({ name: 'Second' }))]]) {
    const second = spawn(ELECTRON, [resolve('.'), ...sandboxFlags(), `--user-data-dir=${data}`, ...args]);
    expect((await once(second, 'exit'))[0]).toBe(0);
  }
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Second');
  expect([await app.electron.evaluate(() => globalThis.launches), app.electron.windows().length]).toEqual([
    2, 1,
  ]);
});

test('with 5,000 games, launch reads none of the others and the library draws a screenful', async ({
  launch,
  data,
}) => {
  for (let index = 0; index < 5_000; index++)
    writeInto(data, `games/game-${index}.queens`, savedGame({ name: `Game ${index}` }));
  const damaged = writeInto(data, 'games/damaged.queens', '{');
  const app = await launch();
  await app.click('a1');
  expect(readFileSync(damaged, 'utf8')).toBe('{');
  await app.go('Library');
  await expect(app.status).toHaveText('5,001 games');
  expect(await app.page.getByRole('listitem').count()).toBeLessThan(30);
  await app.page.getByRole('searchbox').fill('game 4321');
  await expect(app.page.getByRole('listitem')).toHaveText([/Game 4321/]);
});

test('a game of 50,000 moves plays on', async ({ launch, data }) => {
  const moves = Array.from({ length: 50_000 }, (_, index) => (index % 2 ? { lift: [9] } : { place: [9] }));
  writeInto(data, 'games/long.queens', savedGame({ moves, cursor: moves.length }));
  writeInto(data, 'settings.json', settingsWith({ lastGameId: 'long' }));
  const app = await launch();
  await app.button('Undo').click();
  await app.click('d3', 'h8');
  await expect.poll(() => app.savedGames()[0].moves.length).toBe(50_001);
  expect(await app.squaresWith('queen')).toEqual(['b2', 'd3', 'h8']);
});
