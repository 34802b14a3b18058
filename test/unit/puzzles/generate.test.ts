import { describe, expect, test } from 'vitest';
import { RULE_NAMES } from '@shared/board/puzzle';
import { splitRegions } from '@shared/board/regions';
import { range } from '@shared/util/lists';
import { dailyPuzzle, dateOfDay, dayNumber, streaks, weekdayOf } from '@shared/puzzles/daily';
import { generate } from '@shared/puzzles/generate/generate';
import { offeredLevels, offeredSizes, recipeProblem } from '@shared/puzzles/generate/recipe';
import { grade } from '@shared/puzzles/grade';
import { climb, laddersOf } from '@shared/puzzles/ladder';
import { LEVELS } from '@shared/puzzles/levels';
import { finish } from '@shared/solvers/work';
import { allSolutions, board } from '../../support/oracle';

// Every level at a rule's smallest size, and the levels in turn at the others.
const offered = RULE_NAMES.flatMap((rule) =>
  offeredSizes({ rule }).flatMap((size, at) =>
    offeredLevels({ rule, size })
      .filter((_, rung) => at === 0 || rung === (at + 1) % LEVELS.length)
      .map((level) => ({ rule, size, level })),
  ),
);

test.each(offered)('$rule $size $level needs that rung and no higher', (recipe) => {
  const { rule, size, level } = recipe;
  const puzzle = finish(generate({ ...recipe, style: rule === 'regions' ? 'patchwork' : 'any' }, 5));
  expect(LEVELS.find((cap) => finish(climb(puzzle, laddersOf(puzzle).dealing[cap])).knowledge.isSolved)).toBe(
    level,
  );
  if (size <= 9) expect(allSolutions(puzzle)).toHaveLength(1);
  if (rule !== 'regions') {
    expect(Math.min(puzzle.givens.length, puzzle.blocked.length)).toBeGreaterThan(0);
    expect(puzzle.givens.length + puzzle.blocked.length).toBeLessThanOrEqual(size);
  } else {
    const sizes = range(size).map((region) => puzzle.regions.filter((each) => each === region).length);
    expect(splitRegions(size, puzzle.regions)).toEqual([]);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(level === 'easy' ? 1 : 2);
    expect(Math.max(...sizes) / size ** 2).toBeLessThanOrEqual(0.4);
  }
});

test('without a style, a seed deals what the window deals', () => {
  for (const rule of ['classic', 'regions']) {
    const recipe = { rule, size: 7, level: 'medium' };
    expect(finish(generate(recipe, 3))).toEqual(finish(generate({ ...recipe, style: 'any', stars: 1 }, 3)));
  }
});

test('generation is bounded, and other sizes are not offered', () => {
  expect(finish(generate(offered[0], 1, () => true))).toBeNull();
  expect(recipeProblem({ rule: 'regions', size: 13, level: 'easy' })).toMatchObject({
    kind: 'size-not-offered',
    offered: [5, 6, 7, 8, 9, 10, 11, 12],
  });
  const torus = { rule: 'torus', size: 12, level: 'easy' };
  expect(recipeProblem(torus)).toMatchObject({ kind: 'size-not-offered', offered: [11, 13] });
  expect(recipeProblem({ rule: 'amazons', size: 10, level: 'hard' }).kind).toBe('level-not-offered');
});

test('a grade has a level only with exactly one solution', () => {
  expect(finish(grade(board(3)))).toMatchObject({ solutions: 0, level: null });
  expect(finish(grade(board(8)))).toMatchObject({ solutions: 2, level: null });
  expect(finish(grade(board(4, { givens: [1] })))).toMatchObject({
    solutions: 1,
    level: 'easy',
    techniques: ['last-square'],
  });
});

describe('the daily puzzle', () => {
  const puzzleFor = ({ recipe, seed }) => finish(generate(recipe, seed));
  const weekFrom = (first) => range(7).map((day) => dailyPuzzle(dateOfDay(dayNumber(first) + day)));

  test('depends on its date alone, and has two queens on Saturday', () => {
    const week = weekFrom('2026-12-28');
    expect(week.map(({ seed }) => seed).slice(3, 5)).toEqual([20261231, 20270101]);
    expect(week[5].recipe.stars).toBe(2);
    expect(weekFrom('2019-01-07').map(({ recipe }) => recipe)).toEqual(week.map(({ recipe }) => recipe));
    expect(week.slice(0, 3).map(puzzleFor)).toEqual(week.slice(0, 3).map(puzzleFor));
  });

  test('knows its weekdays', () => {
    expect(['1969-12-29', '2026-12-25', '2028-02-29'].map(weekdayOf)).toEqual([0, 4, 1]);
  });

  test.each([
    ['across a change of the clocks', ['2027-03-27', '2027-03-28', '2027-03-29'], '2027-03-29', 3, 3],
    ['while today is still open', ['2026-12-31', '2027-01-01'], '2027-01-02', 2, 2],
    ['after a missed day', ['2027-01-01', '2027-01-02'], '2027-01-04', 0, 2],
    ['after flying back into yesterday', ['2027-01-01', '2027-01-02', '2027-01-03'], '2027-01-02', 3, 3],
    ['with nothing solved', [], '2027-01-02', 0, 0],
  ])('has the right streak %s', (_, solved, today, current, longest) => {
    expect(streaks(new Set(solved), today)).toEqual({ current, longest });
  });
});
