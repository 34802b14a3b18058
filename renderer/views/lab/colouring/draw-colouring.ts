import { neighbourCount, neighboursOf } from '@shared/board/attacks';
import type { Puzzle } from '@shared/board/puzzle';
import type { Square } from '@shared/board/square';
import type { ColouringFrame } from '@shared/lab/colouring/frames';
import { range, without } from '@shared/util/lists';
import { words } from '../../../app/words';
import type { Drawing, Label } from '../../../board/drawing';

/** On larger boards the numbers would be too small to read. */
const LARGEST_NUMBERED = 16;

/** How a step of a colouring looks, and what is said of each square. */
export function drawColouring(
  puzzle: Puzzle,
  frame: ColouringFrame | undefined,
  pointed: Square | null = null,
): { drawing: Drawing; note: (square: Square) => string } {
  const squares = range(puzzle.size ** 2);
  const open = without(squares, puzzle.blocked);
  const { queens = puzzle.givens, uncoloured = open } = frame ?? {};
  const isUncoloured = new Set(uncoloured);
  const colourOf = (square: Square): 'uncoloured' | 'queen' | 'blank' =>
    isUncoloured.has(square) ? 'uncoloured' : queens.includes(square) ? 'queen' : 'blank';
  const isBlank = (square: Square): boolean => colourOf(square) === 'blank';
  const changed =
    frame?.kind === 'place' ? frame.candidates : frame?.kind === 'backtrack' ? [frame.square] : [];

  function labelsOf(square: Square): Label[] {
    if (!isUncoloured.has(square))
      return [{ square, text: square, style: isBlank(square) ? 'indexOnDark' : 'indexBesideQueen' }];
    return [
      { square, text: square, style: 'index' },
      { square, text: neighbourCount(puzzle, square), style: 'count' },
    ];
  }

  const highlights = {
    uncoloured: puzzle.regions ? [] : open,
    blank: open.filter(isBlank),
    newBlank: changed.filter(isBlank),
    colouredQueen: queens,
    neighbour: pointed === null ? [] : neighboursOf(puzzle, pointed),
    // The colours already show what changed.
    outlined: [],
  };
  return {
    drawing: {
      isPainted: true,
      highlights,
      labels: puzzle.size > LARGEST_NUMBERED ? [] : open.flatMap(labelsOf),
    },
    note: (square) => words.lab.colouring.square(square, colourOf(square), neighbourCount(puzzle, square)),
  };
}
