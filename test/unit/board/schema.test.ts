import { expect, test } from 'vitest';
import { identityOf } from '@shared/board/identity';
import { draftSchema, puzzleSchema } from '@shared/board/schema';

const PLAIN = { size: 2, givens: [], blocked: [3], regions: null };
const DIVIDED = { ...PLAIN, regions: [1, 1, 0, 0] };
const parsed = (puzzle) => puzzleSchema(64).safeParse(puzzle);

test('a puzzle that names no rule has the rule and the identity that it always had', () => {
  expect([PLAIN, DIVIDED].map((each) => parsed(each).data.rule)).toEqual(['classic', 'regions']);
  expect([PLAIN, DIVIDED, { ...DIVIDED, stars: 2 }].map((each) => identityOf(parsed(each).data))).toEqual([
    '[2,[],[3],null]',
    '[2,[],[3],[0,0,1,1]]',
    '[2,[],[3],[0,0,1,1],2]',
  ]);
});

test.each([
  [{ ...PLAIN, rule: 'regions' }, 'rule-needs-regions'],
  [{ ...DIVIDED, rule: 'classic' }, 'rule-takes-no-regions'],
  [{ ...PLAIN, stars: 2 }, 'stars-beyond-rule'],
  [{ ...PLAIN, givens: [4] }, 'square-off-board'],
  [{ ...PLAIN, regions: [0, 0, 1, 2] }, 'regions-misfit'],
  [{ ...PLAIN, regions: [0, 0, 0, 0] }, 'region-missing'],
])('%o is refused: %s', (puzzle, kind) => {
  expect(parsed(puzzle).error.issues[0].params.board.kind).toBe(kind);
  expect(draftSchema.safeParse(puzzle).success).toBe(kind === 'region-missing');
});

test('an unknown rule or an impossible size is refused', () => {
  expect([{ rule: 'bishops' }, { size: 0 }].map((change) => parsed({ ...PLAIN, ...change }).success)).toEqual(
    [false, false],
  );
});
