import fc from 'fast-check';
import { expect, test } from 'vitest';
import { neighbourCount } from '@shared/board/attacks';
import { narrowed } from '@shared/board/puzzle';
import { hasRegions, RULE_NAMES } from '@shared/board/rules';
import { constraintsOf } from '@shared/hints/constraints';
import { findHint } from '@shared/hints/find-hint';
import { LONGEST_PROOF, shortestProof } from '@shared/hints/proof/shortest-proof';
import { proofSteps } from '@shared/hints/proof/steps';
import { budgetOf, finish } from '@shared/solvers/work';
import { range, sum, without } from '@shared/util/lists';
import { hints } from '@shared/words/en/hints';
import { allSolutions, board, clash, firstFit } from '../../support/oracle';

const RULES = RULE_NAMES.filter((rule) => !hasRegions({ rule }));
const proofOf = (of, expired = () => false) => finish(shortestProof(narrowed(of, of.queens), expired));

// The checker, which knows only the oracle's rules.
const isIn =
  ({ size }, unit) =>
  (square) =>
    (unit < size ? Math.floor(square / size) : size + (square % size)) === unit;
const freeOn = (of, queens) =>
  without(range(of.size ** 2), of.blocked).filter((square) =>
    queens.every((queen) => !clash(of, queen, square)),
  );
const openLines = (of, queens) => range(2 * of.size).filter((unit) => !queens.some(isIn(of, unit)));

/** Checks a proof, and gives its length. */
function checked(of, queens, { unit, cases }) {
  expect(openLines(of, queens)).toContain(unit);
  expect(cases.map(({ square }) => square)).toEqual(freeOn(of, queens).filter(isIn(of, unit)));
  return sum(cases.map((each) => 1 + checked(of, [...queens, each.square], each)));
}

/** By trying every line at every step. Infinite if there is a solution. */
function leastLength(of, queens, known = new Map()) {
  const key = queens.toSorted().join();
  if (known.has(key)) return known.get(key);
  const free = freeOn(of, queens);
  const lines = openLines(of, queens).map((unit) => free.filter(isIn(of, unit)));
  const lengthBy = (line) => sum(line.map((square) => 1 + leastLength(of, [...queens, square], known)));
  const least = lines.some((line) => line.length === 0) ? 0 : Math.min(...lines.map(lengthBy));
  known.set(key, least);
  return least;
}

/** Boards under each rule, with a few blocked squares, and queens that do not clash. */
const positions = ({ min, max, queens }) =>
  fc
    .record({
      rule: fc.constantFrom(...RULES),
      size: fc.integer({ min, max }),
      blocks: fc.array(fc.nat(), { maxLength: 3 }),
      picks: fc.array(fc.nat(), { minLength: queens, maxLength: queens + 1 }),
    })
    .map(({ rule, size, blocks, picks }) => {
      const of = board(size, { rule, blocked: [...new Set(blocks.map((each) => each % size ** 2))] });
      for (const pick of picks) {
        const free = freeOn(of, of.queens);
        if (free.length > 0) of.queens.push(free[pick % free.length]);
      }
      return of;
    });

test('a dead end gets the shortest proof there is, and a position that can be finished gets none', () => {
  const lengths = new Set();
  fc.assert(
    fc.property(positions({ min: 5, max: 8, queens: 1 }), (each) => {
      const proof = proofOf(each);
      const length = proof ? checked(each, each.queens, proof) : Infinity;
      lengths.add(length);
      expect(length).toBe(leastLength(each, each.queens));
    }),
    { numRuns: 80 },
  );
  expect(lengths.size).toBeGreaterThan(6);
});

test.each([2, 3])('the empty board of size %i has a proof', (size) => {
  expect(checked(board(size), [], proofOf(board(size)))).toBe(leastLength(board(size), []));
});

test('whenever the time runs out, what is given is a proof, and more time never gives a longer one', () => {
  const of = board(10, { queens: [0, 12, 24] });
  const lengths = [0, 10, 100, 1_000, Infinity].map((ticks) => {
    const proof = proofOf(of, () => ticks-- <= 0);
    return proof ? checked(of, of.queens, proof) : Infinity;
  });
  expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
  expect([lengths[0], lengths.at(-1) <= LONGEST_PROOF]).toEqual([Infinity, true]);
});

test('there is no proof where queens clash, or where it would be too long to show', () => {
  expect(proofOf(board(8, { queens: [0, 9] }))).toBeNull();
  expect(proofOf(firstFit(40, 15))).toBeNull();
});

test('each step of a proof says what is so on the board that it draws', () => {
  fc.assert(
    fc.property(positions({ min: 6, max: 8, queens: 1 }), (each) => {
      const proof = proofOf(each);
      for (const { fact, supposed, unit, free, failed } of proof
        ? proofSteps(proof, { kind: 'dead-end' })
        : []) {
        const queens = [...each.queens, ...supposed];
        expect(free).toEqual(freeOn(each, queens).filter(isIn(each, unit)));
        expect(fact.units).toEqual([unit]);
        if (fact.kind === 'leaves') expect([fact.queen, fact.free]).toEqual([supposed.at(-1), free]);
        if (fact.kind === 'back') expect(fact.free).toEqual(without(free, failed));
        for (const square of failed)
          expect(allSolutions({ ...each, queens: [...queens, square] })).toEqual([]);
      }
    }),
    { numRuns: 15 },
  );
});

test('the proof for d4 and f3, in words', () => {
  const steps = proofSteps(proofOf(board(8, { queens: [27, 21] })), { kind: 'dead-end' });
  expect(steps.map(({ fact }) => hints.proofs.step(fact, { size: 8 }))).toMatchInlineSnapshot(`
    [
      "Row 2 needs a queen, and has three free squares: a2, c2 and h2.",
      "A queen on a2 leaves row 6 with two free squares: g6 and h6.",
      "A queen on g6 leaves column h with no free square.",
      "A queen on h6 instead leaves column g with no free square.",
      "So a2 fails, and row 2 has c2 and h2 left to try.",
      "A queen on c2 instead leaves row 1 with only e1.",
      "A queen on e1 leaves row 7 with no free square.",
      "So c2 fails, and row 2 has h2 left to try.",
      "A queen on h2 instead leaves column b with two free squares: b1 and b5.",
      "A queen on b1 leaves column c with only c8.",
      "A queen on c8 leaves row 6 with no free square.",
      "So b1 fails, and column b has b5 left to try.",
      "A queen on b5 instead leaves column a with no free square.",
      "So there is nowhere for the queen of row 2, and your queens cannot all stay.",
    ]
  `);
});

test('the counts are those of the free squares, under every rule', () => {
  fc.assert(
    fc.property(positions({ min: 1, max: 10, queens: 0 }), (each) => {
      const free = freeOn(each, each.queens);
      const { lines, takes } = constraintsOf(narrowed(each, each.queens));
      const counts = openLines(each, each.queens).map((unit) => [unit, free.filter(isIn(each, unit)).length]);
      const fewest = Math.min(...counts.map(([, count]) => count));
      expect(lines).toEqual(
        counts.map(([unit, count]) => ({ unit, free: count, isTightest: count === fewest })),
      );
      expect([...takes]).toEqual(
        free.map((a) => [a, free.filter((b) => a !== b && clash(each, a, b)).length]),
      );
    }),
  );
});

test('a hint passes over just the squares that rank higher, and each of them leads nowhere', () => {
  let passed = 0;
  fc.assert(
    fc.property(positions({ min: 6, max: 8, queens: 0 }), (each) => {
      const hint = finish(
        findHint(
          each,
          budgetOf(1, () => 0),
          null,
        ),
      );
      if (hint.kind !== 'place') return;
      const free = freeOn(each, each.queens);
      const roomIn = (unit) => free.filter(isIn(each, unit)).length;
      const room = (square) =>
        Math.min(roomIn(Math.floor(square / each.size)), roomIn(each.size + (square % each.size)));
      const ranked = free.toSorted(
        (a, b) => room(a) - room(b) || neighbourCount(each, b) - neighbourCount(each, a),
      );
      expect([...hint.passedOver, ...hint.squares]).toEqual(ranked.slice(0, hint.passedOver.length + 1));
      for (const square of hint.passedOver)
        expect(allSolutions({ ...each, queens: [...each.queens, square] })).toEqual([]);
      passed += hint.passedOver.length;
    }),
    { numRuns: 60 },
  );
  expect(passed).toBeGreaterThan(0);
});
