import { afterEach, expect, test, vi } from 'vitest';
import { computed } from 'vue';
import { followDate, formatMoment, today } from '../../../renderer/app/dates';

afterEach(() => vi.useRealTimers());

test('whatever shows today changes at midnight, and soon after a sleep', () => {
  vi.useFakeTimers({ now: new Date(2027, 2, 29, 23, 59, 33) });
  followDate();
  const evening = Date.now();
  const shown = computed(() => [today(), formatMoment(evening).startsWith('Today')]);
  vi.advanceTimersByTime(26_999);
  expect(shown.value).toEqual(['2027-03-29', true]);
  vi.advanceTimersByTime(1);
  expect(shown.value).toEqual(['2027-03-30', false]);

  vi.setSystemTime(new Date(2027, 3, 2, 8));
  expect(today()).toBe('2027-04-02');
  vi.advanceTimersByTime(10_000);
  expect(shown.value[0]).toBe('2027-04-02');
});
