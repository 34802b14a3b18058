import { LIMITS } from '../util/limits';
import type { Board, Puzzle } from './puzzle';
import { RULES } from './rules';

/** What is wrong with the make-up of a board, or null. Queens that clash are not wrong in this sense. */
export function boardProblem(board: Puzzle & Partial<Board>): string | null {
  const { size, givens, blocked, regions, stars = 1, queens = [], crosses = [] } = board;
  for (const squares of [[...givens, ...queens], blocked, crosses]) {
    if (squares.some((square) => square >= size * size)) return 'a square is off the board';
    if (new Set(squares).size < squares.length) return 'a square is listed twice';
  }
  if (RULES[board.rule].unitKinds.includes('region') !== (regions !== null))
    return `the ${board.rule} rule ${regions ? 'takes no' : 'needs'} regions`;
  if (!regions) return stars === 1 ? null : 'only a board with regions takes several queens to a row';
  const most = RULES.regions.maxQueensPerUnit;
  if (!Number.isInteger(stars) || stars < 1 || stars > most)
    return `a row, column and region take from 1 to ${most} queens`;
  if (size > LIMITS.regionsSize) return `boards with regions go up to size ${LIMITS.regionsSize}`;
  const isWhole =
    regions.length === size * size && new Set(regions).size === size && regions.every((each) => each < size);
  return isWhole ? null : `a board of size ${size} needs ${size} regions that cover it`;
}
