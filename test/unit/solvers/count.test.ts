import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '@shared/util/lists';
import { countPart } from '@shared/jobs/handlers/solutions';
import { pick, seededRandom } from '@shared/util/random';
import { borderClasses, taskOf } from '@shared/solvers/count/borders';
import { narrowed } from '@shared/board/puzzle';
import { countByBorders } from '@shared/solvers/count/by-borders';
import { kernelCounter } from '@shared/solvers/count/kernel';
import { WHOLE } from '@shared/solvers/count/parts';
import { countTask } from '@shared/solvers/count/plain-kernel';
import { finish } from '@shared/solvers/work';
import { anyBoard, board, DISTINCT, SOLUTIONS } from '../../support/oracle';

const count = (of, options = {}) =>
  finish(countPart({ board: of, method: 'auto', distinct: true, limit: null, part: WHOLE, ...options }));

const emptyRows = (size) => range(size).map(() => 2 ** size - 1);

test.each(SOLUTIONS.map((solutions, index) => [index + 1, solutions, DISTINCT[index]]))(
  'size %i has %i solutions, %i distinct',
  (size, solutions, distinct) => {
    expect(count(board(size))).toEqual({ solutions, distinct });
  },
);

test.each([7, 8, 11, 12])('both lane widths agree with the twin on every task of size %i', (size) => {
  const [narrow, wide] = [kernelCounter(size), kernelCounter(19)];
  for (const task of borderClasses(size).map((border) => taskOf(emptyRows(size), border))) {
    expect([finish(narrow(task)), finish(wide(task))]).toEqual([countTask(task), countTask(task)]);
  }
});

test.each([18, 19, 22, 24])('the kernel agrees with the twin across the full width of size %i', (size) => {
  const kernel = kernelCounter(size);
  const borders = borderClasses(size);
  const random = seededRandom(size);
  const totals = range(8).map(() => {
    const { masks, gaps } = taskOf(emptyRows(size), pick(borders, random));
    // Thinned to about eleven columns a row, so that the twin finishes.
    const task = {
      gaps,
      masks: masks.map((mask) => mask & sum(range(size).map((bit) => Number(random(size) < 11) << bit))),
    };
    expect(finish(kernel(task))).toBe(countTask(task));
    return countTask(task);
  });
  expect(sum(totals)).toBeGreaterThan(0);
});

test.each([
  board(1),
  board(5),
  board(12),
  board(9, { queens: [4], blocked: [20, 30] }),
  board(11, { blocked: [0, 60] }),
])('parts add up exactly: size $size', (of) => {
  for (const parts of [2, 7, 300]) {
    const distinct = of.size !== 11;
    const tallies = range(parts).map((index) => count(of, { distinct, part: { index, of: parts } }));
    expect({
      solutions: sum(tallies.map((each) => each.solutions)),
      distinct: sum(tallies.map((each) => each.distinct)),
    }).toEqual(count(of, { distinct }));
  }
});

test('borders count any classic board as meeting each solution does', () => {
  fc.assert(
    fc.property(anyBoard({ min: 2, max: 10, queens: 1, blocked: 8, hasRegions: false }), (each) => {
      const { solutions } = finish(countByBorders(narrowed(each, each.queens), WHOLE, false));
      expect(solutions).toBe(count(each, { limit: 1e6, distinct: false }).solutions);
    }),
  );
});

test.each([
  ['a row', { givens: [26, 30] }],
  ['a column', { givens: [26, 86] }],
  ['a diagonal', { givens: [26, 65] }],
  ['the other diagonal', { givens: [30, 63] }],
  ['an edge', { givens: [1, 5] }],
  ['a blocked square', { givens: [26], blocked: [26] }],
])('borders count nothing when givens clash on %s', (_, clues) => {
  expect(finish(countByBorders(board(12, clues), WHOLE, false)).solutions).toBe(0);
});

test.each([0, 7, 14, 7 * 15, 7 * 15 + 7, 50])(
  'the solutions through and around square %i add up',
  (square) => {
    const counts = [{ blocked: [square] }, { givens: [square] }].map((clue) =>
      count(board(15, clue), { distinct: false }),
    );
    expect(sum(counts.map(({ solutions }) => solutions))).toBe(2_279_184);
  },
);

test('meeting each solution gives the same count up to symmetry as Burnside’s lemma', () => {
  expect(count(board(9), { method: 'rows' })).toEqual({ solutions: 352, distinct: 46 });
});

test('a limit stops the count, and a size past the limit is refused', () => {
  for (const size of [30, 64, 100]) expect(count(board(size), { limit: 50 }).solutions).toBe(50);
  expect(() => count(board(26))).toThrow('too-large-to-count');
});
