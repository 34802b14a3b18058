import type { Board } from '@shared/board/puzzle';
import type { Square } from '@shared/board/square';
import { colourMark, type MarkColour } from '@shared/game/colour-mark';
import type { Marks, Move } from '@shared/game/move';

/** What a plain click, a tap or Space puts on the board. The cycle goes from cross to queen to nothing. */
export type Tool = 'cycle' | 'queen' | 'cross' | 'note' | 'colour';

/** A press and the squares that the pointer has crossed since, the pressed one first. */
export interface Gesture {
  path: Square[];
  tool: keyof typeof TAPS | { colour: MarkColour };
  isOffBoard?: boolean;
}

function toggleQueen({ queens }: Board, square: Square): Move {
  return queens.includes(square) ? { lift: [square] } : { place: [square] };
}

function toggleCross({ queens, crosses }: Board, square: Square): Move {
  if (queens.includes(square)) return { lift: [square], cross: [square] };
  return crosses.includes(square) ? { uncross: [square] } : { cross: [square] };
}

/** An automatic cross counts as a cross: the cycle goes on from what the player sees. */
function cycle(board: Board, square: Square, ruledOut: readonly Square[]): Move {
  const isMarked = [board.queens, board.crosses, ruledOut].some((squares) => squares.includes(square));
  return isMarked ? toggleQueen(board, square) : { cross: [square] };
}

/** A stroke that begins on its own colour erases that colour. */
function toggleColour({ colourMarks }: Marks, path: Square[], colour: MarkColour): Move {
  const marks = path.map((square) => colourMark(square, colour));
  return colourMarks?.includes(marks[0]) ? { uncolour: marks } : { colour: marks };
}

const TAPS = { cycle, queen: toggleQueen, cross: toggleCross };

/** The one move that a whole gesture amounts to. The game drops any part of it that is not allowed. */
export function moveOfGesture(
  board: Board & Marks,
  { path, tool, isOffBoard }: Gesture,
  ruledOut: readonly Square[] = [],
): Move {
  const [start] = path;
  const end = path[path.length - 1];
  if (path.length === 1 && isOffBoard) return {};
  if (typeof tool === 'object') return toggleColour(board, path, tool.colour);
  if (path.length === 1) return TAPS[tool](board, start, ruledOut);
  if (tool !== 'cross' && board.queens.includes(start)) {
    const isTaken = [board.queens, board.givens, board.blocked].some((squares) => squares.includes(end));
    return isTaken || isOffBoard ? {} : { lift: [start], place: [end] };
  }
  return board.crosses.includes(start) ? { uncross: path } : { cross: path };
}
