import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ref } from 'vue';
import { usePlayback } from '../../../renderer/components/use-playback';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function playing(steps = {}) {
  const index = ref(0);
  const playback = usePlayback({ index, last: () => 100, speed: ref(2), ...steps });
  playback.toggle();
  return { index, playback };
}

test('plays at its speed, stops at the end, and then plays from the start', async () => {
  const { index, playback } = playing();
  await vi.advanceTimersByTimeAsync(1_500);
  expect(index.value).toBe(3);
  playback.speed = 250;
  await vi.advanceTimersByTimeAsync(1_000);
  expect([index.value, playback.isPlaying]).toEqual([100, false]);
  playback.toggle();
  expect([index.value, playback.isPlaying]).toEqual([0, true]);
});

test('waits for a step that is not ready, and pauses when something else moves it', async () => {
  const { index, playback } = playing({ isWaiting: () => true });
  await vi.advanceTimersByTimeAsync(2_000);
  expect([index.value, playback.isPlaying]).toEqual([0, true]);
  index.value = 7;
  expect(playback.isPlaying).toBe(false);
});

test('hurries between stops, and steps from one to the next', async () => {
  const { index, playback } = playing({ stops: () => [0, 4, 100] });
  await vi.advanceTimersByTimeAsync(1_300);
  expect(index.value).toBe(4);
  const after = (action) => (playback[action](), index.value);
  expect(['forward', 'forward', 'back', 'back', 'back'].map(after)).toEqual([100, 100, 4, 0, 0]);
});

test('keeping time, a late tick makes up its steps, and says that it skipped', async () => {
  const { index, playback } = playing({ keepsTime: true });
  await vi.advanceTimersByTimeAsync(500);
  expect([index.value, playback.hasSkipped]).toEqual([1, false]);
  const late = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 2_000);
  await vi.advanceTimersByTimeAsync(500);
  late.mockRestore();
  expect([index.value, playback.hasSkipped]).toEqual([5, true]);
});
