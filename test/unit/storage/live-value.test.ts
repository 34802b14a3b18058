import { afterEach, expect, test, vi } from 'vitest';
import { LiveValue } from '../../../electron/main/storage/live-value';
import { UnsavedList } from '../../../electron/main/storage/unsaved-list';

afterEach(() => vi.useRealTimers());

function fakeDisk() {
  const disk = {
    isFull: false,
    written: [],
    async write(value) {
      if (disk.isFull) throw Object.assign(new Error(), { code: 'ENOSPC' });
      disk.written.push(value);
    },
  };
  return disk;
}

test('changes made during a write share the next one', async () => {
  const disk = fakeDisk();
  const live = new LiveValue(0, disk.write, () => {});
  const first = live.set(1);
  await Promise.resolve();
  expect(await Promise.all([first, live.set(2), live.set(3)])).toEqual([true, true, true]);
  expect(disk.written).toEqual([1, 3]);
});

test('a value that could not be written waits for the next try', async () => {
  const disk = Object.assign(fakeDisk(), { isFull: true });
  const live = new LiveValue(0, disk.write, () => {});
  expect([await live.set(1), live.isSaved, live.value]).toEqual([false, false, 1]);
  disk.isFull = false;
  expect([await live.flush(), live.isSaved, disk.written]).toEqual([true, true, [1]]);
});

function failingValues(...names) {
  vi.useFakeTimers();
  const disk = Object.assign(fakeDisk(), { isFull: true });
  const list = Object.assign(new UnsavedList(), { onChange: vi.fn() });
  const values = names.map((name) => list.watch(name, disk.write, () => ({ id: name })));
  return { disk, list, values, failed: Promise.all(values.map((live) => live.set(live.value))) };
}

test('every failure is listed once, and retried unasked until it is written', async () => {
  const { disk, list } = failingValues('a', 'b');
  await vi.advanceTimersByTimeAsync(60_000);
  expect(list.entries).toMatchObject([{ id: 'a', error: { code: 'ENOSPC' } }, { id: 'b' }]);
  expect(list.onChange).toHaveBeenCalledTimes(2);
  disk.isFull = false;
  await vi.advanceTimersByTimeAsync(3_000);
  expect([disk.written, vi.getTimerCount()]).toEqual([['a', 'b'], 0]);
  expect(list.onChange).toHaveBeenLastCalledWith([]);
});

test('one success clears no other failure, and what is no longer wanted is never written', async () => {
  const { disk, list, values, failed } = failingValues('a', 'b');
  await failed;
  disk.isFull = false;
  await values[1].flush();
  expect(list.entries).toMatchObject([{ id: 'a' }]);
  await list.stopTrying(values[0]);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([list.entries, disk.written]).toEqual([[], ['b']]);
});
