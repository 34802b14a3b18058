import { expect, test } from '../support/fixtures';

const title = (app) => app.page.getByRole('heading', { level: 1 });
const chooseRule = (app, name) => app.page.getByRole('combobox', { name: 'Rule' }).selectOption(name);

test('an impossible torus says why, and the nearest one is played by its own rule', async ({ app }) => {
  await app.click('d4');
  await chooseRule(app, 'Torus');
  await expect(app.status).toContainText('28 + 28');
  await app.button('Play 7×7').click();
  await expect(title(app)).toHaveText('Seven queens on a torus');
  await app.click('g1', 'a2');
  await expect(app.status).toContainText('share a diagonal');
  await app.button('Undo').click();
  await app.button('Solve').click();
  await expect.poll(() => app.squaresWith('queen')).toHaveLength(7);

  await chooseRule(app, 'Classic');
  await app.button('Larger board').click();
  await expect(title(app)).toHaveText('Eight queens');
  expect(await app.squaresWith('queen')).toEqual(['d4']);
});

test('amazons lead on to size 10, and come as puzzles with clues', async ({ app }) => {
  await chooseRule(app, 'Amazons');
  await app.button('Play 10×10').click();
  await expect(title(app)).toHaveText('Ten amazons');
  await app.click('a1', 'c2');
  await expect(app.status).toContainText('a knight’s move apart');

  await app.go('Puzzles', 'New game');
  await app.page.getByRole('radio', { name: /^Clues/ }).check();
  await app.choose('Torus');
  for (const name of ['Amazons', '12', 'Easy']) await app.choose(name);
  await app.button('Start').click();
  await expect(title(app)).toHaveText('Amazons 12×12 · Easy');
});
