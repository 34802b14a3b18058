import { expect, it } from 'vitest';
import { familyOf, imagesOfSolution } from '@shared/board/family';
import { emptyPuzzle } from '@shared/board/puzzle';
import { compactForm, squaresOf } from '@shared/board/square';
import { SYMMETRIES, turnedSquare } from '@shared/board/symmetry';
import { discoveryOf, familiesOf, findsOn, foundCount } from '@shared/game/album';
import { mergeGameFinishes } from '@shared/game/merge-finishes';
import { standingOf, tabulate, withFinish } from '@shared/game/statistics';
import { albumTotal, ladder } from '@shared/jobs/handlers/album';
import { finish } from '@shared/solvers/work';
import { wonFinish } from '../../support/finishes';

const PAGE = { rule: 'classic', size: 8 };
const FIRST = [3, 7, 0, 2, 5, 1, 6, 4];
const MIRRORED = FIRST.map((column) => 7 - column);
const SYMMETRIC = [2, 4, 1, 7, 0, 6, 3, 5];

const won = (id, columns, fields = {}) =>
  wonFinish(id, emptyPuzzle(columns.length), { solution: squaresOf(columns), ms: 9000, ...fields });
const recorded = (...finishes) => finishes.reduce(withFinish, []);
const album = (finishes) => familiesOf(findsOn(PAGE, finishes));

it('gives each image of a solution, and the least of them as the family of all', () => {
  const turned = SYMMETRIES.map((symmetry) =>
    compactForm(
      8,
      FIRST.map((column, row) => turnedSquare(8, row, column, symmetry)).map(([r, c]) => 8 * r + c),
    ),
  );
  expect(imagesOfSolution(FIRST)).toEqual(turned);
  for (const image of turned) expect(String(familyOf(image))).toBe(turned.map(String).sort()[0]);
});

it.each([
  [1, 1, 1],
  [3, 0, 0],
  [4, 2, 1],
  [5, 10, 2],
  [6, 4, 1],
  [8, 92, 12],
  [9, 352, 46],
])('counts the album of size %i', (size, solutions, families) => {
  expect(finish(albumTotal({ rule: 'classic', size }))).toEqual({ solutions, families });
});

it('skips the sizes that have no solution on the ladder, and ends at the largest board', () => {
  expect(finish(ladder({ rule: 'classic', from: 1, steps: 3 }))).toEqual([1, 4, 5]);
  expect(finish(ladder({ rule: 'torus', from: 4, steps: 5 }))).toEqual([5, 7, 11, 13, 17]);
  expect(finish(ladder({ rule: 'amazons', from: 4, steps: 2 }))).toEqual([10, 11]);
  expect(finish(ladder({ rule: 'classic', from: 65, steps: 1 }))).toEqual([]);
});

it('tells a new family from a turn and from a repeat', () => {
  const finishes = recorded(won('a', FIRST), won('b', MIRRORED), won('c', FIRST), won('d', SYMMETRIC));
  const families = album(finishes);
  expect(families.map((family) => [foundCount(family), family.length])).toEqual([
    [2, 8],
    [1, 4],
  ]);
  const discoveries = finishes.map(({ gameId, solution }) => discoveryOf(families, gameId, solution));
  expect(discoveries.map(({ kind }) => kind)).toEqual(['new-family', 'turn', 'repeat', 'new-family']);
  expect(imagesOfSolution(FIRST)[discoveries[1].member.symmetry]).toEqual(MIRRORED);
});

it('keeps a page and a best time for each rule', () => {
  const columns = [0, 2, 4, 1, 3];
  const torus = wonFinish('b', emptyPuzzle(5, 'torus'), { solution: squaresOf(columns) });
  const finishes = recorded(won('a', columns), torus);
  expect(findsOn({ rule: 'torus', size: 5 }, finishes)).toEqual([torus]);
  expect(standingOf(finishes, 'b')).toMatchObject({ bestBefore: null });
  expect(finish(albumTotal({ rule: 'torus', size: 7 })).solutions).toBe(28);
});

it('sets no time for a repeat', () => {
  const finishes = recorded(won('a', FIRST), won('b', FIRST, { ms: 1 }), won('c', MIRRORED, { ms: 5000 }));
  expect(standingOf(finishes, 'b')).toBeNull();
  expect(tabulate(finishes)).toMatchObject([{ counts: { none: 3 }, times: { best: 5000 } }]);
});

it('leaves out the solver’s finishes, other pages and what is no solution, and keeps a find’s help', () => {
  const finishes = recorded(
    won('a', SYMMETRIC, { help: 'solver' }),
    won('b', [1, 3, 0, 2]),
    won('c', [0, 1, 2, 3, 4, 5, 6, 7]),
    won('d', FIRST, { help: 'hints' }),
    won('e', FIRST),
  );
  expect(
    album(finishes)
      .flat()
      .flatMap(({ find }) => find?.help ?? []),
  ).toEqual(['hints']);
});

it('adds another solution of the same game, without a time', () => {
  const finishes = recorded(won('a', FIRST), won('a', SYMMETRIC), won('a', FIRST), won('a', SYMMETRIC));
  expect(finishes.map(({ isFamiliar }) => isFamiliar)).toEqual([false, true]);
  expect(album(finishes)).toHaveLength(2);
});

it('gives a finish of an older release the solution of its game, once', () => {
  const games = [won('a', FIRST), won('b', FIRST, { ms: 1 })];
  const old = [...games, won('deleted', FIRST, { ms: 9500 })].map((each) => ({
    ...each,
    solution: undefined,
  }));
  const merged = mergeGameFinishes(old, games);
  expect(merged.map(({ solution }) => !!solution)).toEqual([true, true, false]);
  expect(tabulate(merged)[0].times.best).toBe(9000);
  expect(mergeGameFinishes(merged, games)).toBe(merged);
  expect(album(mergeGameFinishes(merged, []))).toHaveLength(1);
});

it('marks a solution as helped if the solver had shown it first', () => {
  const helpOfFirst = (...finishes) => album(recorded(...finishes))[0][0].find.help;
  const solvers = won('a', FIRST, { help: 'solver' });
  expect(helpOfFirst(solvers, won('b', FIRST))).toBe('hints');
  expect(helpOfFirst(won('b', FIRST), solvers)).toBe('none');
});
