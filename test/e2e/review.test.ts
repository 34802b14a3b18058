import { writeInto } from '../support/app';
import { expect, test } from '../support/fixtures';
import { REGIONS_PUZZLE } from '../support/tour';

function daysAgo(days) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - days))
    .toISOString()
    .slice(0, 10);
}

/** Forty days of play, with the last three daily puzzles won. */
function history() {
  const finishes = Array.from({ length: 40 }, (_, at) => {
    const date = daysAgo(40 - at);
    return {
      ...{ gameId: `game-${at}`, identity: `puzzle ${at}`, kind: 'regions', size: 8 - (at % 2), date },
      level: ['medium', 'easy', 'hard', 'medium'][at % 4],
      daily: at >= 37 ? date : null,
      ms: 600_000 - 5_000 * at - 40_000 * (at % 3),
      isFamiliar: false,
      ...(at % 10 === 0
        ? { help: 'hints', hintedTechniques: { counting: 2, confinement: 1 } }
        : { help: 'none' }),
    };
  });
  return JSON.stringify({ format: 'queenside-statistics', version: 2, finishes });
}

test('a win is celebrated, reviewed and charted', async ({ launch, data }) => {
  writeInto(data, 'statistics.json', history());
  const app = await launch();
  const { page } = app;
  await app.playBoard(REGIONS_PUZZLE);
  for (const name of ['g4', 'a1', 'a1']) await app.cell(name).press('q');
  for (const name of ['h1', 'h3']) await app.cell(name).press('x');
  for (const name of ['e1', 'h2', 'b3', 'a5', 'c6', 'f7', 'd8']) await app.cell(name).press('q');
  await expect(app.status).toContainText(/Solved!.*hints used0.*3-day streak.*Confinement/);
  await expect(app.status).toContainText(/old best.*A new best/);
  await app.button('Copy result').click();
  await expect
    .poll(() => app.clipboard())
    .toMatch(/^Queenside\nRegions 8×8.*\n👑 \d:\d\d · no hints.*\nTry it: QS1-\w+$/);

  await page.keyboard.press('r');
  await expect(app.status).toContainText(/2 moves to learn from.*Deduced 7.*Lucky guess 1.*Mistake 1/);
  await app.button('See the first').click();
  await expect(app.status).toContainText(/Lucky guess g4.*There to be found/);
  await page.keyboard.press('Enter');
  await expect(app.status).toContainText('1 of 5');
  const slider = page.getByRole('slider', { name: 'Move' });
  await page.keyboard.press('ArrowDown');
  await expect(app.status).toContainText('Mistake a1');
  await page.keyboard.press('ArrowRight');
  await expect(slider).toHaveAttribute('aria-valuetext', /Move 3 of 12. Queen taken from a1/);
  await page.keyboard.press('ControlOrMeta+z');
  const { width, height } = await slider.boundingBox();
  await slider.click({ position: { x: (width * 8) / 9, y: height / 2 } });
  await expect(app.status).toContainText('Deduced f7');
  await app.button('Replay').click();
  await expect(app.status).toContainText('Deduced d8');
  await page.keyboard.press('Escape');
  await expect(app.status).toContainText('Solved!');

  await app.go('Puzzles', 'Statistics');
  await expect(page.getByRole('img', { name: /^Medium times.*, 0:\d\d$/ })).toBeVisible();
  await expect(page.getByRole('img', { name: '41 days with a finish, 3 daily puzzles won' })).toBeVisible();
  await expect(page.getByRole('listitem')).toHaveText([/Counting\s*8/, /Confinement\s*4/]);

  await app.newBoard(6);
  await app.go('Library');
  await app.button('Review').click();
  await app.button('See the first').click();
  await page.getByRole('button', { name: /^Drill / }).click();
  await expect(page.getByRole('tabpanel')).toContainText('Common attack');
});
