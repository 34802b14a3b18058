import { expect, test } from 'vitest';
import { ask, queenside } from '../support/cli';

const STRIPES = { size: 6, regions: [...'ABCDEF'].map((letter) => letter.repeat(6)) };

test('unique keeps what is locked, and reports the rating that grade gives', () => {
  const [made] = ask(['unique', '-', '--lock', 'region:a1,a6:c6', '--rating', 20, '--seed', 1], STRIPES);
  expect(made.status).toBe('unique');
  expect(made.board.regions.join('').match(/A/g)).toHaveLength(6);
  expect(made.changed.filter(([row, column]) => row === 0 || (row === 5 && column < 3))).toEqual([]);
  expect(ask(['grade', '-'], made.board)).toMatchObject([{ solutions: 1, rating: made.rating }]);
});

test('unique refuses a lock off the board, and is undecided when locks leave no way', () => {
  const refused = queenside(['unique', 6, '--lock', 'a1:g7']);
  expect([refused.status, refused.stdout]).toEqual([2, '']);
  expect(refused.stderr).toContain('"a1:g7" names no squares');
  expect(ask(['unique', 6, '--lock', 'a1:f6'])).toEqual([{ status: 'undecided' }]);
});
