import { crowdedGroups } from '@shared/board/conflicts';
import { allQueens, type Board, type Position } from '@shared/board/puzzle';
import type { Square } from '@shared/board/square';
import { regionLetter } from '@shared/board/units';

/** What is on each square, in words: "queen, clashing", "cross, region B". */
export function squareDescriber(
  board: Board,
  ruledOut: readonly Square[] = [],
  tentative?: Position,
): (square: Square) => string {
  const words = new Array<string>(board.size ** 2).fill('empty');
  const set = (squares: readonly Square[], text: string): void =>
    squares.forEach((square) => (words[square] = text));
  const add = (squares: Iterable<Square>, text: string): void =>
    [...squares].forEach((square) => (words[square] += `, ${text}`));
  set(ruledOut, 'empty, attacked');
  set(board.crosses, 'cross');
  set(board.blocked, 'blocked');
  set(allQueens(board), 'queen');
  add(board.givens, 'given');
  add([...(tentative?.queens ?? []), ...(tentative?.crosses ?? [])], 'trial');
  add(new Set(crowdedGroups(board, allQueens(board)).flat()), 'clashing');
  const { regions } = board;
  return regions
    ? (square) => `${words[square]}, region ${regionLetter(regions[square])}`
    : (square) => words[square];
}
