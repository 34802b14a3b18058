import type { Puzzle } from '../../board/puzzle';
import { squareAt, squareName, squaresOf, type Square } from '../../board/square';
import type { Move } from '../../solvers/textbook/placement';
import type { LocalState } from '../../solvers/textbook/restarts';
import { counted } from '../../util/words';
import type { FrameBody } from '../frame';

export interface MoveDetails {
  /** Where the queen of a move stood. The frame's `square` is where the move leads. */
  from: Square;
}

/** "b2 to e2". */
export function moveName(size: number, { row, from, to }: Move): string {
  return [from, to].map((column) => squareName(size, squareAt(size, row, column))).join(' to ');
}

export function moveSquares(size: number, { row, from, to }: Move): MoveDetails & { square: Square } {
  return { from: squareAt(size, row, from), square: squareAt(size, row, to) };
}

function sharedSentence(step: FrameBody['step'], { columns, restarts }: LocalState): string | null {
  if (step === 'solution') return 'No queen attacks another, so h = 0: this is a solution.';
  if (step === 'give-up')
    return `The search gives up, after ${counted(restarts, 'restart')}. Local search cannot tell whether there is a solution.`;
  return columns.length === 0
    ? 'The search cannot start: the queens that must stay clash, or a row has no square for its queen.'
    : null;
}

/** What the frames of hill climbing, annealing and the genetic search have in common. */
export function localFrame(
  puzzle: Puzzle,
  { step, state }: { step: FrameBody['step']; state: LocalState },
  ownSentence: () => string,
  counters: FrameBody['counters'],
): FrameBody {
  const hasBoard = state.columns.length > 0;
  return {
    step,
    sentence: sharedSentence(step, state) ?? ownSentence(),
    queens: hasBoard ? squaresOf(state.columns) : puzzle.givens,
    counters: hasBoard ? { conflicts: state.conflicts, ...counters, restarts: state.restarts } : {},
  };
}
