import { utimesSync } from 'node:fs';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod';
import { storedFormat } from '@shared/formats/stored-format';
import { StoredFile } from '../../../electron/main/storage/stored-file';
import * as writing from '../../../electron/node/write-file';
import { dataFolder } from '../../support/data-folder';

const format = storedFormat('note', z.object({ name: z.string() }));
const NAME = 'notes/note.json';
const [OURS, THEIRS] = ['Ours', 'Hers'].map((name) => format.write({ name }));
let data, file;
beforeEach(() => {
  data = dataFolder();
  file = new StoredFile(data.root, NAME, { format });
});

/** Acts in the instant after the file is in place, before the writer hears of it. */
function asNextWriteLands(act) {
  const { replaceFile } = writing;
  const spy = vi.spyOn(writing, 'replaceFile');
  spy.mockImplementationOnce((...args) => replaceFile(...args).then(act));
  onTestFinished(() => spy.mockRestore());
}

test('a change by another program is noticed, and its own is not', async () => {
  await file.write({ name: 'Ours' });
  expect(await file.isChangedOutside()).toBe(false);
  data.write(NAME, THEIRS);
  expect(await file.isChangedOutside()).toBe(true);
});

test('a folder that drops out as a write lands comes back unchanged', async () => {
  let mend;
  asNextWriteLands(() => (mend = data.block('notes')));
  await file.write({ name: 'Ours' });
  mend();
  expect(await file.isChangedOutside()).toBe(false);
});

test('what another program writes as a write lands is noticed', async () => {
  asNextWriteLands(() => data.write(NAME, THEIRS));
  await file.write({ name: 'Ours' });
  expect(await file.isChangedOutside()).toBe(true);
});

test('a file that a sync program puts back as it was is unchanged', async () => {
  data.write(NAME, OURS);
  await file.load();
  data.remove(NAME);
  data.write(NAME, OURS);
  utimesSync(data.at(NAME), 1, 1);
  expect(await file.isChangedOutside()).toBe(false);
});

test('a change that keeps the size and the time is noticed', async () => {
  data.write(NAME, OURS);
  utimesSync(data.at(NAME), 1, 1);
  await file.load();
  data.write(NAME, THEIRS);
  utimesSync(data.at(NAME), 1, 1);
  expect(await file.isChangedOutside()).toBe(true);
});
