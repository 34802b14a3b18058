import { expect, test } from 'vitest';
import { applyMoves } from '@shared/game/move';
import { findHint } from '@shared/hints/find-hint';
import { moveOfHint } from '@shared/hints/hint';
import { countSteps, walkThrough } from '@shared/hints/walkthrough';
import { generate } from '@shared/puzzles/generate/generate';
import { climb, laddersOf } from '@shared/puzzles/ladder';
import { budgetOf, finish } from '@shared/solvers/work';
import { board } from '../../support/oracle';

const endless = budgetOf(1, () => 0);
const expert = (rule) => board(8, finish(generate({ rule, size: 8, level: 'expert' }, 1)));

function walk(start) {
  const hints = [];
  const status = finish(
    walkThrough(
      start,
      () => endless,
      (hint) => hints.push(hint),
    ),
  );
  return { hints, status };
}

test.each([
  ['a classic puzzle', expert('classic')],
  ['a regions puzzle with a clash', { ...expert('regions'), queens: [0, 1] }],
  ['an empty board at a dead end', board(8, { queens: [27, 21] })],
])('the walk through %s is what asking for hint after hint gives', (_, start) => {
  const { hints, status } = walk(start);
  let current = start;
  for (const hint of hints) {
    expect(hint).toEqual(finish(findHint(current, endless)));
    current = { ...current, ...applyMoves(current, [moveOfHint(hint) ?? {}]) };
  }
  expect([status, hints.at(-1).kind]).toEqual(['solved', 'solved']);
});

test('a walk on a board without a solution says so', () => {
  expect(walk(board(3))).toMatchObject({ status: 'impossible', hints: [{ kind: 'impossible' }] });
});

test('the steps count the techniques of the walk, unless the time runs out', () => {
  const puzzle = expert('regions');
  const steps = finish(countSteps(puzzle, endless));
  const used = walk(puzzle).hints.flatMap(({ technique }) => technique ?? []);
  expect(
    Object.entries(steps)
      .flatMap(([name, count]) => Array(count).fill(name))
      .sort(),
  ).toEqual(used.sort());
  expect(steps['last-square']).toBe(8);
  expect(finish(countSteps(puzzle, () => () => true))).toBeNull();
});

test('a climb pauses at each square that a what-if tries', () => {
  expect([...climb(board(12), laddersOf(board(12)).grading)]).toHaveLength(144);
});
