import { expect, test } from '../support/fixtures';
import { hintUntil, tour } from '../support/tour';

const WANTED = [
  'two-queens',
  'review',
  'picture',
  'new-game',
  'journey',
  'import',
  'collection',
  'booklet',
  'lab-sweep',
  'lab-colouring',
  'lab-states',
  'lab-backtracking',
  'lab-climbing',
  'lab-experiment',
  'lab-solutions',
  'lab-huge',
  'lab-compare',
];

async function shoot(app, name) {
  await app.page.mouse.move(0, 400);
  await app.page.waitForTimeout(400);
  await app.page.screenshot({ path: `docs/images/${name}.png`, animations: 'disabled' });
}

test('takes the screenshot of the README', async ({ app }) => {
  await app.setTheme('light');
  await app.resize(1100, 720);
  await app.click('d4');
  await hintUntil(app, 'A way on');
  await shoot(app, 'play');
});

test('takes the screenshots of the docs', async ({ app }) => {
  const taken = [];
  await app.setTheme('light');
  await app.resize(1100, 720);
  await tour(app, async (name) => {
    if (!WANTED.includes(name)) return;
    await shoot(app, name);
    taken.push(name);
  });
  expect(taken.sort()).toEqual(WANTED.toSorted());
});
