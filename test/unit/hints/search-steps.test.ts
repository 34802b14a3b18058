import { expect, test } from 'vitest';
import { isSolved } from '@shared/board/conflicts';
import { unitCount, unitSquares } from '@shared/board/units';
import { autoSolve } from '@shared/hints/auto-solve';
import { MOST_SEARCH_STEPS, searchSteps } from '@shared/hints/search-steps';
import { finish } from '@shared/solvers/work';
import { range } from '@shared/util/lists';
import { SAMPLES, TWO_QUEEN_SAMPLE } from '../../../renderer/board/samples';
import { board, clash } from '../../support/oracle';

const solved = (start) => finish(autoSolve(start, 1, () => () => false));

/** Checks each step against the rules, and gives the queens that stand at the end. */
function replay(start, steps) {
  const queens = [...start.givens, ...start.queens];
  const tried = [[...start.blocked]];
  const isOpen = (unit) => !unitSquares(start, unit).some((square) => queens.includes(square));
  const freeIn = (unit) =>
    unitSquares(start, unit).filter(
      (square) => !tried.flat().includes(square) && !queens.some((queen) => clash(start, queen, square)),
    );
  steps.forEach((step, index) => {
    if (step.kind === 'take-back') {
      expect([steps[index - 1].kind, step.square]).toEqual(['dead-end', queens.pop()]);
      tried.pop();
      return tried.at(-1).push(step.square);
    }
    const openUnits = range(unitCount(start)).filter(isOpen);
    expect(openUnits).toContain(step.unit);
    expect(freeIn(step.unit)).toEqual(step.kind === 'place' ? step.free : []);
    expect(freeIn(step.unit)).toHaveLength(Math.min(...openUnits.map((unit) => freeIn(unit).length)));
    if (step.kind !== 'place') return;
    expect(step.free).toContain(step.square);
    queens.push(step.square);
    tried.push([]);
  });
  return queens;
}

test.each([
  ['an empty board', board(8)],
  ['the player’s queens', board(9, { queens: [0, 11], crosses: [40] })],
  ['clues', { ...SAMPLES.classic, queens: [] }],
  ['regions', { ...SAMPLES.regions, queens: [] }],
  ['amazons', board(10, { rule: 'amazons' })],
  ['a torus', board(7, { rule: 'torus' })],
])('every step of the search is true, and they end in its solution, with %s', (_, start) => {
  const { steps, solution, isCutShort } = solved(start);
  const queens = replay(start, steps);
  expect([isCutShort, queens.toSorted()]).toEqual([false, solution.toSorted()]);
  expect(isSolved({ ...start, givens: [], queens })).toBe(true);
});

test('the empty 8×8 board begins on d4, as a hint does, and takes queens back', () => {
  const { steps } = solved(board(8));
  expect(steps[0].square).toBe(27);
  expect(steps.map(({ kind }) => kind)).toContain('take-back');
});

test('a search that runs long says so, and a faster one gives the solution', () => {
  const { steps, solution, isCutShort } = solved(board(25));
  expect([steps.length, isCutShort]).toEqual([MOST_SEARCH_STEPS, true]);
  expect(isSolved(board(25, { queens: solution }))).toBe(true);
});

test.each(['half-turn', 'corner', 'no-three', 'off-diagonals'])('it meets the challenge %s', (kind) => {
  const start = board(8, { goal: { kind } });
  expect(isSolved({ ...start, queens: finish(searchSteps(start)).solution })).toBe(true);
});

test('there is nothing to watch at a dead end, or with two queens to a row', () => {
  expect(finish(searchSteps(board(3))).solution).toBeUndefined();
  for (const start of [board(8, { queens: [27, 21] }), { ...TWO_QUEEN_SAMPLE, queens: [] }])
    expect(solved(start)).toMatchObject({ status: 'solved', steps: [], isCutShort: false });
});
