import { crowdedGroups } from '../board/conflicts';
import { allQueens, type Board } from '../board/puzzle';
import { queenTotal } from '../board/rules';
import type { Square } from '../board/square';
import { groupBy, without } from '../util/lists';
import { colourOfMark, squareOfMark, type MarkColour } from './colour-mark';
import type { Move } from './move';
import { squaresOfNote } from './note';

/** What a move did, for someone who cannot see the board. Each note is given as its squares. */
export interface MoveReport extends Pick<Move, 'lift' | 'uncross' | 'place' | 'cross'> {
  size: number;
  notesErased: Square[][];
  notesMade: Square[][];
  /** The squares that are left with no colour, and those that were given each. */
  uncoloured: Square[];
  coloured: [MarkColour, Square[]][];
  /** The queens that clash with one that the move placed. */
  rivals: Square[];
  placed: number;
  total: number;
}

/** `board` is the board after the move. */
export function reportMove(board: Board, move: Move): MoveReport {
  const { size } = board;
  const { place = [], unnote = [], note = [], uncolour = [], colour = [] } = move;
  const queens = allQueens(board);
  const clashes = crowdedGroups(board, queens);
  const isRival = (queen: Square): boolean =>
    clashes.some(
      (group) => group.includes(queen) && place.some((each) => each !== queen && group.includes(each)),
    );
  return {
    ...move,
    size,
    notesErased: unnote.map((each) => squaresOfNote(size, each)),
    notesMade: note.map((each) => squaresOfNote(size, each)),
    uncoloured: without(uncolour.map(squareOfMark), colour.map(squareOfMark)),
    coloured: [...groupBy(colour, colourOfMark)].map(([name, marks]) => [name, marks.map(squareOfMark)]),
    rivals: queens.filter(isRival),
    placed: queens.length,
    total: queenTotal(board),
  };
}
