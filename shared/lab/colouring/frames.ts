import { neighbourCount } from '../../board/attacks';
import { squareName } from '../../board/square';
import { unitName } from '../../board/units';
import type { ColouringMethod, ColouringStep } from '../../solvers/textbook/colouring';
import { capitalised, counted } from '../../util/words';
import type { FrameBody } from '../frame';

function sentenceFor(method: ColouringMethod, step: ColouringStep): string {
  const { board, solutions } = step.state;
  const { puzzle } = board;
  const named = (square: number): string => `square ${square} (${squareName(puzzle.size, square)})`;
  switch (step.step) {
    case 'start':
      return method === 'most-neighbours'
        ? 'The uncoloured squares are sorted by their number of neighbours, most first, and then by index.'
        : 'The uncoloured squares are sorted by the room in their tightest unit, least first, and then by neighbours.';
    case 'place': {
      const neighbours = counted(neighbourCount(puzzle, step.square), 'neighbour');
      const why =
        method === 'most-neighbours'
          ? `with ${neighbours}`
          : `as ${unitName(puzzle.size, step.unit)} has the least room (${counted(step.room, 'square')}) and it has ${neighbours}`;
      return `${capitalised(named(step.square))} heads the list, ${why}, so it is coloured queen and its neighbours blank.`;
    }
    case 'backtrack': {
      const { failure } = step;
      let why = 'To find the next solution,';
      if (failure === 'all-coloured')
        why = `No square is left uncoloured, with only ${counted(board.queens().length + 1, 'queen')} of ${puzzle.size}, so`;
      if (typeof failure === 'number')
        why = `${capitalised(unitName(puzzle.size, failure))} has no queen and no uncoloured square, so`;
      return `${why} the last queen, on ${named(step.square)}, is taken back and that square is coloured blank.`;
    }
    case 'solution':
      return `${counted(puzzle.size, 'square is', 'squares are')} coloured queen, and no two are neighbours: this is solution ${solutions}.`;
    case 'exhausted':
      return `There is no queen left to take back, so the search is complete, with ${counted(solutions, 'solution')}.`;
  }
}

export function colouringFrame(method: ColouringMethod, step: ColouringStep): FrameBody {
  const { board, placements, backtracks, solutions } = step.state;
  const uncoloured = [...board.squares.filter((_, candidate) => board.isFree[candidate])];
  return {
    step: step.step,
    sentence: sentenceFor(method, step),
    queens: board.queens(),
    counters: { uncoloured: uncoloured.length, placements, backtracks, solutions },
    uncoloured,
    ...('square' in step && { square: step.square }),
    ...('ranked' in step && { candidates: step.ranked.map((candidate) => board.squares[candidate]) }),
  };
}
