import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixtures';

const litLines = (app) => app.page.getByRole('list', { name: 'Pseudocode' }).locator('[aria-current]');
const shows = (app, text) => expect(app.page.getByText(text)).toBeVisible();

test('grows the tree step by step, saves it, and says where a long run was left', async ({ app, files }) => {
  const tree = app.page.getByRole('application');
  await app.go('Lab', 'State space');
  await shows(app, 'In all: 2,057 states, depth 9, 92 solutions');
  await app.fill('N', 4);
  await shows(app, 'In all: 17 states');
  await app.button('Step forward').click();
  await shows(app, '[q:[0,4,4,4],n:1]');
  await expect(tree).toHaveAccessibleName(/of 2 states/);
  await expect(litLines(app)).toHaveText([/for each admissible p/]);
  await app.button('Run to the end').click();
  await expect(tree).toHaveAccessibleName(/of 17 states/);
  for (const key of ['Down', 'Right', 'Down', 'Down', 'Down']) await tree.press(`Arrow${key}`);
  await expect(app.status).toContainText('It is a solution');
  expect(await app.squaresWith('queen')).toEqual(['b1', 'd2', 'a3', 'c4']);

  const path = await app.pick(join(files, 'tree.svg'));
  await app.button('Picture: Search tree').click();
  await app.button('Save as SVG…').click();
  await expect(() => expect(readFileSync(path, 'utf8').match(/<circle/g)).toHaveLength(17)).toPass();

  await app.fill('N', 22);
  await app.button('Count all the states').click();
  await app.choose('Levels');
  await app.go('Play');
  await app.go('Lab');
  await app.button('Cancel').click();
  await shows(app, /Stopped part-way\. [\d,]+ states so far/);
  await app.button('Run to the end').click();
  await expect(app.status).toContainText(/has not gone beyond this state|draws no more of the run/);
  await shows(app, /Step ([\d,]+) of \1\+/);
});

test('checks typed invariants, a guard and a relation, and points at mistakes', async ({ app }) => {
  const field = app.page.getByRole('textbox', { name: 'Invariant' });
  const examples = app.page.getByRole('combobox', { name: 'Examples' });
  async function check(text) {
    await field.fill(text);
    await field.press('Enter');
  }
  await app.go('Lab', 'State space');
  await app.choose('Formulas');
  await check('n <= rows');
  await expect(field).toHaveAccessibleDescription(/At character 6: "rows" is unknown/);
  await check('q[n] >= 0');
  await expect(field).toHaveAccessibleDescription(/outside .* \[q:\[0,4,7,5,2,6,1,3\],n:8\]/);
  await expect(app.page.locator('mark')).toHaveText('q[n]');
  await field.fill('n ');
  await app.button('≤').click();
  await app.page.keyboard.type(' N\n');
  await shows(app, 'holds in all 2,057 states');

  await check('n = N => print q in printall');
  await expect(app.status).toContainText('violates the invariant, so the run stops here');
  await expect(litLines(app)).toHaveText([/if the invariant fails/]);
  await app.button('Copy trace').click();
  await expect.poll(() => app.clipboard()).toMatch(/^0:\[q:\[8,8,8,8,8,8,8,8\],n:0\]->place\(0\)->\n/);
  await app.button('Replay').click();
  await app.button('Pause').click();
  await app.page.getByRole('button', { name: /^0:/ }).click();
  await app.button('Step forward').click();
  await expect.poll(() => app.squaresWith('queen')).toEqual(['a1']);
  await app.page.getByRole('switch', { name: 'printall' }).check();
  await shows(app, 'Output, 92 lines');

  await examples.selectOption('Rooks');
  await shows(app, 'With your guard: 326 states, depth 6, 120 solutions (10 under');
  await examples.selectOption('Queens, as I and R');
  await shows(app, 'With your I and R: 54 states');
  await app.fill('N', 7);
  await expect(app.status).toContainText('it takes N up to 6');
});

test('a saved picture is whole, and says what it is of and whether it is finished', async ({
  app,
  files,
}) => {
  async function picture(name) {
    const path = await app.pick(join(files, `${name}.svg`));
    await app.button(`Picture: ${name}`).click();
    await app.button('Save as SVG…').click();
    await expect(() => expect(readFileSync(path, 'utf8')).toMatch(/<\/svg>$/)).toPass();
    const svg = readFileSync(path, 'utf8');
    return { text: svg.replace(/<[^>]*>/g, ''), height: Number(/ height="(\d+)"/.exec(svg)[1]) };
  }
  await app.click('d4');
  await app.go('Lab', 'State space');
  await app.choose('Game in play');
  await app.choose('Formulas');
  await app.page
    .getByRole('textbox', { name: 'Invariant' })
    .fill(String.raw`$n = N \implies printtrace in \top$`);
  await app.button('Check').click();
  await shows(app, 'It holds in all');
  const output = await picture('Output');
  expect(output.text).toContain('8×8 board. Fixed queens: d4.');
  expect(output.text.match(/n:8\]/g)).toHaveLength(8);
  expect(output.height).toBeGreaterThan(80 * 12);

  await app.choose('Empty board');
  await app.fill('N', 22);
  await app.choose('Levels');
  await shows(app, 'Stopped part-way');
  expect((await picture('States for each level')).text).toContain('Unfinished:');

  await app.fill('N', 8);
  await app.go('Lab', 'All solutions');
  await shows(app, 'Solutions: all 92.');
  expect((await picture('8×8 solutions')).text).toMatch(/Solutions: all 92\..* 91 92/);
});
