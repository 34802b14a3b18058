import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSolution } from '@shared/board/conflicts';
import { boardOf } from '@shared/board/puzzle';
import { readShareCode } from '@shared/formats/share-code';
import { FORMATS, writeBoard } from '@shared/formats/write';
import { labelOf, newGame } from '@shared/game/game';
import { applyMoves } from '@shared/game/move';
import { findHint } from '@shared/hints/find-hint';
import { moveOfHint } from '@shared/hints/hint';
import { countPart } from '@shared/jobs/handlers/solutions';
import { generate } from '@shared/puzzles/generate/generate';
import { nearestRecipe, recipeProblem } from '@shared/puzzles/generate/recipe';
import { LEVELS } from '@shared/puzzles/levels';
import { complete } from '@shared/solvers/complete/complete';
import { solutionsInOrder } from '@shared/solvers/complete/in-order';
import { WHOLE } from '@shared/solvers/count/parts';
import { solve } from '@shared/solvers/solve';
import { budgetOf, finish, neverExpires } from '@shared/solvers/work';
import { range, without } from '@shared/util/lists';
import { en } from '@shared/words/en';
import { allSolutions, board, clash, squaresIn } from '../../support/oracle';

const torus = (size, parts) => board(size, { rule: 'torus', ...parts });
const count = (of) =>
  finish(countPart({ board: of, method: 'auto', part: WHOLE, limit: null, distinct: true }));
const listed = (of) => [...solutionsInOrder(of)].filter(Boolean);
/** The clock moves on whenever it is read, so the budget is the same on every machine. */
function hintFor(of, readings = 1000) {
  let time = 0;
  return finish(
    findHint(
      of,
      budgetOf(readings, () => time++),
    ),
  );
}
const isSafe = (of, queens) =>
  queens.length === of.size && queens.every((a, at) => queens.slice(0, at).every((b) => !clash(of, a, b)));

function familyCount(solutions) {
  const turned = (columns) => columns.map((_, row) => columns.length - 1 - columns.indexOf(row));
  const turns = (columns) => range(3).reduce((all) => [...all, turned(all.at(-1))], [columns]);
  const images = (columns) => [...turns(columns), ...turns(columns.toReversed())].map(String);
  return new Set(solutions.map((columns) => images(columns).sort()[0])).size;
}

test.each(range(11).map((index) => index + 1))('size %i is listed and counted as the oracle does', (size) => {
  const expected = allSolutions(torus(size));
  expect(listed(torus(size))).toEqual(expected);
  expect(count(torus(size))).toEqual({ solutions: expected.length, distinct: familyCount(expected) });
});

test('size 13 has the known count', () => {
  expect(count(torus(13)).solutions).toBe(4524);
});

test('the check of a solution agrees with the oracle', () => {
  for (const columns of allSolutions(board(7)))
    expect(isSolution(torus(7), columns)).toBe(isSafe(torus(7), squaresIn(columns)));
});

test.each([
  [8, 2],
  [27, 3],
  [64, 2],
  [999_999, 3],
])('size %i is impossible by the theorem, whatever the clues', (size, divisor) => {
  for (const of of [torus(size), torus(size, { givens: [1], blocked: [0], queens: [size + 3] })]) {
    expect(finish(solve(of, 'auto', 1, neverExpires))).toEqual({ status: 'impossible', steps: 0 });
    expect(count(of).solutions).toBe(0);
    expect(listed(of)).toEqual([]);
    expect(hintFor(of).reason).toContainEqual({ kind: 'size-theorem', size, divisor });
  }
});

test('the theorem is told with the figures of the board', () => {
  const told = (size) => en.hints.reason(hintFor(torus(size)).reason, { size });
  expect(told(8)).toContain('An 8×8 torus has no solution.');
  expect(told(8)).toContain('28 + 28 must be 28');
  expect(told(9)).toContain('4 × 204 must be 2 × 204');
});

test.each([17, 25, 35, 61, 1001])('size %i is solved, around blocked squares too', (size) => {
  const blocked = range(Math.floor(size / 4)).map((column) => 3 * size + column);
  for (const puzzle of [torus(size), torus(size, { givens: [size + 3], blocked })]) {
    const queens = squaresIn([...finish(solve(puzzle, 'auto', 1, neverExpires)).columns]);
    expect(isSafe(puzzle, queens)).toBe(true);
    expect(queens).toEqual(expect.arrayContaining(puzzle.givens));
    expect(without(queens, puzzle.blocked)).toEqual(queens);
  }
});

test('on a large torus of prime size, any two safe queens are part of a solution', () => {
  const square = fc.nat(61 * 61 - 1);
  fc.assert(
    fc.property(square, square, (a, b) => {
      fc.pre(!clash(torus(61), a, b));
      const { solution } = finish(complete(torus(61, { givens: [a, b] }), { rounds: 1 }));
      expect(isSafe(torus(61), solution)).toBe(true);
      expect(solution).toEqual(expect.arrayContaining([a, b]));
    }),
    { numRuns: 20 },
  );
});

test('a large torus that no pattern fits is undecided, never impossible', () => {
  const of = torus(1001, { givens: [0, 1003, 2009] });
  expect(finish(solve(of, 'auto', 1, neverExpires)).status).toBe('undecided');
});

test('hints finish a large torus, after taking back what they cannot vouch for', () => {
  let of = torus(61, { queens: [0, 63, 129, 203] });
  for (let hint, given = 0; (hint = hintFor(of, 200)).kind !== 'solved'; given++) {
    if (given > 0) expect(hint.kind).toBe('place');
    expect(isSafe(of, hint.solution)).toBe(true);
    of = { ...of, ...applyMoves(of, [moveOfHint(hint)]) };
  }
  expect(of.queens.slice(0, 2)).toEqual([0, 63]);
});

test('a hint keeps to the last one’s solution where there is no time to find it again', () => {
  // Even steps on 7 × 7 blocks, each block with a start of its own: no single step fits them all.
  const columns = range(49).map(
    (row) => 7 * ((2 * Math.floor(row / 7) + (row % 7) ** 2) % 7) + ((2 * row) % 7),
  );
  const solution = squaresIn(columns);
  expect(isSafe(torus(49), solution)).toBe(true);
  const of = torus(49, { queens: solution.slice(0, 5) });
  const after = (earlier) => finish(findHint(of, () => () => true, null, earlier));
  expect(after(undefined).kind).toBe('remove');
  expect(after(solution)).toMatchObject({ kind: 'place', solution });
  expect(after(range(49)).kind).toBe('remove');
});

test.each(LEVELS)('a generated %s puzzle has one solution', (level) => {
  const of = boardOf(finish(generate({ rule: 'torus', size: 11, level }, 1)));
  expect([of.rule, allSolutions(of).length]).toEqual(['torus', 1]);
});

test('puzzles are not offered at an impossible size', () => {
  const wish = { rule: 'torus', size: 12, level: 'easy' };
  expect(recipeProblem(wish)).toMatchObject({ kind: 'size-not-offered' });
  expect([11, 13]).toContain(nearestRecipe(wish).size);
});

test('the rule is in titles and share codes, and formats that cannot hold it refuse', () => {
  expect(en.titles.game(labelOf(newGame(torus(7), 0)))).toBe('Seven queens on a torus');
  const of = torus(7, { givens: [2] });
  expect(readShareCode(writeBoard(of, 'code').value.text).value).toEqual(of);
  for (const format of without(FORMATS, ['code', 'json', 'svg']))
    expect(writeBoard(of, format).problem).toEqual({ kind: 'loses-rule', rule: 'torus' });
});
