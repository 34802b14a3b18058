import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { settingsFile } from '@shared/app/settings';
import { statisticsFile } from '@shared/app/statistics-file';
import { range } from '@shared/util/lists';
import { Storage } from '../../../electron/main/storage/storage';
import { settingsWith } from '../../support/boards';
import { dataFolder } from '../../support/data-folder';

const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
const STORED = JSON.parse(fixture('statistics-v1.json'));
const [FINISH] = statisticsFile.load(STORED).value.finishes;
const finishes = (count) => range(count).map((index) => ({ ...STORED.finishes[0], gameId: `game-${index}` }));
const statisticsWith = (list) => JSON.stringify({ ...STORED, finishes: list });
const open = () => Storage.open(data.root, data.notify);
let data;
beforeEach(() => void (data = dataFolder()));

test('missing statistics and settings come back from their backups', async () => {
  data.write('backups/statistics.json', statisticsWith(finishes(200)));
  data.write('backups/settings.json', settingsWith({ preferences: { theme: 'dark' } }));
  const storage = await open();
  expect(storage.settings.preferences).toEqual({ theme: 'dark' });
  await storage.addFinish(FINISH);
  expect(await (await open()).finishes()).toHaveLength(201);
  expect(data.notices.map(({ text }) => text)).toEqual([
    'The settings file was missing. The last good copy was restored.',
    'The statistics file was missing. The last good copy was restored.',
  ]);
});

test.each([
  ['no backup', null, 197],
  ['a backup that is far behind', 5, 198],
  ['a full backup', 200, 200],
])('bad finishes cost only themselves, with %s', async (_, backedUp, kept) => {
  const damaged = statisticsWith(
    finishes(200)
      .with(3, { ...STORED.finishes[0], ms: -1 })
      .with(70, null)
      .with(199, 'x'),
  );
  data.write('statistics.json', damaged);
  if (backedUp) data.write('backups/statistics.json', statisticsWith(finishes(backedUp)));
  expect(await (await open()).finishes()).toHaveLength(kept);
  expect(await (await open()).finishes()).toHaveLength(kept);
  expect(data.notices).toMatchObject([
    { text: expect.stringContaining('Its finished game no. 4 is not valid.') },
  ]);
  expect(data.text(`set-aside/${data.names('set-aside')[0]}`)).toBe(damaged);
});

test.each([
  [
    'a setting',
    '"autoCrosses":true',
    '"autoCrosses":"yes"',
    ({ preferences }) => delete preferences.autoCrosses,
  ],
  ['the place', '"labSize":6', '"labSize":600', ({ preferences }) => delete preferences.labSize],
  ['the draft', '"givens":[9]', '"givens":[99]', ({ preferences }) => delete preferences.draft],
  ['the window', '"width":1200', '"width":0', (settings) => (settings.window = null)],
  ['the last game', '"99107296', '"../', (settings) => (settings.lastGameId = null)],
  ['one byte', '"view"', '"draftName":"Caf\xe9","view"', () => {}],
])('a fault in %s leaves the other settings alone', async (_, good, bad, lose) => {
  const text = fixture('settings-v1.json');
  data.write('settings.json', Buffer.from(text.replace(good, bad), 'latin1'));
  const { preferences, window, lastGameId } = settingsFile.read(text).value;
  const expected = { preferences, window, lastGameId };
  lose(expected);
  expect((await open()).settings).toEqual(expected);
  expect(data.notices).toHaveLength(1);
});

test('a bad setting is taken from the backup, and a sound one is not', async () => {
  data.write('settings.json', settingsWith({ preferences: { theme: 'pink', flipped: true } }));
  data.write('backups/settings.json', settingsWith({ preferences: { theme: 'dark', flipped: false } }));
  expect((await open()).settings.preferences).toEqual({ theme: 'dark', flipped: true });
});

test('a bad detail of a finish leaves the win counted', async () => {
  data.write('statistics.json', statisticsFile.write({ finishes: [{ ...FINISH, date: 'soon' }] }));
  expect(await (await open()).finishes()).toEqual([FINISH]);
});

test('finishes that another program adds are merged with those of the open app', async () => {
  const win = (gameId) => ({ ...FINISH, gameId });
  const storage = await open();
  for (const id of ['a', 'b']) await storage.addFinish(win(id));
  data.write('statistics.json', statisticsWith([...finishes(20), { ...STORED.finishes[0], gameId: 'a' }]));
  expect(await storage.addFinish(win('c'))).toHaveLength(23);
  expect([(await (await open()).finishes()).length, data.notices]).toEqual([23, []]);
});

test('statistics that lack nothing of ours are read again, and not written', async () => {
  const storage = await open();
  await storage.finishes();
  data.write('statistics.json', statisticsWith(finishes(3)));
  expect(await storage.finishes()).toHaveLength(3);
  expect(data.text('statistics.json')).toBe(statisticsWith(finishes(3)));
});

test('a win waits while the statistics cannot be read, and then joins them', async () => {
  data.write('statistics.json/in-the-way', '');
  const storage = await open();
  await storage.addFinish(FINISH);
  expect(storage.unsaved.entries).toMatchObject([{ error: { code: 'EISDIR' } }]);
  data.remove('statistics.json');
  data.write('statistics.json', statisticsWith(finishes(5)));
  await storage.flush();
  expect([storage.unsaved.entries, (await (await open()).finishes()).length]).toEqual([[], 6]);
});

test('statistics from a newer version that arrive while the app is open are not written over', async () => {
  const storage = await open();
  await storage.finishes();
  const newer = JSON.stringify({ ...STORED, version: 99 });
  data.write('statistics.json', newer);
  expect(await storage.addFinish(FINISH)).toEqual([FINISH]);
  expect([data.text('statistics.json'), data.notices.length]).toEqual([newer, 1]);
});

test('settings that another program changes are merged with ours', async () => {
  data.write('settings.json', settingsWith({ preferences: { theme: 'light', flipped: false } }));
  const storage = await open();
  data.write('settings.json', settingsWith({ preferences: { theme: 'dark', flipped: false, labSize: 5 } }));
  await storage.updateSettings({ preferences: { theme: 'light', flipped: true } });
  expect((await open()).settings.preferences).toEqual({ theme: 'dark', flipped: true, labSize: 5 });
});

test('newer settings are never written over', async () => {
  data.write('settings.json', settingsWith({ version: 99 }));
  await (await open()).updateSettings({ lastGameId: 'a' });
  expect(data.text('settings.json')).toBe(settingsWith({ version: 99 }));
  expect(data.notices[0].text).toContain('Changes will not be stored');
});

test('unsaved statistics and settings are listed until they are on disk', async () => {
  const storage = await Storage.open(data.at('inner'), data.notify);
  const mend = data.block('inner');
  await storage.updateSettings({ lastGameId: 'a' });
  expect(await storage.addFinish(FINISH)).toEqual([FINISH]);
  expect(storage.unsaved.entries.map(({ subject }) => subject.kind)).toEqual(['settings', 'statistics']);
  mend();
  await storage.flush();
  const next = await Storage.open(data.at('inner'), data.notify);
  expect([storage.unsaved.entries, next.settings.lastGameId, await next.finishes()]).toEqual([
    [],
    'a',
    [FINISH],
  ]);
});
