import { expect, test } from 'vitest';
import { trace } from '@shared/jobs/handlers/lab';
import { compare } from '@shared/jobs/handlers/solve';
import { compareRows, sizesBetween } from '@shared/lab/measuring/comparison';
import { Run } from '@shared/lab/run';
import { ChartSeries } from '@shared/lab/series';
import { STEPPERS } from '@shared/solvers/methods';
import { finish } from '@shared/solvers/work';
import { en } from '@shared/words/en';
import { board } from '../../support/oracle';

function batchesOf(handler, request, now = () => 0) {
  const batches = [];
  finish(handler(request, { now, emit: (batch) => batches.push(batch) }));
  return batches.flat();
}

test.each(STEPPERS)('any step of %s is the same by replay, by resuming, or in one go', (method) => {
  const frames = (from, limit) =>
    batchesOf(trace, { board: board(6), method, seed: 3, findsAll: true, from, limit, budgetMs: null });
  const whole = frames(0, null);
  expect(whole.map(({ index }) => index)).toEqual([...whole.keys()]);
  for (const frame of whole) expect(en.lab.sentence(frame, { size: 6 })).toMatch(/^\S(?!.*undefined).*\.$/);
  expect([...frames(2, 3), ...frames(5, 2)]).toEqual(whole.slice(2, 7));
  expect(frames(1, 1)).toEqual([whole[1]]);
  expect(frames(1e6, 10)).toEqual([whole.at(-1)]);
});

test('the chart of a long run has each of its first thousand steps', () => {
  const run = new Run({ board: board(12), method: 'annealing', seed: 1, findsAll: false });
  const conflicts = [];
  while (!run.isOver) {
    run.advance();
    if (run.index < 1_000) conflicts.push(run.frame().counters.conflicts);
  }
  expect(run.index).toBeGreaterThan(2_000);
  expect(run.series.values.slice(0, 1_000)).toEqual(conflicts);
});

test('the chart of a million steps has few points, all true, and loses no peak or trough', () => {
  const valueAt = (step) => (step % 99_991 === 5 ? 100 : step % 70_001 === 9 ? 0 : 10 + (step % 7));
  const series = new ChartSeries();
  for (let step = 0; step < 1e6; step++) series.add(step, valueAt(step));
  expect(series.steps.length).toBeLessThan(9_000);
  expect(series.steps).toEqual(series.steps.toSorted((a, b) => a - b));
  expect(series.values).toEqual(series.steps.map(valueAt));
  expect([100, 0].map((peak) => series.values.filter((value) => value === peak).length)).toEqual([11, 15]);
});

test('a comparison shows a spent budget as such, and stops trying', () => {
  let clock = 0;
  const measurements = batchesOf(
    compare,
    { methods: ['rows'], sizes: [4, 28, 30, 32, 200], seeds: 2, budgetMs: 50 },
    () => clock++,
  );
  const rows = compareRows(measurements);
  expect(rows.map((row) => row.unsolved[0]?.outcome)).toEqual([
    undefined,
    'undecided',
    'undecided',
    'skipped',
    'too-large',
  ]);
  expect(rows.map((row) => row.steps?.median)).toEqual([12, undefined, undefined, undefined, undefined]);
});

test('runs without an answer never lower a median', () => {
  const run = (ms, status = 'solved') => ({ method: 'sweep', size: 8, status, ms, steps: ms });
  expect(compareRows([run(1), run(9), run(0, 'undecided')])[0].ms).toEqual({ median: 9, low: 1, high: 9 });
  expect(sizesBetween(4, 4_000, 4)).toEqual([4, 40, 400, 4_000]);
});

test.each([
  ['sweep', [0, 7], 'Your queens are the starting point'],
  ['rows', [1], 'Your queens stay where they are'],
  ['most-neighbours', [0, 7], 'a1 and b2 share a diagonal. This method never moves your queens'],
])('%s says what it makes of the queens %j', (method, queens, premise) => {
  const request = {
    board: board(6, { queens }),
    method,
    seed: 1,
    findsAll: false,
    from: 0,
    limit: 1,
    budgetMs: null,
  };
  expect(en.lab.sentence(batchesOf(trace, request)[0], { size: 6 })).toContain(premise);
});
