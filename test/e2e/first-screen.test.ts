import { join } from 'node:path';
import { expect, test } from '../support/fixtures';
import { solveAndPause } from '../support/tour';

test('the size changes in Play and loses no game, and File saves and opens', async ({ app, files }) => {
  const title = app.page.getByRole('heading', { level: 1 });
  await expect(title).toHaveText('Eight queens');
  await app.click('d4');
  await app.button('Larger board').click({ clickCount: 4 });
  await expect(title).toHaveText('Twelve queens');
  await app.fill('Size', 65);
  await expect(app.page.getByRole('alert')).toHaveText('Use a whole number from 1 to 64.');
  await app.fill('Size', 8);
  await expect(app.cell('d4')).toHaveAccessibleName('d4, queen');
  await expect.poll(async () => (await app.invoke('game:list')).value).toHaveLength(1);

  await app.pick(join(files, 'mine.queens'));
  for (const name of ['File', 'Save As…']) await app.button(name).click();
  await app.page.getByText('Saved.').waitFor();
  await app.button('Smaller board').click();
  await expect(title).toHaveText('Seven queens');
  for (const name of ['File', 'Open…']) await app.button(name).click();
  await expect(app.cell('d4')).toHaveAccessibleName('d4, queen');
});

test('Solve can be paused, stepped and skipped, and is instant with reduced motion', async ({ app }) => {
  await solveAndPause(app);
  await app.page.keyboard.press('l');
  await expect(app.status).toContainText('Try a queen on d4');
  await app.button('Skip to the solution').click();
  await expect(app.status).toContainText('Solved');
  await app.button('Undo').click();
  await expect(app.button('Undo')).toBeDisabled();

  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  // With its timers stopped, a search that was played would never end.
  await app.page.evaluate(() => (window.setInterval = () => 0));
  await app.button('Solve').click();
  await expect(app.status).toContainText('Solved');
});

test('a search that was seen counts as help after a crash', async ({ launch }) => {
  const first = await launch();
  await solveAndPause(first);
  await first.kill();
  const app = await launch();
  await app.click('a1', 'e2', 'h3', 'f4', 'c5', 'g6', 'b7', 'd8');
  await expect(app.status).toContainText('Solved!');
  await expect.poll(() => app.savedGames()[0].result?.help).toBe('hints');
});
