import { beforeEach, expect, test } from 'vitest';
import * as z from 'zod';
import { storedFormat } from '@shared/formats/stored-format';
import { StoredFile } from '../../../electron/main/storage/stored-file';
import { dataFolder } from '../../support/data-folder';

const format = storedFormat('note', z.object({ name: z.string() }));
const GOOD = format.write({ name: 'Café' });
const file = () => new StoredFile(data.root, 'note.json', { format });
const setAside = () => data.names('set-aside').map((name) => data.text(`set-aside/${name}`));
let data;
beforeEach(() => void (data = dataFolder()));

test('a file that never was is no trouble', async () => {
  expect(await file().load()).toEqual({ value: null });
});

test.each([
  ['missing', () => data.remove('note.json'), 'missing', 0],
  ['cut short', () => data.write('note.json', GOOD.slice(0, 20)), 'not-json', 1],
  ['not UTF-8', () => data.write('note.json', Buffer.from(GOOD, 'latin1')), 'not-unicode', 1],
])('a file that is %s comes back from its backup', async (_, damage, cause, kept) => {
  await file().write({ name: 'Café' });
  damage();
  const loading = await file().load();
  expect(loading).toMatchObject({
    value: { name: 'Café' },
    trouble: { cause: { kind: cause }, outcome: 'restored' },
  });
  expect([data.text('note.json'), data.text('backups/note.json'), setAside().length]).toEqual([
    GOOD,
    GOOD,
    kept,
  ]);
});

test.each(['utf8', 'utf16le'])(
  'a file that an editor saved as %s with a byte order mark is sound',
  async (encoding) => {
    data.write('note.json', Buffer.from(`\ufeff${GOOD}`, encoding));
    expect(await file().load()).toEqual({ value: { name: 'Café' } });
  },
);

test('a damaged backup is set aside too, before a write can replace it', async () => {
  data.write('note.json', 'one');
  data.write('backups/note.json', 'two');
  expect(await file().load()).toMatchObject({ value: null, trouble: { outcome: 'lost' } });
  expect(setAside()).toEqual(['one', 'two']);
});

test('a newer file is left where it is', async () => {
  data.write('note.json', GOOD.replace('"version":1', '"version":2'));
  expect(await file().load()).toMatchObject({ value: null, trouble: { outcome: 'untouched' } });
  expect(data.names('.')).toEqual(['note.json']);
});
