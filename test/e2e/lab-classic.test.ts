import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { expect, test } from '../support/fixtures';
import { REGIONS_PUZZLE } from '../support/tour';

async function saved(app, files, buttonName) {
  const path = await app.pick(join(files, `${buttonName}.txt`));
  await app.button(buttonName).click();
  await expect(() => readFileSync(path)).toPass();
  return readFileSync(path, 'utf8');
}

test('loads the worked example, and takes a pick among ties by pointer or keyboard', async ({ app }) => {
  await app.go('Lab', 'Min-conflicts');
  await app.button('Worked 5×5 example').click();
  for (let step = 0; step < 6; step++) await app.page.keyboard.press('l');
  await expect(app.status).toContainText('In row 1, 4 columns tie for the lowest score, 1, and chance picks');
  await app.click('d1', 'e1');
  await expect(app.status).toContainText('you pick e, so the queen moves to e1');
  expect(await app.squaresWith('lowest')).toEqual(['a1', 'b1', 'c1', 'e1']);
  await app.page.getByRole('radio', { name: 'e', exact: true }).focus();
  for (const column of ['c', 'b']) {
    await app.page.keyboard.press('ArrowLeft');
    await expect(app.status).toContainText(`you pick ${column}`);
  }
  expect(await app.squaresWith('queen')).toEqual(['b1', 'e2', 'b3', 'd4', 'c5']);
  await app.button('Forget 6 picks').click();
  await expect(app.status).not.toContainText('you pick');
});

test('K and L work after choosing a speed or typing N', async ({ app }) => {
  await app.go('Lab', 'Min-conflicts');
  const speed = app.page.getByRole('combobox', { name: 'Speed' });
  await speed.focus();
  await speed.selectOption('0.5');
  await app.page.keyboard.press('k');
  await app.button('Pause').waitFor();
  await app.page.keyboard.press('k');
  await app.page.getByRole('spinbutton', { name: 'N', exact: true }).selectText();
  await app.page.keyboard.type('6l');
  await expect(app.status).toContainText('In row 1, 6 columns tie');
});

test('a blocked square has no score, a region that a sentence names is labelled, and a method says what it does not take', async ({
  app,
}) => {
  await app.playBoard({
    size: 5,
    blocked: [[0, 1]],
    queens: [
      [2, 0],
      [2, 3],
    ],
  });
  await app.go('Lab', 'Min-conflicts');
  await app.choose('Game in play');
  await expect(app.status).toContainText(/A row holds one queen here, so [ad]3 is taken off/);
  await app.button('Step forward').click();
  await expect.poll(() => app.squaresWith('score')).toEqual(['a1', 'c1', 'd1', 'e1']);
  await app.playBoard(REGIONS_PUZZLE);
  await app.go('Lab', 'Square colouring');
  await expect(app.page.locator('svg text').filter({ hasText: /^[A-H]$/ })).toHaveCount(8);
  await app.playBoard({ size: 8, stars: 2, regions: [...'ABCDEFGH'].map((letter) => letter.repeat(8)) });
  for (const tab of ['Square colouring', 'Min-conflicts', 'State space']) {
    await app.go('Lab', tab);
    await expect(app.page.getByText('Not for several queens to a unit')).toBeVisible();
  }
  await app.go('Lab', 'All solutions');
  await expect(app.status).toContainText(/^2 solutions.*gallery and the heat map are not for/);
});

test('exports neighbour lists and a colouring, and reads the colouring back', async ({ app, files }) => {
  await app.go('Lab', 'Square colouring');
  await app.page.getByText('Step 0 of 4,').waitFor();
  await app.page.getByRole('slider', { name: 'Step' }).fill('12');
  await app.page.getByText('Step 12 of').waitFor();
  const blanks = await app.squaresWith('blank');
  await app.choose('Neighbours');
  expect(await saved(app, files, 'Export the neighbour lists…')).toMatch(
    /^\{0: \[9, 18, 27, 36, 45, 54, 63, 1, 2,/,
  );
  await app.choose('Colouring');
  const text = await saved(app, files, 'Export the colouring…');
  expect(text).toMatch(/^\{0: '-1', .*27: 'Q'/s);
  await app.playBoard(text);
  await app.go('Lab');
  await app.choose('Game in play');
  await app.page.getByText('Step 0 of').waitFor();
  await expect.poll(() => app.squaresWith('blank')).toEqual(blanks);
});

test('a board is saved as a picture that another program draws alike', async ({ app, files }) => {
  await app.go('Lab', 'Square colouring');
  await app.button('Step forward').click();
  await expect(app.status).toContainText('Square 27');
  await app.button('Picture: Most neighbours board').click();
  const svg = await saved(app, files, 'Save as SVG…');
  expect(svg).toContain('>63</text>');
  expect(svg).not.toMatch(/foreignObject|var\(|class=/);
  const { pixels, width, height } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  const at = 4 * (Math.round(0.5 * height) * width + Math.round(0.415 * width));
  expect(pixels.toString('hex', at, at + 3)).toBe('ffc531');
  await app.button('Picture: Most neighbours board').click();
  await app.button('Copy as PNG').click();
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readImage().getSize().width))
    .toBeGreaterThan(1_900);
});

test('a stopped gathering says so and goes on, and an export outlasts its board', async ({ app, files }) => {
  await app.go('Lab', 'All solutions');
  await app.fill('N', 15);
  await app.button('Count them').click();
  await app.button('Solution 1').waitFor();
  await app.button('Cancel').click();
  const note = app.page.getByText(/Stopped part-way\. [\d,]+ of 2,279,184 gathered/);
  const before = await note.textContent();
  await app.button('Go on').click();
  await expect(app.page.getByText('Gathering:')).not.toContainText(before.match(/[\d,]{2,}/)[0]);
  await app.button('Cancel').click();
  await expect(note).not.toHaveText(before);
  await app.pick(join(files, 'all.txt'));
  await app.button('Export all…').click();
  await app.fill('N', 4);
  await app.page.getByText('Solutions: all 2.').waitFor();
  await expect(app.button('Cancel')).toHaveCount(1);
  await expect(app.page.getByText('Exporting 15×15 solutions…')).toBeVisible();
  await app.button('Cancel').click();
  await expect(app.button('Export all…')).toBeEnabled();
});
