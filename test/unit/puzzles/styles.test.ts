import { expect, test } from 'vitest';
import { adjacentSquares, splitRegions } from '@shared/board/regions';
import { countSteps } from '@shared/hints/walkthrough';
import { generate } from '@shared/puzzles/generate/generate';
import { nearestRecipe, recipeProblem } from '@shared/puzzles/generate/recipe';
import { STYLE_CHOICES } from '@shared/puzzles/generate/styles';
import { climb, laddersOf } from '@shared/puzzles/ladder';
import { LEVELS } from '@shared/puzzles/levels';
import { finish, neverExpires } from '@shared/solvers/work';
import { range } from '@shared/util/lists';
import { problems } from '@shared/words/en/problems';
import { allSolutions } from '../../support/oracle';

const make = (size, level, style, more = {}, seed = 1) =>
  finish(generate({ rule: 'regions', size, level, style, ...more }, seed));

/** Each wall, as the two squares that it parts. */
const wallsOf = ({ size, regions }) =>
  range(size * size).flatMap((square) =>
    adjacentSquares(size, square)
      .filter((other) => regions[other] !== regions[square])
      .map((other) => [square, other]),
  );

test('puzzles of every style and number of queens are sound and true to level', () => {
  for (const [size, level, style, stars] of [
    [7, 'medium', 'symmetric', 1],
    [8, 'medium', 'frames', 1],
    [8, 'easy', 'spiral', 1],
    [8, 'hard', 'islands', 1],
    [9, 'medium', 'picture', 1],
    [7, 'expert', 'patchwork', 1],
    [8, 'expert', 'symmetric', 2],
    [9, 'hard', undefined, 2],
    [10, 'easy', 'any', 2],
    [13, 'medium', 'any', 3],
  ]) {
    const puzzle = make(size, level, style, { stars });
    const ladders = laddersOf(puzzle).dealing;
    expect(LEVELS.find((cap) => finish(climb(puzzle, ladders[cap])).knowledge.isSolved)).toBe(level);
    expect([puzzle.stars ?? 1, puzzle.blocked, splitRegions(size, puzzle.regions)]).toEqual([stars, [], []]);
    if (stars === 1) expect(allSolutions(puzzle)).toHaveLength(1);
  }
});

test.each(range(4))('seed %i: a symmetric map keeps every wall, and islands touch only the sea', (seed) => {
  const symmetric = make(7, 'easy', 'symmetric', {}, seed);
  const folded = (square) => (square % 7) * 7 + Math.floor(square / 7);
  const keepsWalls = (move) =>
    wallsOf(symmetric).every(([a, b]) => symmetric.regions[move(a)] !== symmetric.regions[move(b)]);
  expect([(square) => 48 - square, folded, (square) => 48 - folded(square)].some(keepsWalls)).toBe(true);

  const islands = make(7, 'medium', 'islands', {}, seed);
  const isSea = (region) =>
    wallsOf(islands).every((wall) => wall.some((side) => islands.regions[side] === region));
  expect(range(7).some(isSea)).toBe(true);
});

test.each([
  [10, { rule: 'classic' }],
  [7, {}],
  [9, { stars: 2 }],
])('the walk through a dealt expert puzzle has one to four what-ifs: %i %o', (size, kind) => {
  for (const seed of range(3)) {
    const steps = finish(countSteps(make(size, 'expert', 'any', kind, seed), () => neverExpires));
    expect([1, 2, 3, 4]).toContain(steps['what-if']);
  }
});

test.each([
  [{ rule: 'classic', stars: 2 }, 'classic puzzles come with 1.'],
  [{ stars: 4 }, 'come with 1, 2 and 3.'],
  [{ stars: 3 }, 'sizes 12 to 15.'],
  [{ stars: 3, size: 14, level: 'easy' }, 'come as medium and hard.'],
  [{ stars: 2, style: 'spiral' }, 'come as any, symmetric and patchwork.'],
  [{ rule: 'classic', style: 'symmetric' }, 'come as any.'],
])('%o is refused, with what there is', (change, offer) => {
  expect(problems(recipeProblem({ rule: 'regions', size: 9, level: 'hard', ...change }))).toContain(offer);
});

test('the nearest recipe is always on offer, and is the wish if that is', () => {
  const wishes = ['classic', 'regions'].flatMap((rule) =>
    [1, 2, 3, 4].flatMap((stars) =>
      [4, 7, 12, 64].flatMap((size) =>
        LEVELS.flatMap((level) => STYLE_CHOICES.map((style) => ({ rule, stars, size, level, style }))),
      ),
    ),
  );
  const offered = wishes.filter((wish) => !recipeProblem(wish));
  expect(offered.map(nearestRecipe)).toEqual(offered);
  expect(wishes.map(nearestRecipe).filter(recipeProblem)).toEqual([]);
});
