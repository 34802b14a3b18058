import { expect, test } from 'vitest';
import { en } from '@shared/words/en';
import { useNotices } from '../../../renderer/app/notices';
import { useLabExport } from '../../../renderer/stores/lab/export';
import { startStores } from '../../support/stores';

test.each([
  ['a cancelled export says so', true, 'cancelled', [en.measuring.exportCancelled]],
  ['a cancel that came too late says that the file was saved', true, 'done', [en.common.saved]],
  ['closing the file dialog says nothing', false, 'cancelled', []],
])('%s', async (_name, cancels, status, notices) => {
  startStores().answer('job:export', () => ({ status, value: null }));
  const exporting = useLabExport();
  const saving = exporting.save({ type: 'export-huge', size: 8, seed: 1, format: 'list' }, '8 queens');
  if (cancels) exporting.job.cancel();
  await saving;
  expect(useNotices().shown.map(({ text }) => text)).toEqual(notices);
});
