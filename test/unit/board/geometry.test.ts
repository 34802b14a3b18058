import { expect, test } from 'vitest';
import { linkBetween, neighboursOf } from '@shared/board/attacks';
import { findConflicts } from '@shared/board/conflicts';
import { solutionsOf } from '@shared/solvers/complete/enumerate';
import { Knowledge } from '@shared/solvers/deduce/knowledge';
import { range, without } from '@shared/util/lists';
import { allSolutions, board, clash } from '../../support/oracle';

test.each(['classic', 'torus', 'amazons'])('%s: every form of its attacks agrees with the oracle', (rule) => {
  for (const size of [1, 2, 3, 6, 7]) {
    const empty = board(size, { rule });
    const squares = range(size * size);
    for (const queen of squares) {
      const others = without(squares, [queen]);
      const attacked = others.filter((other) => clash(empty, queen, other));
      expect(neighboursOf(empty, queen)).toEqual(attacked);
      expect(squares.filter((other) => linkBetween(empty, queen, other))).toEqual(attacked);
      expect(others.filter((other) => findConflicts(empty, [queen, other]).length > 0)).toEqual(attacked);
      expect(Knowledge.of({ ...empty, givens: [queen] }).freeSquares()).toEqual(without(others, attacked));
    }
  }
});

test.each([
  [5, 10],
  [6, 0],
  [7, 28],
])('wrapping diagonals leave size %i with %i solutions', (size, count) => {
  const torus = board(size, { rule: 'torus' });
  const found = [...solutionsOf(torus, 'ascending')].filter(Boolean);
  expect(found).toHaveLength(count);
  expect(found).toEqual(allSolutions(torus));
});
