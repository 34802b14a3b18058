import type { Board } from '../../board/puzzle';
import { adjacentSquares } from '../../board/regions';
import { columnOf, rowOf, squareAt, type Square } from '../../board/square';
import { ascending, without } from '../../util/lists';
import type { FoundBoard } from '../found-boards';

/** From nothing to a cross, to a queen, and to nothing again. */
export function withNextMark(board: Board, square: Square): Board {
  const { givens, blocked, queens, crosses } = board;
  const isEmpty = ![givens, blocked, queens, crosses].some((squares) => squares.includes(square));
  const toggled = (squares: Square[], isOn: boolean): Square[] =>
    isOn ? [...squares, square] : without(squares, [square]);
  return {
    ...board,
    givens: toggled(givens, false),
    blocked: toggled(blocked, false),
    crosses: toggled(crosses, isEmpty),
    queens: toggled(queens, crosses.includes(square)),
  };
}

/** Goes round the regions beside a square, and the one in which it was first read. */
export function nextRegion(size: number, regions: number[], square: Square, first: number): number {
  const choices = [first, ...adjacentSquares(size, square).map((next) => regions[next])].sort(ascending);
  return choices.find((region) => region > regions[square]) ?? choices[0];
}

/** A window that draws row 1 at the bottom needs this, for the board to look as it does in the picture. */
export function upsideDown({ board, doubts, ...rest }: FoundBoard): FoundBoard {
  const { size, regions } = board;
  const mirrored = (square: Square): Square =>
    squareAt(size, size - 1 - rowOf(size, square), columnOf(size, square));
  return {
    ...rest,
    board: {
      ...board,
      regions: regions && regions.map((_, square) => regions[mirrored(square)]),
      givens: board.givens.map(mirrored),
      blocked: board.blocked.map(mirrored),
      queens: board.queens.map(mirrored),
      crosses: board.crosses.map(mirrored),
    },
    doubts: { regions: doubts.regions.map(mirrored), marks: doubts.marks.map(mirrored) },
  };
}
