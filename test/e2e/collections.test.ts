import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PDFiumLibrary } from '@hyzyla/pdfium';
import { identityOf } from '../../shared/board/identity';
import { puzzleOf } from '../../shared/board/puzzle';
import { puzzleOfCode } from '../../shared/formats/share-code';
import { writeInto } from '../support/app';
import { expect, test } from '../support/fixtures';

const { entries } = JSON.parse(readFileSync('test/fixtures/collection-v1.queenset', 'utf8'));
const lettered = ({ size, regions }) =>
  regions
    .map((region) => String.fromCharCode(65 + region))
    .join('')
    .match(new RegExp(`.{${size}}`, 'g'));
/** Its queens go on b1, d2, a3 and c4. */
const TINY = { id: 'Tiny', size: 4, blocked: [[0, 2]] };
const BOARDS = [
  { size: 7, regions: lettered(entries[0].puzzle) },
  { size: 6, regions: lettered(entries[1].puzzle) },
  TINY,
  TINY,
  { size: 3 },
];

const tiles = (app) => app.page.getByRole('list', { name: 'Puzzles' }).getByRole('listitem');
const tool = (app, number, name) =>
  app.page.getByRole('group', { name: `Puzzle ${number}` }).getByRole('button', { name });

test('the boards of a file become a collection that is ordered, played, saved and opened', async ({
  app,
  files,
  launch,
}) => {
  await app.pick(writeInto(files, 'Club night.jsonl', BOARDS.map((each) => JSON.stringify(each)).join('\n')));
  await app.menu('open');
  await app.button('Import all 5 as a collection').dblclick();
  await expect(app.page.getByText('4 puzzles went into “Club night”. 1 was')).toBeVisible();
  await expect(tiles(app)).toContainText(['Hard', 'Medium', 'Tiny', 'No solution']);
  await app.button('Easiest first').click();
  await expect(tiles(app)).toContainText(['Tiny', 'Medium', 'Hard', 'No solution']);
  await tiles(app).nth(3).dragTo(tiles(app).nth(0));
  await expect(tiles(app)).toContainText(['No solution', 'Tiny', 'Medium', 'Hard']);
  await tool(app, 1, 'Move later').press('Enter');
  await expect(tool(app, 2, 'Move later')).toBeFocused();
  await tool(app, 2, 'Take out').click();
  await app.button('Rename the collection').click();
  await app.page.keyboard.type('<b>Club</b>\n');

  await app.button('Start with no. 1').click();
  await app.click('b1', 'd2', 'a3', 'c4');
  await app.button('Next: no. 2 of 3').click();
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('<b>Club</b>, no. 2');
  await app.electron.close();

  const again = await launch();
  await again.go('Library');
  await expect(again.status).toHaveText('3 puzzles, 1 finished');
  const path = await again.pick(join(files, 'club.queenset'));
  await again.button('Save as one file…').click();
  await again.page.getByText('Saved.').waitFor();
  await again.button('Delete the collection').click();
  await again.button('Select games').click();
  const boxes = again.page.getByRole('list', { name: 'Saved games' }).getByRole('checkbox');
  await boxes.first().click();
  await boxes.last().click({ modifiers: ['Shift'] });
  await again.button('Add to a collection').click();
  await again.button('A new collection').click();
  await expect(again.status).toHaveText('2 puzzles, 1 finished');
  await again.menu('open');
  await expect(tiles(again)).toContainText([/Tiny.*Finished/s, 'Medium', 'Hard']);
  writeInto(files, 'club.queenset', readFileSync(path, 'utf8').slice(0, 99));
  await again.menu('open');
  await expect(again.page.getByText('“club.queenset” could not be opened.')).toBeVisible();
});

async function textOfPages(path) {
  const pdfium = await PDFiumLibrary.init();
  const document = await pdfium.loadDocument(readFileSync(path));
  const texts = [...document.pages()].map((page) => page.getText());
  pdfium.destroy();
  return texts;
}

/** Regions in ragged bands, which make a long code. */
const banded = (size) => ({
  rule: 'regions',
  size,
  givens: [],
  blocked: [],
  regions: Array.from({ length: size * size }, (_, square) =>
    Math.max(0, Math.floor(square / size) - Number((square % size) % 3 === 0)),
  ),
});

test('a booklet keeps its collection’s order, and each code imports as it comes out of the PDF', async ({
  app,
  files,
}) => {
  const large = [8, 10, 12, 14].map((size) => ({
    puzzle: banded(size),
    name: 'A long name '.repeat(9),
    level: 'expert',
  }));
  const all = [...entries, ...large];
  const collection = { format: 'queenside-collection', version: 2, name: 'Rainy Sunday', entries: all };
  await app.pick(writeInto(files, 'rainy.queenset', JSON.stringify(collection)));
  await app.menu('open');
  await app.button('Print a booklet…').click();
  await app.page.getByRole('switch', { name: 'Answers at the back' }).uncheck();
  const preview = app.dialog.getByRole('img', { name: 'Preview' });
  await expect(preview).toContainText(/Rainy Sunday12 puzzles.*Puzzles ?page 2/s);
  await app.button('Next page').click();
  await expect(preview).toContainText('Page 2 of 3');
  const path = await app.pick(join(files, 'booklet.pdf'));
  await app.button('Save as PDF…').click();
  await expect(app.page.getByText('Saved.')).toBeVisible();

  const pages = await textOfPages(path);
  expect(pages).toHaveLength(3);
  expect(pages[2]).toContain('14×14 · Expert');
  const codes = pages.join('\n').match(/QS\d-\S+/g);
  expect(codes.at(-1).length).toBeGreaterThan(100);
  expect(codes.map((code) => identityOf(puzzleOfCode(code)))).toEqual(
    all.map(({ puzzle }) =>
      identityOf(puzzleOf({ rule: puzzle.regions ? 'regions' : 'classic', ...puzzle })),
    ),
  );
  await app.playBoard(codes.at(-1));
  await expect.poll(() => app.savedGames().map(({ puzzle }) => puzzle.size)).toEqual([14]);
});

test('a booklet that is cancelled while its PDF is made saves nothing', async ({ app, files }) => {
  const path = await app.pick(join(files, 'booklet.pdf'));
  await app.electron.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const render = webContents.printToPDF.bind(webContents);
    const held = new Promise((resolve) => (globalThis.release = resolve));
    webContents.printToPDF = (options) => ((globalThis.isRendering = true), held.then(() => render(options)));
  });
  await app.menu('print');
  await app.choose('This board');
  await app.button('Save as PDF…').click();
  await expect.poll(() => app.electron.evaluate(() => globalThis.isRendering)).toBe(true);
  await app.button('Cancel').click();
  await app.electron.evaluate(() => globalThis.release());
  await expect(app.button('Save as PDF…')).toBeEnabled();
  expect(existsSync(path)).toBe(false);
  await app.button('Save as PDF…').click();
  await expect(app.page.getByText('Saved.')).toBeVisible();
  expect(await textOfPages(path)).toHaveLength(2);
});
