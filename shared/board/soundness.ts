import type { Board, Puzzle } from './puzzle';
import { hasRegions, ruleOf } from './rules';

/** What is wrong with the make-up of a board, or null. Queens that clash are not wrong in this sense. */
export function boardProblem(board: Puzzle & Partial<Board>): string | null {
  const { size, givens, blocked, regions, stars = 1, queens = [], crosses = [] } = board;
  for (const squares of [[...givens, ...queens], blocked, crosses]) {
    if (squares.some((square) => square >= size * size)) return 'a square is off the board';
    if (new Set(squares).size < squares.length) return 'a square is listed twice';
  }
  if (hasRegions(board) !== (regions !== null))
    return `the ${board.rule} rule ${regions ? 'takes no' : 'needs'} regions`;
  const { maxQueensPerUnit: most, maxSize } = ruleOf(board);
  if (most === 1 && stars !== 1) return 'only a board with regions takes several queens to a row';
  if (!Number.isInteger(stars) || stars < 1 || stars > most)
    return `a row, column and region take from 1 to ${most} queens`;
  if (size > maxSize) return `boards with ${board.rule} go up to size ${maxSize}`;
  if (!regions) return null;
  const isWhole =
    regions.length === size * size && new Set(regions).size === size && regions.every((each) => each < size);
  return isWhole ? null : `a board of size ${size} needs ${size} regions that cover it`;
}
