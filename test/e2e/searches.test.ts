import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixtures';
import { REGIONS_PUZZLE } from '../support/tour';

const litLine = (app) => app.page.getByRole('list', { name: 'Pseudocode' }).locator('[aria-current]');

async function step(app, sentence, line) {
  await app.button('Step forward').click();
  await expect(app.status).toContainText(sentence);
  await expect(litLine(app)).toContainText(line);
}

async function runToSolution(app) {
  await app.button('Run to the end').click();
  await expect(app.status).toContainText(/this is (a )?solution/, { timeout: 30_000 });
  await expect.poll(() => app.squaresWith('clashing')).toEqual([]);
}

async function saved(app, path, buttonName) {
  await app.pick(path);
  await app.button(buttonName).click();
  await expect.poll(() => existsSync(path)).toBe(true);
  return readFileSync(path, 'utf8');
}

test('steps through each of the textbook’s searches, on the boards that it suits', async ({ app }) => {
  await app.go('Lab', 'Backtracking');
  await app.fill('N', 4);
  await app.choose('AC-3');
  await step(app, 'Its values are a, b, c and d', 'take the next row');
  await step(app, 'a queen goes on a1', 'place a queen');
  await step(app, 'strikes out 6 values', 'that it attacks');
  await step(app, 'AC-3 strikes out', 'would empty another row');
  await expect(app.cell('b2')).toHaveAccessibleName(/struck out by a1/);
  await expect.poll(() => app.squaresWith('struck out, as it would empty')).toHaveLength(1);
  await runToSolution(app);

  await app.go('Lab', 'Hill climbing');
  await app.page.getByRole('switch', { name: 'The book’s board' }).check();
  await expect(app.status).toContainText('h = 17');
  await expect.poll(() => app.squaresWith('h 12, best move')).toHaveLength(8);
  await step(app, 'h falls from 17 to 12', 'if it lowers h');
  await runToSolution(app);

  await app.go('Lab', 'Annealing');
  await expect(app.page.getByText('T = 2', { exact: true })).toBeVisible();
  await step(app, 'The random move', 'make it');
  await runToSolution(app);
  await expect(app.page.getByText(/^T = 0\.\d+$/)).toBeVisible();

  await app.go('Lab', 'Genetic search');
  await app.fill('N', 6);
  await step(app, 'Two parents are drawn', 'draw two parents');
  await step(app, 'The child takes', 'cross them');
  await expect(app.page.getByRole('region', { name: 'Parents and child' }).getByRole('listitem')).toHaveCount(
    3,
  );
  await runToSolution(app);

  await app.playBoard(REGIONS_PUZZLE);
  await app.go('Lab', 'Genetic search');
  await app.choose('Game in play');
  await expect(app.page.getByText('Genetic search does not apply')).toBeVisible();
  await app.go('Lab', 'Backtracking');
  await runToSolution(app);
});

test('a picture of a child has its ring, and its filled part on every line', async ({ app, files }) => {
  const child = app.page.getByRole('region', { name: 'Parents and child' }).getByRole('listitem').last();
  await app.go('Lab', 'Genetic search');
  await app.fill('N', 20);
  await app.fill('Mutation %', 100);
  await step(app, 'Two parents are drawn', 'draw two parents');
  await step(app, 'The child takes', 'cross them');
  await step(app, 'A mutation moves', 'move one of its queens');
  const [, column, row] = / to ([a-z])(\d+)\./.exec(await app.status.innerText());
  const genes = (await child.locator('.columns').innerText()).trim().split(' ');
  expect(genes).toHaveLength(20);
  expect(genes[row - 1]).toBe(column);
  await expect(child.locator('.mutated')).toHaveText(column);

  await app.page.getByRole('button', { name: 'Picture: Parents and child' }).click();
  const picture = await saved(app, join(files, 'child.svg'), 'Save as SVG…');
  expect(picture.match(/<rect[^>]*stroke-width="3"/g)).toHaveLength(1);
  const heights = [...picture.matchAll(/<rect[^>]* height="([\d.]+)" rx="0"/g)].map(([, height]) => +height);
  const lineHeight = await child.evaluate((item) => parseFloat(getComputedStyle(item).lineHeight));
  expect(heights.length).toBeGreaterThan(4);
  expect(Math.max(...heights)).toBeLessThan(1.5 * lineHeight);
});

test('an experiment and a comparison say what happened, and never pass for finished', async ({
  app,
  files,
}) => {
  const row = (name) => app.page.getByRole('row', { name });
  await app.go('Lab', 'Experiment');
  await app.button('Run').click();
  await expect(app.status).toContainText(/^1[45](\.\d)?% solved: \d+ of 5,000 runs/, { timeout: 30_000 });
  await app.page.getByRole('button', { name: /^Picture: Queenside experiment$/ }).click();
  expect(await saved(app, join(files, 'chart.svg'), 'Save as SVG…')).toMatch(/^<svg.*>Steps<\/text>/s);
  await app.choose('Genetic search');
  await app.button('Run').click();
  await expect(app.status).toContainText('solved so far');
  await app.button('Cancel').click();
  await expect(app.page.getByText(/unfinished, [\d,]+ of 5,000 runs/)).toBeVisible();
  await expect(app.button('Go on')).toBeVisible();

  await app.go('Lab', 'Compare');
  for (const name of ['Most neighbours', 'Most constrained', 'Huge-board search'])
    await app.page.getByRole('checkbox', { name }).uncheck();
  await app.fill('N from', 3);
  await app.fill('to', 3);
  await app.fill('Budget (ms)', 60_000);
  await app.button('Run').click();
  await expect(row(/^State space proved impossible 3/)).toBeVisible();
  await expect(row('Min-conflicts 3 gave up')).toBeVisible();
  const lines = (await saved(app, join(files, 'runs.csv'), 'Export CSV…')).trim().split('\r\n');
  expect([lines[0], lines.length]).toEqual(['Method,N,Seed,Outcome,Time (ms),Steps', 1 + 2 * 3]);
  expect(lines).toContainEqual(expect.stringMatching(/^Min-conflicts,3,1,gave up,/));

  await app.fill('to', 128);
  await app.button('Run').click();
  await expect(row(/^State space 7 /)).toBeVisible();
  await app.button('Cancel').click();
  await expect(app.page.getByText(/^Unfinished: \d+ of 60 runs/)).toBeVisible();
  await app.fill('N from', 128);
  await app.fill('Budget (ms)', 20);
  await app.button('Run').click();
  await expect(row('State space 128 over budget')).toBeVisible();
});
