import { ascending } from '../util/lists';
import { attackAt, reachOf } from './attacks';
import { breachesOf } from './goals';
import { Groups } from './groups';
import { allQueens, type Board, type Puzzle, type RuleName } from './puzzle';
import { queenTotal, starsOf, type Shape } from './rules';
import { columnOf, columnsOf, compactForm, rowOf, squareAt, squaresOf, type Square } from './square';
import { unitCount } from './units';

export type Conflict = [Square, Square];

/** The queens of every group that holds too many, each list in ascending order. */
export function crowdedGroups(shape: Shape, queens: readonly Square[]): Square[][] {
  const groups = new Groups(shape);
  const own = new Int32Array(groups.perSquare);
  const members = new Map<number, Square[]>();
  for (const queen of queens.toSorted(ascending)) {
    groups.write(rowOf(shape.size, queen), columnOf(shape.size, queen), own);
    for (const group of own) {
      const known = members.get(group);
      if (known) known.push(queen);
      else members.set(group, [queen]);
    }
  }
  const capacity = (group: number): number => (group < unitCount(shape) ? starsOf(shape) : 1);
  return [...members].filter(([group, held]) => held.length > capacity(group)).map(([, held]) => held);
}

/** Every pair of queens in a group that holds too many, in ascending order; at most `limit` pairs. */
export function findConflicts(shape: Shape, queens: readonly Square[], limit = Infinity): Conflict[] {
  const pairs = new Map<string, Conflict>();
  for (const group of crowdedGroups(shape, queens)) {
    for (let a = 0; a < group.length; a++) {
      for (let b = a + 1; b < group.length && pairs.size < limit; b++) {
        pairs.set(`${group[a]} ${group[b]}`, [group[a], group[b]]);
      }
    }
  }
  return [...pairs.values()].sort((x, y) => x[0] - y[0] || x[1] - y[1]);
}

/** For any rule. The columns are in reading order, and equally many for each row. */
function keepsRule(shape: Shape, columns: ArrayLike<number>): boolean {
  const { size, regions, stars = 1 } = shape;
  const reach = reachOf(shape);
  const held = new Array<number>(2 * size).fill(0);
  for (let queen = 0; queen < columns.length; queen++) {
    const row = Math.floor(queen / stars);
    const column = columns[queen];
    if (!Number.isInteger(column) || column < 0 || column >= size || ++held[column] > stars) return false;
    if (regions && ++held[size + regions[squareAt(size, row, column)]] > stars) return false;
    for (let other = Math.max(0, row - reach) * stars; other < queen; other++)
      if (attackAt(shape, row - Math.floor(other / stars), Math.abs(column - columns[other]))) return false;
  }
  return true;
}

/** Up to this size, all the diagonals of one direction fit a word. */
const ONE_WORD_SIZE = 16;

/** Listing checks millions of small boards, so this keeps its bits in registers. */
function keepsClassicRuleInWords(size: number, columns: ArrayLike<number>): boolean {
  let taken = 0;
  let rising = 0;
  let falling = 0;
  let repeated = 0;
  for (let row = 0; row < size; row++) {
    const column = columns[row];
    if (column !== (column & (ONE_WORD_SIZE - 1))) return false;
    const up = 1 << (column + row);
    const down = 1 << (column + size - 1 - row);
    repeated |= (rising & up) | (falling & down);
    taken |= 1 << column;
    rising |= up;
    falling |= down;
  }
  return repeated === 0 && taken === (1 << size) - 1;
}

function isFirstUse(seen: Int32Array, line: number): boolean {
  const word = seen[line >>> 5];
  seen[line >>> 5] = word | (1 << line);
  return (word & (1 << line)) === 0;
}

function keepsClassicRule(size: number, columns: ArrayLike<number>): boolean {
  if (size <= ONE_WORD_SIZE) return keepsClassicRuleInWords(size, columns);
  // Bits, so that checking ten million queens stays within the processor's cache.
  const seen = new Int32Array(Math.ceil((5 * size) / 32));
  for (let row = 0; row < size; row++) {
    const column = columns[row];
    if (!Number.isInteger(column) || column < 0 || column >= size || !isFirstUse(seen, column)) return false;
    if (!isFirstUse(seen, size + row + column) || !isFirstUse(seen, 4 * size + row - column)) return false;
  }
  return true;
}

function keepsTorusRule(size: number, columns: ArrayLike<number>): boolean {
  const seen = new Int32Array(Math.ceil((2 * size) / 32));
  for (let row = 0; row < size; row++) {
    const [rising, falling] = [(row + columns[row]) % size, (size + row - columns[row]) % size];
    if (!isFirstUse(seen, rising) || !isFirstUse(seen, size + falling)) return false;
  }
  return keepsClassicRule(size, columns);
}

/** Checks in linear time, for the rules whose boards can have millions of queens. */
const LINEAR_CHECKS: Partial<Record<RuleName, typeof keepsClassicRule>> = {
  classic: keepsClassicRule,
  torus: keepsTorusRule,
};

/** Checks a claimed solution in its compact form, without the groups that the solvers rely on. */
export function isSolution(puzzle: Puzzle, columns: ArrayLike<number>): boolean {
  const { rule, size, givens, blocked, stars = 1 } = puzzle;
  if (columns.length !== size * stars) return false;
  if (!(LINEAR_CHECKS[rule]?.(size, columns) ?? keepsRule(puzzle, columns))) return false;
  const holdsQueen = (square: Square): boolean => {
    const first = rowOf(size, square) * stars;
    for (let queen = first; queen < first + stars; queen++)
      if (columns[queen] === columnOf(size, square)) return true;
    return false;
  };
  if (puzzle.goal && breachesOf(puzzle, squaresOf(columns)).length > 0) return false;
  return givens.every(holdsQueen) && !blocked.some(holdsQueen);
}

/** The same check, for a solution as a list of squares. */
export function solves(puzzle: Puzzle, queens: readonly Square[]): boolean {
  const { size, stars = 1 } = puzzle;
  if (queens.length !== queenTotal(puzzle)) return false;
  if (stars === 1) return isSolution(puzzle, columnsOf(size, queens));
  const fillsRows = queens
    .toSorted(ascending)
    .every((queen, at) => rowOf(size, queen) === Math.floor(at / stars));
  return fillsRows && isSolution(puzzle, compactForm(size, queens));
}

const BROKEN = 'A solver produced a board that breaks the rules.';

/** The gate that every solution passes before anyone sees it. Gives its squares in reading order. */
export function verifiedQueens(puzzle: Puzzle, queens: readonly Square[]): Square[] {
  if (!solves(puzzle, queens)) throw new Error(BROKEN);
  return queens.toSorted(ascending);
}

/** The same gate, for the compact form. */
export function verified<Columns extends ArrayLike<number>>(puzzle: Puzzle, columns: Columns): Columns {
  if (!isSolution(puzzle, columns)) throw new Error(BROKEN);
  return columns;
}

export function isSolved(board: Board): boolean {
  return solves(board, allQueens(board));
}
