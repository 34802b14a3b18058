import { expect, test } from '../support/fixtures';

async function finishByHints(app) {
  const reasons = [];
  await app.more('Walk me through it');
  for (;;) {
    await app.button('Next step').or(app.button('New puzzle')).waitFor();
    if (await app.button('New puzzle').isVisible()) return reasons;
    reasons.push(await app.status.getByRole('heading').textContent());
    await app.button('Next step').click();
  }
}

for (const [kind, size] of [
  ['Clues', 8],
  ['Regions', 6],
]) {
  test(`an expert ${kind} puzzle is finished by hints alone`, async ({ app }) => {
    await app.newGame(kind, size, 'Expert');
    expect((await finishByHints(app)).join()).toContain('What if');
    await expect(app.status).toContainText('Solved!');
    await app.button('New puzzle').click();
    await expect(app.status).toContainText('The goal');
    await app.go('Puzzles', 'Statistics');
    await expect(app.page.getByRole('row').last().getByRole('cell')).toHaveText([
      '0',
      '–',
      '–',
      '–',
      '1',
      '0',
    ]);
  });
}

test('the daily puzzle follows the date, and its streak survives a change of time zone', async ({
  launch,
}) => {
  const openDaily = async (timezoneId) => {
    const app = await launch({ timezoneId });
    await app.page.clock.setFixedTime('2027-03-29T23:30:00Z');
    await app.go('Puzzles', 'Daily');
    return app;
  };
  const west = await openDaily('America/Los_Angeles');
  await west.button('Play today’s puzzle').click();
  await expect(west.page.getByRole('heading', { level: 1 })).toHaveText('Daily, 29 March 2027');
  await finishByHints(west);
  await west.go('Library');
  await west.electron.close();

  const east = await openDaily('Asia/Tokyo');
  await expect(east.page.getByText(/Tuesday,? (30 March|March 30)/)).toBeVisible();
  await expect(east.page.getByRole('definition').first()).toHaveText('1 day');
  await east.page.getByRole('button', { name: /29.*2027, solved/ }).click();
  await expect(east.status).toContainText('Solved!');
});

test('Solve asks about a daily puzzle, and a replay by hand wins the day without a time', async ({ app }) => {
  await app.go('Puzzles', 'Daily');
  await app.button('Play today’s puzzle').click();
  await app.button('Hint').waitFor();
  await app.go('Puzzles', 'Daily');
  await app.button('Go on with today’s puzzle').click();
  await app.button('Solve').click();
  await expect(app.status).toContainText('does not count for your streak');
  await app.button('Solve it').click();
  await app.button('Solve it myself').waitFor();
  const givens = await app.squaresWith('given');
  const solution = (await app.squaresWith('queen')).filter((square) => !givens.includes(square));
  await app.button('Solve it myself').click();
  await app.choose('Queen');
  await app.click(...solution);
  await expect(app.status).toContainText(/Solved!.*sets no time/);
  await app.button('Restart').click();
  await app.go('Puzzles', 'Statistics');
  // The solver's queens were seen, so the win by hand is one with help.
  await expect(app.page.getByRole('cell')).toHaveText(['0', '–', '–', '–', '1', '1']);
  await app.go('Puzzles', 'Daily');
  await expect(app.page.getByRole('definition').first()).toHaveText('1 day');
  await app.button('See today’s solved puzzle').click();
  await expect(app.status).toContainText('Solved!');
});

test('just after midnight, the button starts the new day’s puzzle', async ({ app }) => {
  await app.page.clock.setFixedTime('2027-03-29T23:59:00');
  await app.go('Puzzles', 'Daily');
  await expect(app.page.locator('[aria-current=date]')).toHaveText('29');
  await app.page.clock.setFixedTime('2027-03-30T00:00:01');
  await app.button('Play today’s puzzle').click();
  await expect(app.page.getByText(/Daily, (30 March|March 30)/).first()).toBeVisible();
});

test('the calendar follows the New Year, and its arrows keep their place', async ({ app }) => {
  const month = app.page.getByRole('region', { name: 'Calendar' }).getByRole('heading');
  await app.page.clock.setFixedTime('2027-12-31T12:00:00');
  await app.go('Puzzles', 'Daily');
  await expect(month).toHaveText('December 2027');
  await app.page.clock.setFixedTime('2028-01-01T12:00:00');
  await app.page.evaluate(() => window.dispatchEvent(new Event('focus')));
  await expect(month).toHaveText('January 2028');
  const place = await app.button('Previous month').boundingBox();
  // These months span four, five and six weeks.
  for (let turns = 0; turns < 11; turns++) {
    await app.button('Previous month').click();
    expect(await app.button('Previous month').boundingBox()).toEqual(place);
  }
  await expect(month).toHaveText('February 2027');
});

test('the editor gives a live verdict, and its puzzle can be saved and played', async ({ app, launch }) => {
  await app.go('Puzzles', 'Editor');
  await app.fill('Size', 4);
  await app.choose('Block');
  await app.click('a1');
  await expect(app.status).toContainText('2 solutions.');
  expect(await app.squaresWith('only in solution')).toHaveLength(8);
  await app.drag('b1', 'c1');
  await expect(app.status).toContainText('No solution');
  await app.button('Undo').click();
  await app.choose('Give queen');
  await app.click('b1');
  await expect(app.status).toContainText('One solution. Level: easy');
  await app.page.getByRole('textbox', { name: 'Name' }).fill('Mine');
  await app.button('Save to library').click();
  await expect(app.page.getByText('“Mine” is in the library')).toBeVisible();
  await app.button('Play it').click();
  await app.click('b1', 'a1');
  await expect(app.cell('b1')).toHaveAccessibleName('b1, queen, given');
  await expect(app.cell('a1')).toHaveAccessibleName('a1, blocked');
  await app.click('d2', 'a3', 'c4');
  await expect(app.status).toContainText('sets no time');

  await app.go('Puzzles', 'Editor');
  await app.choose('Regions');
  await app.drag('a2', 'd2');
  await expect(app.status).toContainText('Paint B');
  await expect(app.button('Play it')).toBeDisabled();
  await app.electron.close();
  await expect((await launch()).status).toContainText('Paint B');
});

test('a puzzle from outside is described, and still gets hints', async ({ app }) => {
  await app.playBoard('AAAAB\nBBBBB\nCCCCA\nDDDDD\nEEEEE');
  await expect(app.status).toContainText('Several solutions. Region A is in more than one piece');
  await app.button('Hint').click();
  await expect(app.status).toContainText('Where to look');
});
