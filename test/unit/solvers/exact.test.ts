import fc from 'fast-check';
import { expect, test } from 'vitest';
import { narrowed } from '@shared/board/puzzle';
import { columnsOf } from '@shared/board/square';
import { range } from '@shared/util/lists';
import { seededRandom, shuffled } from '@shared/util/random';
import { solutionsByStepper } from '@shared/solvers/textbook/solutions';
import { twoSolutions } from '@shared/solvers/complete/another';
import { Candidates } from '@shared/solvers/complete/candidates';
import { complete } from '@shared/solvers/complete/complete';
import { solutionsAroundOne, solutionsOf } from '@shared/solvers/complete/enumerate';
import { fractional } from '@shared/solvers/complete/fractional';
import { beyondGap } from '@shared/solvers/complete/gap';
import { DEAD_END, Search } from '@shared/solvers/complete/search';
import { Spread } from '@shared/solvers/complete/spread';
import { tightestFirst } from '@shared/solvers/complete/strategies';
import { walkOf } from '@shared/solvers/complete/walk';
import { isExact, STEPPERS } from '@shared/solvers/methods';
import { finish, neverExpires } from '@shared/solvers/work';
import { allSolutions, anyBoard, board, firstFit, squaresIn } from '../../support/oracle';

const asPuzzle = (each) => narrowed(each, each.queens);
const sorted = (solutions) => [...solutions].filter(Boolean).sort();

test('every exact method meets the same solutions, each once', () => {
  fc.assert(
    fc.property(anyBoard({ max: 6, queens: 1, blocked: 5 }), (each) => {
      const expected = allSolutions(each);
      for (const method of STEPPERS.filter(isExact))
        expect(sorted(solutionsByStepper(asPuzzle(each), method))).toEqual(expected);
      expect(sorted(solutionsOf(asPuzzle(each), 'any'))).toEqual(expected);
      expect(sorted(solutionsAroundOne(asPuzzle(each)))).toEqual(expected);
      expect([...solutionsOf(asPuzzle(each), 'ascending')].filter(Boolean)).toEqual(expected);
    }),
  );
});

test('completion says solved or impossible, and is right', () => {
  fc.assert(
    fc.property(anyBoard({ queens: 2 }), fc.nat(), (each, seed) => {
      const expected = allSolutions(each);
      const found = finish(complete(asPuzzle(each), { seed }));
      if (expected.length > 0) expect(expected.map(squaresIn)).toContainEqual(found.solution);
      else expect(found.status).toBe('impossible');
      expect(finish(twoSolutions(asPuzzle(each), neverExpires))).toHaveLength(Math.min(2, expected.length));
    }),
  );
});

function solutionsMet(search, limit = Infinity) {
  const met = [];
  for (let state; met.length < limit && (state = search.run(50)) !== 'exhausted';)
    if (state === 'solution') met.push(search.solution());
  return met;
}

// Narrow lanes and wide ones, each up to its last bit, and more units than fit one word.
test.each([
  [15, 15, 15],
  [16, 16, 16],
  [31, 10, 31],
  [40, 6.4, 0],
])('the walk in lanes meets what the plain search meets on size %i', (size, freePerRow, freeInFirstRow) => {
  const totals = range(4).map((seed) => {
    const blocked = shuffled(range(size * size), seededRandom(seed)).slice(Math.round(size * freePerRow));
    const puzzle = board(size, { blocked: blocked.filter((square) => square >= freeInFirstRow) });
    const plain = new Candidates(puzzle);
    const expected = solutionsMet(new Search(plain, tightestFirst(plain)), 20);
    expect(solutionsMet(walkOf(new Candidates(puzzle), 'any'), 20)).toEqual(expected);
    return expected.length;
  });
  if (freeInFirstRow > 0) expect(Math.max(...totals)).toBeGreaterThan(0);
});

test('the fractional bound cuts off no solution that meets its quota', () => {
  const marks = fc.array(fc.nat(1), { minLength: 64, maxLength: 64 });
  fc.assert(
    fc.property(anyBoard({ min: 5, max: 8, givens: 0, queens: 1, blocked: 20 }), marks, (each, isMarked) => {
      const found = range(each.size + 1).flatMap((queens) => {
        const candidates = new Candidates(asPuzzle(each));
        const spread = new Spread(candidates, { isMarked, queens });
        const choose = tightestFirst(candidates);
        const search = new Search(candidates, () => {
          if (choose() === DEAD_END || !spread.load()) return DEAD_END;
          const slack = spread.improve(0.99);
          if (slack < 0) return DEAD_END;
          spread.excludeCostlierThan(slack);
          return choose();
        });
        const marked = (solution) => solution.filter((queen) => isMarked[candidates.squares.indexOf(queen)]);
        return solutionsMet(search).filter((solution) => marked(solution).length === queens);
      });
      expect(found.map((queens) => columnsOf(each.size, queens)).sort()).toEqual(allSolutions(each));
    }),
  );
});

test('a search by cases agrees with the walk alone, on crowded openings and their mirror images', () => {
  const verdicts = range(16).flatMap((index) =>
    [false, true].map((isMirrored) => {
      const size = 19 + (index >> 1);
      const { queens } = firstFit(size, Math.floor(size / 3) + (index & 1));
      const givens = queens.map((queen) => (isMirrored ? queen + size - 1 - 2 * (queen % size) : queen));
      const [cases, plain] = range(2).map(() => new Candidates(board(size, { givens })));
      expect(beyondGap(cases)).not.toBeNull();
      const verdict = walkOf(plain, 'any').run(Infinity);
      expect(fractional(cases).run(Infinity)).toBe(verdict);
      return verdict;
    }),
  );
  expect(new Set(verdicts).size).toBe(2);
});

test.each([
  [60, 26, 'impossible'],
  [60, 22, 'impossible'],
  [60, 16, 'solved'],
  // Fractions of queens fit here, but only with 11½ beyond the gap.
  [40, 14, 'impossible'],
  [60, 20, 'solved'],
])('a crowded opening on size %i with %i queens is %s within a few rounds', (size, queens, status) => {
  expect(finish(complete(asPuzzle(firstFit(size, queens)), { rounds: 16 })).status).toBe(status);
});

test('solves every empty board from 4 to 64', () => {
  for (const size of range(65).slice(4)) expect(finish(complete(board(size))).status).toBe('solved');
});

test('a spent budget is undecided, never impossible', () => {
  expect(finish(complete(asPuzzle(firstFit(40, 15)), { expired: () => true })).status).toBe('undecided');
});
