import { squareAt, squareName, type Square } from '../../board/square';
import { sum } from '../../util/lists';
import type { RowsStep, State } from '../../solvers/textbook/rows';
import { counted } from '../../util/words';
import type { FrameBody } from '../frame';

export function queensOfState({ q }: State): Square[] {
  return q.flatMap((column, row) => (column < q.length ? [squareAt(q.length, row, column)] : []));
}

function sentenceFor({ step, state, levels, column, isLeaf }: RowsStep, square: Square): string {
  const size = state.q.length;
  const name = squareName(size, square);
  switch (step) {
    case 'start':
      return `The initial state has n = 0, and every q[i] = ${size}, which means "no queen yet".`;
    case 'place':
      return `place(${column}) is the least admissible action not yet tried, so a queen goes on ${name} and n becomes ${state.n}.`;
    case 'solution':
      return `n = ${size}, so every row holds a queen: this is solution ${levels[size]}.`;
    case 'backtrack': {
      const why = isLeaf ? 'No action is admissible' : 'Every admissible action has been tried';
      return `${why} with n = ${state.n + 1}, so the search goes back to the state before place(${column}), and ${name} is empty again.`;
    }
    case 'exhausted':
      return `Every action from the initial state has been tried, which gave ${counted(sum(levels), 'state')} and ${counted(levels[size], 'solution')}.`;
  }
}

export function rowsFrame(step: RowsStep): FrameBody {
  const { state, levels, column } = step;
  const size = state.q.length;
  const square = squareAt(
    size,
    step.step === 'backtrack' ? state.n : Math.max(0, state.n - 1),
    column % size,
  );
  return {
    step: step.step,
    sentence: sentenceFor(step, square),
    queens: queensOfState(state),
    counters: { states: sum(levels), depth: levels.filter(Boolean).length, solutions: levels[size] },
    state: { q: [...state.q], n: state.n },
    levels: [...levels],
    ...((step.step === 'place' || step.step === 'backtrack') && { square }),
  };
}
