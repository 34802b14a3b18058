import { squareName } from '../../shared/board/square';
import { STOPS } from '../../shared/journey/journey';
import { en } from '../../shared/words/en';
import { expect, test } from '../support/fixtures';
import { allSolutions } from '../support/oracle';

async function solve(app, { chapter, number, puzzle }) {
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(en.journey.stop(chapter.id, number));
  const [columns] = allSolutions({ ...puzzle, queens: [], crosses: [] });
  for (const [row, column] of columns.entries())
    await app.cell(squareName(puzzle.size, row * puzzle.size + column)).press('q');
}

test('a newcomer plays the first chapter, meets the next lesson, and finds it all again', async ({
  app,
  launch,
}) => {
  await expect(app.page.getByRole('gridcell')).toHaveCount(64);
  await app.go('Puzzles', 'Journey');
  await app.button('Begin').press('Enter');
  await expect(app.button('Where to look')).toBeEnabled();
  await app.click('e5');
  await expect(app.status).toContainText('Nothing forces a queen onto e5 yet');
  await app.cell('e2').press('Space');
  await expect(app.button('Play the puzzles')).toBeFocused();
  await app.page.keyboard.press('Enter');

  for (const stop of STOPS.slice(0, 7)) {
    await solve(app, stop);
    await app.page.getByRole('button', { name: /^Next/ }).click();
  }
  await expect(app.page.getByRole('region', { name: 'Lesson 2' })).toContainText('Last square: all 7 solved');
  await app.button('Skip the lesson').click();
  await app.cell('a1').press('x');
  await expect
    .poll(() => app.savedGames().find(({ series }) => series?.chapter === 'confinement')?.moves.length)
    .toBe(1);
  await app.electron.close();

  const again = await launch();
  await again.button('All chapters').click();
  await expect(again.page.getByText('7 of 100 solved')).toBeVisible();
  await again.page.getByRole('radio', { name: 'Confinement, 0 of 9 solved' }).press('ArrowUp');
  await expect(again.page.getByRole('button', { name: /solved in .* without hints/ })).toHaveCount(7);
  await again.button('Continue').click();
  await expect(again.page.getByRole('heading', { level: 1 })).toHaveText('Confinement 1');
  expect(await again.squaresWith('cross')).toEqual(['a1']);
});

test('a drill takes a right square, explains a wrong one, and goes on', async ({ app }) => {
  await app.go('Puzzles', 'Journey');
  await app.button('Drill').click();
  const score = app.page.getByRole('definition');

  /** The free squares, by whether they are the last of a row, a column or a region. */
  async function look() {
    await expect(app.button('Where to look')).toBeEnabled();
    const labels = await app.page
      .getByRole('gridcell')
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    const free = labels.map((label) => /^(\w)(\d), empty, (region .)$/.exec(label)).filter(Boolean);
    const isLast = (square) =>
      [1, 2, 3].some((part) => free.filter((each) => each[part] === square[part]).length === 1);
    const names = (squares) => squares.map((square) => square[1] + square[2]);
    return { right: names(free.filter(isLast)), wrong: names(free.filter((square) => !isLast(square))) };
  }

  let done = 0;
  for (let hasErred = false; !hasErred;) {
    const { right, wrong } = await look();
    hasErred = done >= 2 && wrong.length > 0;
    if (hasErred) {
      await app.click(wrong[0]);
      await expect(app.status).toContainText(`Nothing forces a queen onto ${wrong[0]} yet`);
    }
    await app.click(right.at(-1));
    await expect(app.status).toContainText(`its queen goes on ${right.at(-1)}`);
    done++;
    await expect(score).toHaveText(
      hasErred ? ['0', `${done - 1} of ${done}`] : [`${done}`, `${done} of ${done}`],
    );
    await app.page.keyboard.press('Enter');
  }
});
