import { readFileSync } from 'node:fs';
import { writeInto } from '../support/app';
import { expect, test } from '../support/fixtures';

const heading = (app, name) => app.page.getByRole('heading', { name, exact: true });

test('wins fill the album, tell turns from repeats, and lead up the ladder', async ({ app }) => {
  await app.fill('Size', 4);
  await heading(app, 'Four queens').waitFor();
  await app.click('b1', 'd2', 'a3', 'c4');
  await expect(app.status).toContainText(/A new family!.*1 of 1 family.*1 of 2 solutions/);
  await app.button('Play again').click();
  await app.click('b1', 'd2', 'a3', 'c4');
  await expect(app.status).toContainText(/sets no time.*A repeat/);
  await app.button('Play again').click();
  await app.click('c1', 'a2', 'd3', 'b4');
  await expect(app.status).toContainText(/Mirrored left to right.*2 of 2 solutions/);

  await app.button('Next: 5×5').click();
  await heading(app, 'Five queens').waitFor();
  await app.click('a1', 'c2', 'e3', 'b4', 'd5');
  await app.button('Play again').click();
  await app.more('Hints seek a new family');
  await app.click('a1');
  await app.button('Hint').click();
  await expect(app.status).toContainText('Your queens lead to no family that your album lacks.');
  await app.click('a1', 'b1', 'e2', 'c3', 'a4', 'd5');
  await app.page.getByTitle('Open the album').click();
  await expect(heading(app, '2 of 2 families')).toBeVisible();
  await expect(app.page.getByRole('img', { name: 'found with help' })).toHaveCount(1);
});

test('a challenge is checked live, survives a relaunch, and is won only when it is met', async ({
  launch,
}) => {
  const first = await launch();
  await first.page.getByTitle('Open the album').click();
  await first.page.getByRole('button', { name: /^Off the cross/ }).click();
  await first.click('a1', 'e2', 'h3', 'f4', 'c5', 'g6', 'b7', 'd8');
  await expect(first.page.getByText('The queen on a1 is on a long diagonal.')).toBeVisible();
  await first.electron.close();

  const app = await launch();
  await expect(app.page.getByText('Challenge: Off the cross')).toBeVisible();
  await app.go('Library', 'Games');
  await app.page.getByRole('button', { name: /^Eight queens · Off the cross/ }).click();
  await app.button('Solve').click();
  await app.button('Keep the rest and finish').click();
  await expect(app.status).toContainText('help from the solver');
  const queens = await app.squaresWith('queen');
  const isOffDiagonals = ([file, rank]) => ![+rank, 9 - rank].includes(' abcdefgh'.indexOf(file));
  expect(queens.filter(isOffDiagonals)).toHaveLength(8);
  await expect(app.status).toContainText('0 of 12 families');

  await app.button('Restart').click();
  await app.click(...queens);
  await expect(app.status).toContainText(/Challenge met!.*sets no time/);
  await app.page.getByTitle('Open the album').click();
  await expect(app.page.getByRole('button', { name: /^Off the cross.*Done/ })).toBeVisible();
});

test('a game won with the last release is in the album, even once it is deleted', async ({
  launch,
  data,
}) => {
  const statistics = readFileSync('test/fixtures/statistics-v2-empty-board.json', 'utf8');
  const [{ gameId }] = JSON.parse(statistics).finishes;
  writeInto(data, 'statistics.json', statistics);
  writeInto(data, `games/${gameId}.queens`, readFileSync('test/fixtures/game-v2-empty-board.queens'));
  const first = await launch();
  await first.go('Library');
  await first.page
    .getByRole('listitem')
    .filter({ hasText: 'Solved' })
    .getByRole('button', { name: 'Delete' })
    .click();
  await expect.poll(() => readFileSync(`${data}/statistics.json`, 'utf8')).toContain('solution');
  await first.electron.close();

  const app = await launch();
  await app.go('Library', 'Album');
  await expect(heading(app, '1 of 92 solutions')).toBeVisible();
  await expect(app.page.getByRole('listitem', { name: 'Family 1' })).toContainText('1 of 8');
});
