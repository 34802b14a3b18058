import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { isSolution } from '@shared/board/conflicts';
import { narrowed } from '@shared/board/puzzle';
import * as enumerate from '@shared/solvers/complete/enumerate';
import { solutionsInOrder } from '@shared/solvers/complete/in-order';
import { allSolutions, anyBoard, board, regionsBoard } from '../../support/oracle';

// Pauses at seeded moments make the walk seem to stall, as it does on large boards.
const stalls = { left: [] as boolean[] };
const { solutionsOf } = enumerate;
beforeEach(() => {
  const spy = vi.spyOn(enumerate, 'solutionsOf').mockImplementation(function* (puzzle, order) {
    for (const columns of solutionsOf(puzzle, order)) {
      if (stalls.left.pop()) yield* new Array(100).fill(undefined);
      yield columns;
    }
  });
  return () => spy.mockRestore();
});

const all = (solutions) => [...solutions].filter(Boolean);
const anyStalls = fc.array(fc.boolean(), { maxLength: 60, size: 'max' });

function firstOf(solutions, count) {
  const found = [];
  for (const columns of solutions) if (columns && found.push(columns) === count) break;
  return found;
}

test('wherever the walk stalls, each solution comes once and in order', () => {
  fc.assert(
    fc.property(anyBoard({ max: 7, queens: 1, blocked: 4 }), anyStalls, (each, moments) => {
      stalls.left = [...moments];
      expect(all(solutionsInOrder(narrowed(each, each.queens)))).toEqual(allSolutions(each));
    }),
  );
});

test('so it does with two queens to a unit', () => {
  const rows = [...'ABCDEFGHI'].map((letter) => letter.repeat(9));
  const puzzle = regionsBoard(rows, { stars: 2, givens: [38, 42] });
  stalls.left = [];
  const expected = all(solutionsOf(puzzle, 'ascending'));
  expect(expected.length).toBeGreaterThan(2);
  stalls.left = Array.from({ length: 40 }, (_, index) => index % 3 > 0);
  expect(all(solutionsInOrder(puzzle))).toEqual(expected);
  expect(stalls.left.length).toBeLessThan(40);
});

test('the first solutions of a large board are those that a plain walk meets', () => {
  stalls.left = [];
  expect(firstOf(solutionsInOrder(board(25)), 50)).toEqual(firstOf(solutionsOf(board(25), 'ascending'), 50));
  // As the plain walk found it, in far more time than a test has.
  const [first] = firstOf(solutionsInOrder(board(32)), 1);
  expect(isSolution(board(32), first)).toBe(true);
  expect(first.join()).toBe(
    '0,2,4,1,3,8,10,12,14,5,17,23,25,29,24,30,27,31,26,28,15,18,9,7,16,11,20,6,13,22,19,21',
  );
});
