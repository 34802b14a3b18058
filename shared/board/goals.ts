import { ascending, groupBy, range, without } from '../util/lists';
import { areNeighbours } from './attacks';
import type { Goal, Puzzle } from './puzzle';
import { columnOf, compactForm, rowOf, squareAt, type Square } from './square';

function cornersOf(size: number): Square[] {
  return [0, size - 1, size * (size - 1), size * size - 1];
}

/** Where a half turn of the board takes a square. */
function oppositeOf(size: number, square: Square): Square {
  return size * size - 1 - square;
}

/** Every set of three or more queens on one straight line, of any slope, in reading order. */
function straightLines(size: number, queens: readonly Square[]): Square[][] {
  const lines: Square[][] = [];
  for (const queen of queens) {
    const slopeTo = (other: Square): number =>
      (columnOf(size, other) - columnOf(size, queen)) / (rowOf(size, other) - rowOf(size, queen));
    const others = queens.filter((other) => rowOf(size, other) !== rowOf(size, queen));
    for (const line of groupBy(others, slopeTo).values()) {
      // Each line is listed once, from its first queen.
      if (line.length > 1 && line.every((other) => other > queen))
        lines.push([queen, ...line].sort(ascending));
    }
  }
  return lines;
}

/** The squares on which the goal allows no queen. */
export function barredSquares({ size, goal }: Puzzle): Square[] {
  if (goal?.kind === 'apart') return goal.squares;
  if (goal?.kind !== 'off-diagonals') return [];
  return range(size).flatMap((row) => [squareAt(size, row, row), squareAt(size, row, size - 1 - row)]);
}

/** The squares on which the goal asks for a queen. Unless there are none, one of them at least must get one. */
export function wantedSquares({ size, goal }: Puzzle, queens: readonly Square[]): Square[] {
  const opposites = (): Square[] => queens.map((queen) => oppositeOf(size, queen));
  if (goal?.kind === 'half-turn') return without(opposites(), queens);
  const lacksCorner = goal?.kind === 'corner' && !cornersOf(size).some((each) => queens.includes(each));
  return lacksCorner ? cornersOf(size) : [];
}

/** Something on the board that breaks the goal, and that no further queen can mend. */
export interface Breach {
  kind: 'breach';
  goal: Goal['kind'];
  /** The queens at fault. For `half-turn`, a queen and the square opposite; for `corner`, the corners. */
  squares: Square[];
}

function breakingSquares(puzzle: Puzzle, goal: Goal, queens: readonly Square[]): Square[][] {
  const { size } = puzzle;
  const isAttacked = (square: Square): boolean =>
    queens.some((queen) => areNeighbours(puzzle, queen, square));
  const wanted = wantedSquares(puzzle, queens);
  switch (goal.kind) {
    case 'half-turn':
      return wanted.filter(isAttacked).map((square) => [oppositeOf(size, square), square]);
    case 'corner':
      return wanted.length > 0 && wanted.every(isAttacked) ? [wanted] : [];
    case 'no-three':
      return straightLines(size, queens);
    case 'off-diagonals':
    case 'apart':
      return without(queens, without(queens, barredSquares(puzzle))).map((queen) => [queen]);
    case 'new-family':
      return queens.length === size && goal.known.includes(compactForm(size, queens).join()) ? [[]] : [];
  }
}

/** A full board of safe queens meets its goal exactly when this finds nothing. */
export function breachesOf(puzzle: Puzzle, queens: readonly Square[]): Breach[] {
  const { goal } = puzzle;
  if (!goal) return [];
  return breakingSquares(puzzle, goal, queens).map((squares) => ({
    kind: 'breach',
    goal: goal.kind,
    squares,
  }));
}
