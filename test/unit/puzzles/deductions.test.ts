import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bitIndices, countBits } from '@shared/util/bits';
import { range } from '@shared/util/lists';
import { applyDeduction, placesQueen } from '@shared/solvers/deduce/deduction';
import { generate } from '@shared/puzzles/generate/generate';
import { Knowledge } from '@shared/solvers/deduce/knowledge';
import { easiestDeduction, laddersOf } from '@shared/puzzles/ladder';
import { counting } from '@shared/solvers/deduce/techniques/counting';
import { finish } from '@shared/solvers/work';
import { allSolutions, anyBoard, squaresIn } from '../../support/oracle';

const puzzles = anyBoard({ min: 4, max: 7, queens: 0, blocked: 22 });

test('no deduction ever removes a solution', () => {
  const seen = new Set();
  fc.assert(
    fc.property(puzzles, (puzzle) => {
      const solutions = allSolutions(puzzle).map(squaresIn);
      const knowledge = Knowledge.of(puzzle);
      for (
        let next;
        solutions.length > 0 &&
        (next = finish(easiestDeduction(knowledge, laddersOf(knowledge.shape).teaching)));
        applyDeduction(knowledge, next)
      ) {
        // Every technique that applies is judged, not only the easiest.
        for (const deduction of [
          next,
          ...laddersOf(puzzle).grading.deducers.map((deduce) => deduce(knowledge)),
          finish(laddersOf(puzzle).grading.whatIf(knowledge)),
        ].filter(Boolean)) {
          seen.add(deduction.technique);
          expect(deduction.squares).not.toEqual([]);
          for (const square of deduction.squares)
            expect(solutions.map((each) => each.includes(square))).not.toContain(!placesQueen(deduction));
        }
      }
    }),
    { numRuns: 400 },
  );
  expect([...seen].sort()).toEqual(['common-attack', 'confinement', 'counting', 'last-square', 'what-if']);
});

test('counting by matching finds a claim exactly when trying every set does', () => {
  fc.assert(
    fc.property(puzzles, (puzzle) => {
      fc.pre(allSolutions(puzzle).length > 0);
      const knowledge = Knowledge.of(puzzle);
      const { size, unitKindCount: kinds } = knowledge;
      const hasClaim = (guests, hosts) => {
        const spans = range(size).map((index) => knowledge.span(guests * size + index, hosts));
        return range(2 ** size).some((set) => {
          const within = bitIndices(set).reduce((all, guest) => all | spans[guest], 0);
          const isClaim =
            bitIndices(set).every((guest) => spans[guest]) && countBits(within) === countBits(set);
          return isClaim && spans.some((span, guest) => !(set & (1 << guest)) && span & within);
        });
      };
      const expected = range(kinds).some((guests) =>
        range(kinds).some((hosts) => guests !== hosts && hasClaim(guests, hosts)),
      );
      expect(counting.findOne(knowledge) !== null).toBe(expected);
    }),
  );
});

test.each(['classic', 'regions'])('a shortened what-if chain still ends in its dead end: %s', (rule) => {
  let chains = 0;
  for (const seed of range(12)) {
    const knowledge = Knowledge.of(finish(generate({ rule, size: 8, level: 'expert' }, seed)));
    for (
      let next;
      (next = finish(easiestDeduction(knowledge, laddersOf(knowledge.shape).teaching)));
      applyDeduction(knowledge, next)
    ) {
      if (!next.chain) continue;
      const trial = knowledge.copy();
      trial.place(next.squares[0]);
      for (const step of next.chain) {
        if (placesQueen(step)) expect(trial.freeIn(step.units[0])).toEqual(step.squares);
        applyDeduction(trial, step);
      }
      expect([trial.freeCount(next.units[0]), trial.needs[next.units[0]]]).toEqual([0, 1]);
      chains++;
    }
  }
  expect(chains).toBeGreaterThanOrEqual(12);
});
