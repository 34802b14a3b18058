import { expect, test } from '../support/fixtures';

test('a puzzle dealt by rating shows it in Play, the library and the statistics', async ({ app }) => {
  await app.go('Puzzles', 'New game');
  await app.page.getByRole('radio', { name: /^Regions/ }).check();
  for (const name of ['6', 'Rating']) await app.choose(name);
  await app.page.getByRole('slider', { name: 'Rating' }).fill('28');
  await app.button('Start').click();
  await app.button('Hint').waitFor();
  const shown = app.page.getByText(/^\s*Rating \d+\s*$/);
  const rating = Number((await shown.textContent()).match(/\d+/));
  expect(Math.abs(rating - 28)).toBeLessThanOrEqual(5);

  await app.more('Walk me through it');
  for (;;) {
    await app.button('Next step').or(app.button('New puzzle')).waitFor();
    if (await app.button('New puzzle').isVisible()) break;
    await app.button('Next step').click();
  }
  await app.go('Library');
  await expect(shown).toHaveText(`Rating ${rating}`);
  await app.go('Puzzles', 'Statistics');
  await expect(app.page.getByRole('img', { name: `Ratings, oldest first: ${rating}` })).toBeVisible();
});
