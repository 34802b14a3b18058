import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solves } from '@shared/board/conflicts';
import { narrowed, puzzleOf } from '@shared/board/puzzle';
import { applyMoves } from '@shared/game/move';
import { autoSolve } from '@shared/hints/auto-solve';
import { findHint } from '@shared/hints/find-hint';
import { moveOfHint } from '@shared/hints/hint';
import { solutionsLeft } from '@shared/hints/solutions-left';
import { CHAPTERS, chapterWithId } from '@shared/journey/chapters';
import { lessonOf } from '@shared/journey/syllabus';
import { without } from '@shared/util/lists';
import { explain } from '@shared/hints/explain';
import { en } from '@shared/words/en';
import { easiestDeduction, laddersOf } from '@shared/puzzles/ladder';
import { Knowledge } from '@shared/solvers/deduce/knowledge';
import { grade } from '@shared/puzzles/grade';
import { budgetOf, finish } from '@shared/solvers/work';
import { hints } from '@shared/words/en/hints';
import {
  allSolutions,
  anyBoard,
  board,
  firstFit,
  SOLUTIONS,
  squaresIn,
  regionsBoard,
} from '../../support/oracle';

const endless = budgetOf(1, () => 0);
const hintFor = (of, budget = endless) => finish(findHint(of, budget));
const wordsFor = (of) => hints.reason(hintFor(of).reason, of);
const lesson = (id) => lessonOf(chapterWithId(id));
const after = (of, hint) => ({ ...of, ...applyMoves(of, [moveOfHint(hint)]) });
const canFinish = (of) => allSolutions({ ...of, blocked: [...of.blocked, ...of.crosses] }).length > 0;

test('the first hint on 8×8 is d4, and the second is not the misleading f3', () => {
  expect(hintFor(board(8))).toMatchObject({ kind: 'place', squares: [27] });
  const second = hintFor(board(8, { queens: [27] }));
  expect(second.squares).not.toEqual([21]);
  expect(second.reason).toMatchObject([
    { kind: 'passed-over', squares: expect.arrayContaining([21]) },
    { kind: 'tightest', free: 5 },
    { kind: 'attacks-most', squares: second.squares, attacks: 23 },
  ]);
});

test('a hint is never wrong, and takes nothing back needlessly', () => {
  const kinds = new Set();
  fc.assert(
    fc.property(anyBoard({ max: 7, queens: 4, blocked: 4, crosses: 25 }), (each) => {
      const hint = hintFor(each);
      kinds.add(hint.kind);
      expect(hint.kind === 'impossible').toBe(allSolutions({ ...each, queens: [] }).length === 0);
      if (!moveOfHint(hint)) return;
      const next = after(each, hint);
      expect(allSolutions(next).map(squaresIn)).toContainEqual(hint.solution);
      if (hint.kind !== 'remove') expect(canFinish(next)).toBe(true);
      for (const square of hint.squares) {
        if (hint.kind === 'remove')
          expect(allSolutions({ ...next, queens: [...next.queens, square] })).toEqual([]);
        if (hint.kind === 'uncross')
          expect(canFinish({ ...next, crosses: [...next.crosses, square] })).toBe(false);
      }
    }),
    { numRuns: 600 },
  );
  expect([...kinds]).toEqual(expect.arrayContaining(['place', 'remove', 'uncross', 'impossible', 'solved']));
});

test('of two queens that cannot both stay, the newer goes', () => {
  expect(hintFor(board(8, { queens: [27, 21] }))).toMatchObject({
    kind: 'remove',
    squares: [21],
    proved: true,
  });
  expect(hintFor(board(8, { queens: [21, 27] })).squares).toEqual([27]);
  expect(wordsFor(board(8, { queens: [0, 9] }))).toContain('The queens on a1 and b2 share a diagonal');
});

test('a hint at a clash accounts for every queen that it takes back', () => {
  expect(wordsFor(board(8, { queens: [27, 21, 28, 56, 57] }))).toMatchInlineSnapshot(
    `"The queens on f3 and e4 share a diagonal. The queens on d4, a8 and b8 are in clashes too. Take back f3, e4 and a8, and the board can be finished."`,
  );
});

test('under the regions rule, a common attack says how the squares attack', () => {
  expect(wordsFor(lesson('common-attack'))).toMatchInlineSnapshot(
    `"Region E must have its queen on a5 or b5. In every case, that queen touches or shares a column with a4 and b4, so those squares are out."`,
  );
});

test('when the time is up it still offers a verified way on, and says what is unproved', () => {
  let clock = 0;
  const hard = firstFit(40, 15);
  const hint = hintFor(
    hard,
    budgetOf(3, () => clock++),
  );
  expect(hint).toMatchObject({
    kind: 'remove',
    proved: false,
    reason: [{ kind: 'dead-end-unproved' }, { kind: 'take-back', squares: hint.squares }],
  });
  expect(solves(narrowed(hard, after(hard, hint).queens), hint.solution)).toBe(true);
});

test('hints alone finish a 64×64 board', () => {
  let current = board(64);
  for (let placed = 0; placed < 64; placed++) current = after(current, hintFor(current));
  expect(hintFor(current).kind).toBe('solved');
});

test('auto-solve keeps as many queens as any solution does', () => {
  fc.assert(
    fc.property(anyBoard({ min: 4, max: 7, givens: 0, queens: 7, blocked: 2 }), (each) => {
      const kept = (solution) => each.queens.length - without(each.queens, solution).length;
      const solutions = allSolutions({ ...each, queens: [] }).map(squaresIn);
      const found = finish(autoSolve(each, 1, endless));
      if (solutions.length === 0) return void expect(found.status).toBe('impossible');
      expect(solutions).toContainEqual(found.solution);
      expect([kept(found.solution), each.queens.length - found.dropped.length]).toEqual(
        Array(2).fill(Math.max(...solutions.map(kept))),
      );
      expect(found.keepsMost).toBe(true);
    }),
  );
});

test.each(CHAPTERS)('the $id lesson needs just that deduction', ({ id, technique }) => {
  const position = lesson(id);
  expect(finish(grade(puzzleOf(position))).solutions).toBe(1);
  const knowledge = Knowledge.of(narrowed(position, position.queens, position.crosses));
  expect(finish(easiestDeduction(knowledge, laddersOf(position).examples)).technique).toBe(technique);
});

test('the solutions left are those that keep the queens, and are none exactly when a hint takes something back', () => {
  const KINDS = { remove: 'none', impossible: 'none', uncross: 'crossed-out' };
  const seen = new Set();
  fc.assert(
    fc.property(anyBoard({ max: 7, queens: 2, blocked: 2, crosses: 25 }), (each) => {
      const left = finish(solutionsLeft(each, endless));
      seen.add(left.kind);
      expect(left.kind).toBe(KINDS[hintFor(each).kind] ?? 'counted');
      expect(left.kind === 'counted').toBe(canFinish(each));
      if (canFinish(each))
        expect(left).toMatchObject({ solutions: allSolutions(each).length, isExact: true });
    }),
    { numRuns: 300 },
  );
  expect(seen.size).toBe(3);
});

test('a count that runs out of time is only a lower bound', () => {
  let clock = 0;
  const left = finish(
    solutionsLeft(
      board(14),
      budgetOf(40, () => clock++),
    ),
  );
  expect(left).toMatchObject({ kind: 'counted', isExact: false });
  expect(left.solutions).toBeGreaterThan(1);
  expect(left.solutions).toBeLessThan(SOLUTIONS[13]);
});

test('on a puzzle with one solution, mistakes come before deductions', () => {
  const puzzle = lesson('confinement');
  const [right] = squaresIn(allSolutions(puzzle)[0]);
  expect(hintFor({ ...puzzle, queens: [4], crosses: [right] })).toMatchObject({
    kind: 'remove',
    squares: [4],
  });
  expect(hintFor({ ...puzzle, crosses: [4, right] })).toMatchObject({ kind: 'uncross', squares: [right] });
});

test('a what-if shows its chain', () => {
  expect(hintFor(lesson('what-if')).chain.map((link) => hints.reason(link.reason, { size: 5 }))).toEqual([
    'Suppose a queen stood on b1.',
    'Region B has one free square left, so its queen goes on d2.',
    'Now row 3 has no free square.',
  ]);
});

test('two regions within two rows are pointed out before any count of blocks, in words that name their subject', () => {
  const rows =
    'AAABBBCCCC AAABBBCCCC DDEEEEECCC DDEEEFFFCC DDDEGGFFFH DDGGGGFFHH DDGGIIIHHH JJJGIIIHHH JJJIIIIHHH JJJJIIHHHH';
  const position = { ...regionsBoard(rows.split(' ')), stars: 2 };
  const knowledge = Knowledge.of(position);
  const step = finish(easiestDeduction(knowledge, laddersOf(position).teaching));
  expect(en.hints.reason(explain(knowledge, step).reason, position)).toBe(
    'Rows 1 and 2 need four queens. Regions A and B have no free square outside rows 1 and 2, and so put four queens there. ' +
      'That leaves none for any other region, so g1, h1, i1, j1, g2, h2, i2 and j2 are out.',
  );
});
