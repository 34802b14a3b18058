import { expect, onTestFinished, test, vi } from 'vitest';
import { survey } from '@shared/jobs/handlers/solutions';
import { Run } from '@shared/lab/run';
import { solutionsInOrder } from '@shared/solvers/complete/in-order';
import { finish } from '@shared/solvers/work';
import { LIMITS } from '@shared/util/limits';
import { en } from '@shared/words/en';
import { board } from '../../support/oracle';

function sweepFrames(start, count, picks = []) {
  const run = new Run({ board: start, method: 'sweep', seed: 1, findsAll: false, options: { picks } });
  return Array.from({ length: count }, () => (run.advance(), run.frame()));
}

function sentenceOf(frame) {
  return en.lab.sentence(frame, { size: 5 });
}

function batchesOf(request) {
  const batches = [];
  let clock = 0;
  finish(survey(request, { now: () => (clock += 10), emit: (batch) => batches.push(batch) }));
  return batches;
}

test('picks give the worked 5×5 run', () => {
  const picks = [0, 4, 1, 3, 2].map((column, row) => ({ step: row + 1, column }));
  const frames = sweepFrames(board(5), 7, picks).slice(1);
  expect(frames.map(({ scores }) => scores.join(''))).toEqual([
    '00000',
    '11000',
    '10111',
    '21211',
    '12123',
    '11131',
  ]);
  expect(sentenceOf(frames[1])).toContain('you pick e');
});

test('a pick that is no tie is ignored, and one that agrees with chance changes nothing', () => {
  const columns = (picks) => sweepFrames(board(8), 20, picks).map(({ column }) => column);
  const plain = columns([]);
  expect(columns([{ step: 2, column: plain[1] }])).toEqual(plain);
  expect(columns([{ step: 2, column: plain[2] }])).toEqual(plain);
});

test('min-conflicts says which queens it takes off, and that blocked squares do not score', () => {
  expect(sentenceOf(sweepFrames(board(5, { queens: [0, 2, 4] }), 1)[0])).toContain('a1 and c1 are taken off');
  expect(sentenceOf(sweepFrames(board(5, { blocked: [1] }), 2)[1])).toContain('of the open squares');
});

test.each([board(7), board(8, { givens: [27] }), board(7, { blocked: [3, 20] })])(
  'the solutions after any one are the rest of the list',
  (puzzle) => {
    const after = (last) => [...solutionsInOrder(puzzle, last)].filter(Boolean);
    const all = after([]);
    expect(all.length).toBeGreaterThan(7);
    all.forEach((last, at) => expect(after(last)).toEqual(all.slice(at + 1)));
  },
);

test('the distinct gallery fills past the end of the other, and a survey goes on from any batch', () => {
  const limit = vi.spyOn(LIMITS, 'gallerySolutions', 'get').mockReturnValue(13);
  onTestFinished(() => limit.mockRestore());
  const whole = batchesOf({ board: board(8) });
  const positions = (batches) => batches.flatMap((batch) => batch.positions);
  expect(whole.flatMap(({ isDistinct }) => isDistinct).filter(Boolean)).toHaveLength(12);
  expect(positions(whole).length).toBeLessThan(92);
  expect(Math.max(...positions(whole))).toBeGreaterThan(13);
  const rest = batchesOf({ board: board(8), from: whole[0].place });
  expect(positions([whole[0], ...rest])).toEqual(positions(whole));
  expect(rest.at(-1).place).toEqual(whole.at(-1).place);
  expect(rest.at(-1).place.seen).toBe(92);
});
