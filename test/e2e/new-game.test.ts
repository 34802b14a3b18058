import { expect, test } from '../support/fixtures';

test('the New game tab offers only what can be made, and deals it', async ({ app }) => {
  const radio = (name) => app.page.getByRole('radio', { name, exact: true });
  await app.go('Puzzles', 'New game');
  await expect(app.page.getByRole('radio').first()).toHaveAccessibleName(/^Eight queens/);
  await expect(app.page.getByRole('radio').first()).toBeChecked();
  await app.page.getByRole('radio', { name: /^Regions/ }).check();
  for (const name of ['Easy', 'Spiral', 'Three']) await app.choose(name);
  for (const name of ['12', 'Medium', 'Any']) await expect(radio(name)).toBeChecked();
  for (const name of ['7', 'Easy', 'Spiral']) await expect(radio(name)).toHaveCount(0);
  for (const name of ['Two', 'Symmetric']) await app.choose(name);
  await app.button('Start').click();
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Regions 9×9 · 2 queens · Easy');

  await app.go('Puzzles', 'New game');
  await app.page.getByRole('radio', { name: /^Clues/ }).check();
  await app.choose('Torus');
  await app.page.getByRole('radio', { name: /^Eight queens/ }).check();
  await app.button('Start').click();
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Eight queens');
});
