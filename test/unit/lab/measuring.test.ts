import { expect, test } from 'vitest';
import { experiment } from '@shared/jobs/handlers/experiment';
import { compare } from '@shared/jobs/handlers/solve';
import { compareRows } from '@shared/lab/measuring/comparison';
import { summariseTrials } from '@shared/lab/measuring/experiment';
import { finish } from '@shared/solvers/work';
import { en } from '@shared/words/en';
import { board } from '../../support/oracle';

function run(handler, request, now = () => 0) {
  const batches = [];
  const result = finish(handler(request, { now, emit: (batch) => batches.push(batch) }));
  return { result, items: batches.flat() };
}

const CLIMBS = { board: board(8), method: 'hill-climbing', seed: 1, runs: 2_000, budgetMs: null };

test.each([
  [0, 0.14, 4, 3],
  [100, 0.94, 21, 64],
])(
  'with %i sideways moves, hill climbing solves about %f of starts',
  (sideways, share, whenSolved, whenNot) => {
    const found = summariseTrials(run(experiment, { ...CLIMBS, options: { restarts: 0, sideways } }).items);
    expect(Math.abs(found.solved / found.runs - share)).toBeLessThan(0.025);
    expect(Math.abs(found.meanStepsSolved / whenSolved - 1)).toBeLessThan(0.2);
    expect(Math.abs(found.meanStepsFailed / whenNot - 1)).toBeLessThan(0.2);
  },
);

test('an experiment leaves out the run that its budget cuts short', () => {
  let clock = 0;
  const request = { ...CLIMBS, board: board(3), options: { restarts: 100_000 }, budgetMs: 50 };
  expect(run(experiment, request, () => clock++)).toMatchObject({ result: { isFinished: false }, items: [] });
});

test('a histogram holds every run, in bins of a round width', () => {
  const trials = [0, 4, 5, 100].map((steps) => ({ steps, status: steps < 5 ? 'solved' : 'gave-up' }));
  const { histogram, ...totals } = summariseTrials(trials);
  expect(totals).toMatchObject({ runs: 4, solved: 2, failed: 2, meanStepsSolved: 2, meanStepsFailed: 52.5 });
  expect(histogram.filter(({ solved, failed }) => solved + failed > 0)).toEqual([
    { from: 0, to: 4, solved: 2, failed: 0 },
    { from: 5, to: 9, solved: 0, failed: 1 },
    { from: 100, to: 104, solved: 0, failed: 1 },
  ]);
  expect(summariseTrials([])).toMatchObject({ meanStepsSolved: null, histogram: [] });
});

test('only none is 0%, and only all is 100%', () => {
  expect([0, 1e-5, 0.1424, 0.99999, 1].map(en.format.percent).join()).toBe(
    '0%,under 0.1%,14.2%,over 99.9%,100%',
  );
});

test('a comparison tells giving up and a proof of impossibility from a solution', () => {
  const options = { 'hill-climbing': { restarts: 2 } };
  const plan = { methods: ['rows', 'hill-climbing'], options, sizes: [1, 3], seeds: 2, budgetMs: 5_000 };
  const { items } = run(compare, plan);
  expect(compareRows(items, 2).map(({ unsolved }) => unsolved)).toEqual([
    [],
    [{ outcome: 'impossible', count: 2 }],
    [],
    [{ outcome: 'gave-up', count: 2 }],
  ]);
});

test('an experiment names giving up as a comparison does', () => {
  const { items } = run(experiment, { ...CLIMBS, board: board(3), runs: 2, options: { restarts: 0 } });
  expect(items.map(({ status }) => status)).toEqual(['gave-up', 'gave-up']);
});

test('a row that lacks a seed has no median', () => {
  const [row] = compareRows([{ method: 'rows', size: 8, seed: 1, status: 'solved', ms: 1, steps: 9 }], 3);
  expect([row.ms, row.steps, en.measuring.compare.remark(row)]).toEqual([
    null,
    null,
    'unfinished: 1 of 3 seeds',
  ]);
});
