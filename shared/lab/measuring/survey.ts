import { narrowed, type Puzzle } from '../../board/puzzle';
import { squareAt, squaresOf } from '../../board/square';
import { solutionsOf } from '../../solvers/complete/enumerate';
import { range, without } from '../../util/lists';

/** The solutions that follow `last` in ascending order: each shares its first rows, and lies further right in the next. */
export function* solutionsAfter(puzzle: Puzzle, last: number[]): Generator<number[] | undefined> {
  if (last.length === 0) yield* solutionsOf(puzzle, 'ascending');
  const queens = squaresOf(last);
  for (const row of range(last.length).reverse()) {
    const passed = range(last[row] + 1).map((column) => squareAt(puzzle.size, row, column));
    yield* solutionsOf(narrowed(puzzle, without(queens.slice(0, row), puzzle.givens), passed), 'ascending');
  }
}
