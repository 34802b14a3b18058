import { expect, test } from 'vitest';
import { grade } from '@shared/puzzles/grade';
import { gradeFacts } from '@shared/puzzles/grade-facts';
import { complete } from '@shared/solvers/complete/complete';
import { finish } from '@shared/solvers/work';
import { hints } from '@shared/words/en/hints';
import { board } from '../../support/oracle';

const solutionOf = (size) => finish(complete(board(size), {})).solution;
const verdictOn = (puzzle) => hints.grade(gradeFacts(puzzle, finish(grade(puzzle))));

test.each([30, 31, 34, 64])('a board of size %i with one square left is easy', (size) => {
  const givens = solutionOf(size);
  expect(verdictOn(board(size, { givens: givens.slice(1) }))).toBe(
    'One solution. Level: easy (last square). Rating: 1.',
  );
  expect(verdictOn(board(size, { givens }))).toBe('One solution. Level: easy. Rating: 1.');
});

test('a board too large for the harder deductions is not said to be beyond them', () => {
  const solution = solutionOf(34);
  const verdicts = [...Array(20).keys()].map((from) =>
    verdictOn(board(34, { givens: solution.toSpliced(from, 10) })),
  );
  expect(verdicts).toContain(
    'One solution. It is harder than easy, and harder levels are graded only up to 30×30.',
  );
  expect(verdicts.join()).not.toContain('deduction alone');
});
