import { expect, test } from 'vitest';
import { attackPath } from '@shared/art/shapes';
import { linkBetween, neighbourCount, neighboursOf } from '@shared/board/attacks';
import { findConflicts } from '@shared/board/conflicts';
import { Knowledge } from '@shared/solvers/deduce/knowledge';
import { range, without } from '@shared/util/lists';
import { board, clash } from '../../support/oracle';

test.each(['classic', 'torus', 'amazons'])('%s: every form of its attacks agrees with the oracle', (rule) => {
  for (const size of [1, 2, 3, 6, 7]) {
    const empty = board(size, { rule });
    const squares = range(size * size);
    for (const queen of squares) {
      const others = without(squares, [queen]);
      const attacked = others.filter((other) => clash(empty, queen, other));
      expect(neighboursOf(empty, queen)).toEqual(attacked);
      expect(neighbourCount(empty, queen)).toBe(attacked.length);
      expect(squares.filter((other) => linkBetween(empty, queen, other))).toEqual(attacked);
      expect(others.filter((other) => findConflicts(empty, [queen, other]).length > 0)).toEqual(attacked);
      expect(Knowledge.of({ ...empty, givens: [queen] }).freeSquares()).toEqual(without(others, attacked));
    }
  }
});

test.each([
  ['a plain diagonal', 'torus', [0, 0], [2, 2], 'M0.5 0.5L2.5 2.5'],
  ['a diagonal through the side', 'torus', [0, 5], [3, 1], 'M5.5 0.5l1.5 1.5M1.5 3.5l-1.5 -1.5'],
  ['a diagonal through the top', 'torus', [0, 3], [5, 1], 'M3.5 0.5l-0.5 -0.5M1.5 5.5l1.5 1.5'],
  ['a leap, long leg first', 'amazons', [0, 0], [1, 2], 'M0.5 0.5H2.5V1.5'],
])('%s is drawn as it goes', (_, rule, [fromRow, fromColumn], [toRow, toColumn], path) => {
  expect(attackPath(board(7, { rule }), 7 * fromRow + fromColumn, 7 * toRow + toColumn)).toBe(path);
});
