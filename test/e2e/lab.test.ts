import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixtures';

const litLines = (app) => app.page.getByRole('list', { name: 'Pseudocode' }).locator('[aria-current]');

async function saved(app, files, buttonName) {
  const path = await app.pick(join(files, `${buttonName}.txt`));
  await app.button(buttonName).click();
  await expect(() => readFileSync(path)).toPass();
  return readFileSync(path, 'utf8');
}

test('steps through min-conflicts, from the game in play and back to it', async ({ app }) => {
  await app.playBoard('[0, 4, 1, 3, 2]');
  await app.go('Lab', 'Min-conflicts');
  await app.choose('Game in play');
  await app.button('Step forward').click();
  await expect(app.status).toContainText('In row 1, 4 columns tie for the lowest score, 1');
  await expect(app.cell('d1')).toHaveAccessibleName(/score 3$/);
  expect(await app.squaresWith('lowest')).toEqual(['a1', 'b1', 'c1', 'e1']);
  await app.button('Step back').click();
  await expect(app.status).toContainText('Each row in turn');
  await app.page.getByRole('combobox', { name: 'Speed' }).selectOption('250');
  await app.button('Play steps').click();
  await expect(app.status).toContainText('this is a solution');
  // The names of the squares catch up once playback stops.
  await expect(app.page.getByRole('grid')).toHaveAttribute('aria-busy', 'false');
  expect(await app.squaresWith('queen')).toHaveLength(5);
  expect(await app.squaresWith('clashing')).toEqual([]);
  await app.button('Send to Play').click();
  await expect(app.status).toContainText('Solved');
});

test('queens that the Lab placed count as help, and a dead end is told from no solution', async ({ app }) => {
  await app.go('Lab', 'State space');
  await app.button('Step forward').click();
  await expect.poll(() => app.squaresWith('queen')).toEqual(['a1']);
  await app.button('Send to Play').click();
  await app.click('e2', 'h3', 'f4', 'c5', 'g6', 'b7', 'd8');
  await expect(app.status).toContainText('had help from the solver');
  await app.button('Restart').click();
  await app.click('d4', 'f3');
  await app.go('Lab', 'All solutions');
  await app.choose('Game in play');
  await expect(app.status).toContainText('No solution keeps your queens');
});

test('colours squares 27, 21, 44 and 10, and runs on to all 92', async ({ app }) => {
  await app.go('Lab', 'Square colouring');
  for (const square of [27, 21, 44, 10]) {
    await app.button('Step forward').click();
    await expect(app.status).toContainText(`Square ${square} `);
  }
  await expect(app.page.getByText('Chosen from: 10 33 38 50 1 2 15 32 55 57')).toBeVisible();
  await app.cell('a1').hover();
  await expect(
    app.page.getByText('a1 is square 0, with 21 neighbours: 9 18 27 36 45 54 63 1 2 3 4 5 6 7 8 16'),
  ).toBeVisible();
  await expect(litLines(app)).toHaveText(['colour the first queen, and its neighbours blank']);
  await app.choose('Both');
  await app.page.getByRole('switch', { name: 'All solutions' }).check();
  await app.button('Run to the end').click();
  await expect(app.page.getByText('the search is complete, with 92 solutions')).toHaveCount(2);
  await app.button('Step back').click();
  await expect(app.status).toContainText('is taken back');
});

test('counts, browses and exports all solutions', async ({ app, files }) => {
  const tiles = app.page.getByRole('list', { name: 'Solutions' }).getByRole('listitem');
  await app.go('Lab', 'All solutions');
  await expect(tiles.first()).toHaveAttribute('aria-setsize', '92');
  expect(await tiles.count()).toBeLessThan(92);
  expect((await saved(app, files, 'Export all…')).trim().split('\n')).toHaveLength(92);
  await app.choose('Distinct');
  await expect(tiles).toHaveCount(12);
  await app.button('Solution 2').click();
  await app.page.getByRole('switch', { name: 'Export with traces' }).check();
  expect(await saved(app, files, 'Export this…')).toContain('8:[q:[0,5,7,2,6,3,1,4],n:8]');
  await app.choose('Heat map');
  await expect(app.cell('d4')).toHaveAccessibleName(/in 8 solutions/);
});

test('solves ten million queens, and exports what it shows', async ({ app, files }) => {
  await app.go('Lab', 'Huge boards');
  await app.choose('10 million');
  await app.button('Solve').click();
  await expect(app.status).toContainText(/10,000,000.*Verified/, { timeout: 60_000 });
  await app.fill('Row', 9_000_000);
  await app.button('Go to row').click();
  await expect(app.page.getByText(/^Rows 8,999,9\d\d to 9,000,0\d\d$/)).toBeVisible();
  const columns = JSON.parse(await saved(app, files, 'Export list…'));
  expect(columns).toHaveLength(1e7);
  await expect(app.page.getByText(`column ${(columns[8_999_999] + 1).toLocaleString('en')} `)).toBeVisible();
  await expect(app.button('Export matrix…')).toBeDisabled();

  await app.fill('N', 4);
  await app.button('Solve').click();
  expect(await saved(app, files, 'Export matrix…')).toMatch(/^(0 1 0 0\n0 0 0 1\n|0 0 1 0\n1 0 0 0\n)/);
});

test('each tab keeps its work while another is in view', async ({ app }) => {
  await app.go('Lab', 'Square colouring');
  await app.button('Step forward').click();
  await app.button('Step forward').click();
  await app.go('Lab', 'State space');
  await app.choose('Formulas');
  await app.page.getByRole('textbox', { name: 'Invariant' }).fill('n < 5');
  await app.button('Check').click();
  await app.button('Replay').waitFor();
  await app.go('Lab', 'Huge boards');
  await app.button('Solve').click();
  await app.go('Lab', 'Compare');
  await app.fill('to', 8);
  await app.button('Run').click();
  await app.go('Play');

  await app.go('Lab');
  await expect(app.button('Export CSV…')).toBeVisible();
  await app.go('Lab', 'Huge boards');
  await expect(app.status).toContainText('Verified');
  await app.go('Lab', 'State space');
  await app.choose('Levels');
  await expect(app.page.getByText('Step 5 of 5')).toBeVisible();
  await expect(app.page.getByText('violates the invariant, so the run stops here')).toBeVisible();
  await app.button('Clear').click();
  await expect(app.page.getByText(/Step [\d,]+ of 4,/)).toBeVisible();
  await app.go('Lab', 'Square colouring');
  await expect(app.status).toContainText('Square 21 ');
  await app.fill('N', 6);
  await expect(app.page.getByText('Step 0 of')).toBeVisible();
  await app.go('Lab', 'State space');
  await expect(app.status).toContainText('every q[i] = 6');
});

test('a relaunch opens on the same tab and size', async ({ app, launch }) => {
  await app.go('Lab', 'State space');
  await app.fill('N', 5);
  await expect(app.status).toContainText('every q[i] = 5');
  await app.electron.close();
  await expect((await launch()).status).toContainText('every q[i] = 5');
});
