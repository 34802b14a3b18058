import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSolution } from '@shared/board/conflicts';
import { identityOf } from '@shared/board/identity';
import { boardOf } from '@shared/board/puzzle';
import { readJsonBoard } from '@shared/formats/json';
import { saveFile } from '@shared/formats/save-file';
import { readShareCode } from '@shared/formats/share-code';
import { FORMATS, writeBoard } from '@shared/formats/write';
import { newGame } from '@shared/game/game';
import { applyMoves } from '@shared/game/move';
import { findHint } from '@shared/hints/find-hint';
import { moveOfHint } from '@shared/hints/hint';
import { countPart } from '@shared/jobs/handlers/solutions';
import { generate } from '@shared/puzzles/generate/generate';
import { LEVELS } from '@shared/puzzles/levels';
import { WHOLE } from '@shared/solvers/count/parts';
import { methodProblem, METHODS } from '@shared/solvers/methods';
import { solve } from '@shared/solvers/solve';
import { budgetOf, finish, neverExpires } from '@shared/solvers/work';
import { range, without } from '@shared/util/lists';
import { en } from '@shared/words/en';
import { allSolutions, board, clash, squaresIn } from '../../support/oracle';

const amazons = (size, parts) => board(size, { rule: 'amazons', ...parts });
const count = (of, method = 'auto') =>
  finish(countPart({ board: of, method, part: WHOLE, limit: null, distinct: true }));
const hintFor = (of) =>
  finish(
    findHint(
      of,
      budgetOf(1, () => 0),
    ),
  );
const GENERAL_METHODS = ['auto', 'most-constrained', 'most-neighbours'];
const ELEVEN = allSolutions(amazons(11));

test('the counts are the known ones', () => {
  const counts = range(13).map((index) => count(amazons(index + 1)));
  expect(counts.map(({ solutions }) => solutions)).toEqual([1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 44, 156, 1876]);
  expect(counts.slice(9).map(({ distinct }) => distinct)).toEqual([1, 6, 22, 239]);
  expect(ELEVEN).toHaveLength(44);
});

test('with clues, counts, solutions and hints agree with the oracle', () => {
  const squares = (maxLength) => fc.uniqueArray(fc.nat(120), { maxLength });
  fc.assert(
    fc.property(squares(2), squares(8), (queens, some) => {
      const of = amazons(11, { queens, blocked: without(some, queens) });
      const all = ELEVEN.map(squaresIn).filter((each) =>
        of.blocked.every((square) => !each.includes(square)),
      );
      const expected = all.filter((each) => without(queens, each).length === 0);
      expect(count(of).solutions).toBe(expected.length);
      for (const method of GENERAL_METHODS.slice(0, 2)) {
        const { status, columns } = finish(solve(of, method, 1, neverExpires));
        if (expected.length > 0) expect(expected).toContainEqual(squaresIn(columns));
        else expect(status).toBe('impossible');
      }
      const { kind, squares: named } = hintFor(of);
      expect(kind).toBe(expected.length > 0 ? 'place' : all.length > 0 ? 'remove' : 'impossible');
      if (kind === 'place') expect(expected.flat()).toContain(named[0]);
    }),
    { numRuns: 25 },
  );
});

test('a board beyond the size at which classic ones go to local search is solved under its own rule', () => {
  const of = amazons(110);
  const queens = squaresIn(finish(solve(of, 'auto', 1, neverExpires)).columns);
  expect(queens.filter((a) => queens.some((b) => a !== b && clash(of, a, b)))).toEqual([]);
  expect(queens).toHaveLength(110);
});

test('a classic solution is not one, and a hint names the leap', () => {
  expect(isSolution(amazons(4), [1, 3, 0, 2])).toBe(false);
  const of = amazons(10, { queens: [0, 12] });
  expect(en.hints.reason(hintFor(of).reason, of)).toContain('a1 and c2 are a knight’s move apart');
});

test.each(LEVELS)('a generated %s puzzle has one solution, which hints reach by deduction', (level) => {
  let of = boardOf(finish(generate({ rule: 'amazons', size: 11, level }, 1)));
  const solutions = allSolutions(of).map(squaresIn);
  expect([of.rule, solutions.length]).toEqual(['amazons', 1]);
  for (
    let hint;
    (hint = hintFor(of)).kind !== 'solved';
    of = { ...of, ...applyMoves(of, [moveOfHint(hint)]) }
  ) {
    expect(hint.technique).toBeDefined();
    for (const square of hint.squares) expect(solutions[0].includes(square)).toBe(hint.kind === 'place');
  }
});

test('a method that is written for other rules refuses by name', () => {
  for (const method of METHODS) {
    const refusal = GENERAL_METHODS.includes(method)
      ? null
      : { kind: 'unsuited-rule', method, rule: 'amazons' };
    expect(methodProblem(method, amazons(10))).toEqual(refusal);
  }
  expect(count(amazons(10), 'most-constrained').solutions).toBe(4);
});

test('the rule survives every format, or the format refuses it', () => {
  const of = amazons(10, { givens: [2] });
  const written = Object.fromEntries(FORMATS.map((format) => [format, writeBoard(of, format)]));
  for (const format of without(FORMATS, ['code', 'json', 'svg']))
    expect(written[format].problem).toEqual({ kind: 'loses-rule', rule: 'amazons' });
  expect(written.code.value.text).toMatchInlineSnapshot(`"QS3-8wurlol"`);
  expect(readShareCode(written.code.value.text).value).toEqual(of);
  expect(readJsonBoard(JSON.parse(written.json.value.text)).value).toEqual(of);
  expect(en.exchange.svg(of).caption).toContain('knight');
  expect(saveFile.read(saveFile.write(newGame(of, 0))).value.puzzle.rule).toBe('amazons');
  expect(identityOf(of)).not.toBe(identityOf({ ...of, rule: 'classic' }));
});

test.each([
  [{ size: 8, rule: 'bishops' }, { kind: 'unknown-rule' }],
  [{ size: 8, rule: 3 }, { kind: 'unknown-rule' }],
  [{ size: 1001, rule: 'amazons' }, { problem: { kind: 'size-beyond-rule' } }],
  [{ regions: ['AA', 'BB'], rule: 'amazons' }, { problem: { kind: 'rule-takes-no-regions' } }],
  [{ columns: [1, 3, 0, 2], rule: 'regions' }, { problem: { kind: 'rule-needs-regions' } }],
])('%j is refused', (json, problem) => {
  expect(readJsonBoard(json).problem).toMatchObject(problem);
});
