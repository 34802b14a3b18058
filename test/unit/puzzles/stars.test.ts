import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSolved } from '@shared/board/conflicts';
import { boardOf } from '@shared/board/puzzle';
import { squaresOf } from '@shared/board/square';
import { applyMoves } from '@shared/game/move';
import { autoSolve } from '@shared/hints/auto-solve';
import { explain } from '@shared/hints/explain';
import { findHint } from '@shared/hints/find-hint';
import { moveOfHint, namedRegions } from '@shared/hints/hint';
import { grade } from '@shared/puzzles/grade';
import { complete } from '@shared/solvers/complete/complete';
import { solutionsOf } from '@shared/solvers/complete/enumerate';
import { countAnyBoard } from '@shared/solvers/count/any-board';
import { applyDeduction, isDeadEnd } from '@shared/solvers/deduce/deduction';
import { Knowledge } from '@shared/solvers/deduce/knowledge';
import { afterGuess, plainTechniques } from '@shared/solvers/deduce/techniques';
import { fillings } from '@shared/solvers/deduce/techniques/fillings';
import { essentialSteps, refute } from '@shared/solvers/deduce/what-if';
import { finish, neverExpires } from '@shared/solvers/work';
import { ascending, range, sum, without } from '@shared/util/lists';
import { seededRandom, shuffled } from '@shared/util/random';
import { hints } from '@shared/words/en/hints';
import { checkClaims } from '../../support/claims';
import { allStarSolutions, canJoin, plantedBoard, rowRegions } from '../../support/stars';

const forever = () => neverExpires;
const squares = (most) => fc.uniqueArray(fc.nat(80), { maxLength: most });
const boards = fc
  .record({ seed: fc.nat(), givens: squares(1), blocked: squares(4) })
  .map(({ seed, ...clues }) => ({ ...plantedBoard(9, 2, seed).puzzle, ...clues }));

/** Every deduction that applies on the way to a planted solution. Where none does, a square outside it is crossed. */
function* deductionsOn({ puzzle, solution }, seed) {
  const knowledge = Knowledge.of(puzzle);
  const random = seededRandom(seed);
  const crosses = [];
  while (!knowledge.isSolved) {
    const found = plainTechniques(puzzle).flatMap(({ deduce, widen }) => {
      const step = deduce(knowledge);
      return step ? (widen?.(knowledge, step) ?? step) : [];
    });
    const [wrong] = shuffled(without(knowledge.freeSquares(), solution), random);
    const whatIf =
      wrong !== undefined && !found[0]?.places && refute(knowledge, wrong, afterGuess(puzzle, 'slow'), 8);
    if (whatIf) found.push({ ...whatIf, chain: essentialSteps(knowledge, whatIf) });
    for (const deduction of found) yield { deduction, knowledge, crosses };
    const step = found[0] ?? { squares: [wrong] };
    if (!step.places) crosses.push(...step.squares);
    applyDeduction(knowledge, step);
  }
}

/** The regions whose colour the catalogue asks for while it words a hint. */
function regionsInWords({ reason, look, chain = [], parts = [] }, size) {
  const asked = new Set();
  const naming = { size, colours: new Proxy([], { get: (_, region) => void asked.add(Number(region)) }) };
  hints.look(look, naming);
  hints.reason([reason, ...[...chain, ...parts].map((link) => link.reason)].flat(), naming);
  return asked;
}

test('the plain rules give the known number of boards with two to a line', () => {
  expect(allStarSolutions(rowRegions(9, 2))).toHaveLength(664);
});

test('no deduction ever removes a solution', () => {
  const seen = new Set();
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const planted = plantedBoard(9, 2, seed);
      const all = allStarSolutions(planted.puzzle);
      for (const { deduction, knowledge, crosses } of deductionsOn(planted, seed)) {
        const { technique, squares: named, places = false } = deduction;
        const open = all.filter(
          (each) =>
            without(knowledge.queens, each).length === 0 && !crosses.some((cross) => each.includes(cross)),
        );
        const isSound = open.every((each) => named.every((square) => each.includes(square) === places));
        expect(open.length > 0 && isSound && !isDeadEnd(deduction), technique).toBe(true);
        seen.add(technique);
      }
    }),
    { numRuns: 25 },
  );
  expect([...seen].sort().join()).toBe(
    'blocks,crowding,fillings,last-square,narrow-band,squeeze,what-if,wide-band',
  );
});

test.each([
  [10, 2, 12],
  [13, 3, 3],
])('on %i squares a side with %i to a unit, every fact of every reason is true', (size, stars, numRuns) => {
  const kindsOfClaim = new Set();
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const planted = plantedBoard(size, stars, seed);
      for (const { deduction, knowledge, crosses } of deductionsOn(planted, seed)) {
        const hint = explain(knowledge, deduction);
        const { reason, squares: named, figure, chain, kind } = hint;
        expect(named.every((square) => planted.solution.includes(square) === (kind === 'place'))).toBe(true);
        expect(new Set(namedRegions(hint, size))).toEqual(regionsInWords(hint, size));
        const [queens, crossed] = [[...knowledge.queens], [...crosses]];
        const parts = hint.parts?.map((part) => ({ ...part, reason: [reason[0], ...part.reason] }));
        if (parts) expect(parts.flatMap((part) => part.crosses).sort(ascending)).toEqual(named);
        for (const link of chain ?? parts ?? [{ reason, queens: named, crosses: [], figure }]) {
          const step = { ...link, squares: [...link.queens, ...link.crosses], isWhole: !chain };
          const check = () => checkClaims(planted.puzzle, queens, crossed, step);
          if (link !== chain?.[0]) expect(check, hints.reason(link.reason, { size })).not.toThrow();
          for (const fact of link.reason) kindsOfClaim.add(fact.kind);
          queens.push(...link.queens);
          crossed.push(...link.crosses);
        }
      }
    }),
    { numRuns, endOnFailure: true },
  );
  expect(kindsOfClaim.size).toBeGreaterThan(22);
});

test('a unit that cannot be filled is said to have no way, and no queen is offered', () => {
  const puzzle = { ...rowRegions(9, 2), blocked: [2, 3, 4, 5, 6, 7, 8] };
  const knowledge = Knowledge.of(puzzle);
  const { reason, figure } = explain(knowledge, fillings.findAll(knowledge).next().value);
  checkClaims(puzzle, [], puzzle.blocked, { reason, squares: [], figure });
  expect(hints.reason(reason, puzzle)).toBe(
    'Region A needs two queens, and there is no way to fit that many in.',
  );
});

test('listing, counting in parts and grading agree with the plain rules', () => {
  fc.assert(
    fc.property(boards, (puzzle) => {
      const expected = allStarSolutions(puzzle);
      const listed = [...solutionsOf(puzzle, 'ascending')].filter(Boolean);
      expect(listed.map((columns) => squaresOf(columns, 2))).toEqual(expected);
      const options = { method: 'auto', distinct: false, limit: null };
      const parts = range(2).map((index) => finish(countAnyBoard(puzzle, { index, of: 2 }, options)));
      expect(sum(parts.map((part) => part.solutions))).toBe(expected.length);
      expect(finish(grade(puzzle)).solutions).toBe(Math.min(2, expected.length));
    }),
    { numRuns: 15 },
  );
});

test('hints lead from any marks to a solution, and auto-solve keeps the most queens', () => {
  fc.assert(
    fc.property(boards, squares(4), squares(12), (puzzle, queens, crosses) => {
      const solutions = allStarSolutions(puzzle);
      const clues = [...puzzle.givens, ...puzzle.blocked];
      let board = boardOf(puzzle, {
        queens: without(queens, clues),
        crosses: without(crosses, [...clues, ...queens]),
      });
      if (solutions.length === 0) return finish(findHint(board, forever)).kind === 'impossible';
      const fewestDropped = Math.min(...solutions.map((each) => without(board.queens, each).length));
      expect(finish(autoSolve(board, 1, forever)).dropped).toHaveLength(fewestDropped);
      for (let asked = 0; !isSolved(board); asked++) {
        const hint = finish(findHint(board, forever, solutions.length === 1 ? solutions[0] : null));
        board = boardOf(board, applyMoves(board, [moveOfHint(hint)]));
        expect(solutions).toContainEqual(hint.solution.toSorted(ascending));
        expect(without(board.queens, hint.solution)).toEqual([]);
        expect(asked).toBeLessThan(81);
      }
    }),
    { numRuns: 8 },
  );
});

test('the largest boards are solved, proved impossible or left undecided, each for what it is', () => {
  const { solution } = finish(complete(rowRegions(25, 4)));
  expect(
    solution.filter((queen, at) => canJoin(rowRegions(25, 4), solution.slice(0, at), queen)),
  ).toHaveLength(100);
  expect(finish(complete(rowRegions(23, 6))).status).toBe('impossible');
  expect(finish(complete(rowRegions(25, 6), { expired: () => true })).status).toBe('undecided');
});
