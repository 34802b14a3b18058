import { expect, test } from '../support/fixtures';

test('the editor makes a drawing unique in one undo step, shows its path, and shares it', async ({ app }) => {
  await app.go('Puzzles', 'Editor');
  await app.choose('Regions');
  await app.fill('Size', 25);
  await app.button('Make it unique').click();
  await app.button('Cancel').click();
  expect(await app.squaresWith('changed')).toEqual([]);

  await app.fill('Size', 5);
  await expect(app.status).toContainText('14 solutions.');
  await app.button('Make it unique').click();
  await expect(app.status).toContainText(/One solution.*joins region/);
  const changed = await app.squaresWith('changed');
  await expect(app.status).toContainText(`${changed.length} change`);
  await app.button('Undo').click();
  await expect(app.status).toContainText('14 solutions.');
  await app.button('Redo').click();

  await app.button('Show the solving path').click();
  await expect(app.status).toContainText('Step 1 of');
  await expect(app.button('Cancel')).toBeHidden();
  await app.page.getByRole('slider', { name: 'Step' }).press('End');
  await expect.poll(() => app.squaresWith('queen')).toHaveLength(5);
  await app.button('Back to drawing').click();
  await expect(app.button('Show the solving path')).toBeFocused();

  await app.fill('Queens in each', 2);
  await expect(app.status).toContainText('No solution');
  await app.button('Export or share').click();
  await expect(app.dialog).toBeVisible();
});

test('the editor counts solutions, and shows where two differ', async ({ app }) => {
  await app.go('Puzzles', 'Editor');
  await app.choose('Clues');
  await app.fill('Size', 20);
  await expect(app.status).toContainText(/At least \d[\d,]* solutions/);
  await app.fill('Size', 8);
  await expect(app.status).toContainText('92 solutions.');
  await app.click('d4');
  await expect(app.status).toContainText('8 solutions.');
  const first = await app.squaresWith('only in solution 1');
  expect(first.length).toBeGreaterThan(1);
  expect(await app.squaresWith('only in solution 2')).toHaveLength(first.length);
});

test('Make it unique keeps locked squares, and says what rating it reached', async ({ app }) => {
  await app.go('Puzzles', 'Editor');
  await app.choose('Regions');
  await app.fill('Size', 5);
  await app.choose('Lock');
  const locked = ['a1', 'b1', 'c1', 'd1', 'e1', 'c3'];
  await app.click(...locked);
  expect(await app.squaresWith('locked')).toEqual(locked);
  await app.page.getByRole('combobox', { name: 'Rating to aim at' }).selectOption('Rating 10');
  await app.button('Make it unique').click();
  await expect(app.status).toContainText(/One solution.*Aimed at 10, and reached \d+\./);
  const changed = await app.squaresWith('changed');
  expect(changed.length).toBeGreaterThan(0);
  expect(changed.filter((square) => locked.includes(square))).toEqual([]);
});
