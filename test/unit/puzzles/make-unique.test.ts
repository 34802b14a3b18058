import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankDraft } from '@shared/board/draft';
import { splitRegions } from '@shared/board/regions';
import { amended } from '@shared/puzzles/amendment';
import { grade } from '@shared/puzzles/grade';
import { makeUnique } from '@shared/puzzles/make-unique';
import { solutionsOf } from '@shared/solvers/complete/enumerate';
import { finish } from '@shared/solvers/work';

const endless = () => () => false;
const count = (puzzle) => [...solutionsOf(puzzle, 'any')].filter(Boolean).length;

test('any small drawing, with no solution or several, ends with one and with whole regions', () => {
  const drawings = fc.tuple(
    fc.constantFrom('classic', 'regions'),
    fc.uniqueArray(fc.nat(24), { maxLength: 6 }),
    fc.nat(2),
  );
  fc.assert(
    fc.property(drawings, fc.nat(), ([rule, squares, givens], seed) => {
      const drawing = {
        ...blankDraft(rule, 5),
        givens: squares.slice(0, givens),
        blocked: squares.slice(givens),
      };
      const amendments = finish(makeUnique(drawing, seed, endless));
      const puzzle = amended(drawing, amendments);
      expect(count(puzzle)).toBe(1);
      expect(amendments.length === 0).toBe(count(drawing) === 1);
      if (puzzle.regions)
        expect([new Set(puzzle.regions).size, splitRegions(5, puzzle.regions)]).toEqual([5, []]);
    }),
    { numRuns: 20 },
  );
});

test('it finds one change where one will do, and nothing where nothing will or time is up', () => {
  expect(finish(makeUnique(blankDraft('classic', 6), 1, endless))).toHaveLength(1);
  expect(finish(makeUnique(blankDraft('classic', 3), 1, endless))).toBeNull();
  expect(finish(makeUnique(blankDraft('regions', 8), 1, () => () => true))).toBeNull();
});

test.each(['classic', 'regions'])(
  'locked squares of a %s drawing stay, and a locked region keeps its shape',
  (rule) => {
    const drawing = blankDraft(rule, 6);
    const locked = [...Array(12).keys()];
    for (const wishes of [{ locked }, { locked, rating: 5 }]) {
      const amendments = finish(makeUnique(drawing, 1, endless, wishes));
      const puzzle = amended(drawing, amendments);
      expect(count(puzzle)).toBe(1);
      expect(amendments.filter(({ square }) => locked.includes(square))).toEqual([]);
      const top = drawing.regions?.slice(0, 12) ?? [];
      const whole = top.filter((region) => !drawing.regions.includes(region, 12));
      expect(whole.length > 0).toBe(rule === 'regions');
      expect(amendments.filter(({ region }) => whole.includes(region))).toEqual([]);
    }
    expect(finish(makeUnique(drawing, 1, endless, { locked: [...Array(36).keys()] }))).toBeNull();
  },
);

test.each([
  ['regions', 10],
  ['regions', 35],
  ['classic', 35],
])('a %s drawing can be brought to rating %i', (rule, rating) => {
  const drawing = blankDraft(rule, 8);
  const puzzle = amended(drawing, finish(makeUnique(drawing, 1, endless, { rating })));
  expect(Math.abs(finish(grade(puzzle)).rating - rating)).toBeLessThanOrEqual(2);
});
