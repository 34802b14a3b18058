import { squareAt, type Square } from '../../board/square';
import { rows, type RowsStep, type State } from '../../solvers/textbook/rows';
import { sum } from '../../util/lists';
import { stepperOver, type BaseFrame, type Start, type Stepper } from '../stepper';

export type RowsFrame = BaseFrame<'states', 'states' | 'depth' | 'solutions'> & { state: State } & (
    | { kind: 'start' | 'solution' | 'exhausted' }
    | { kind: 'place'; column: number }
    | { kind: 'backtrack'; column: number; wasDeadEnd: boolean }
  );

export function queensOfState({ q }: State): Square[] {
  return q.flatMap((column, row) => (column < q.length ? [squareAt(q.length, row, column)] : []));
}

export function rowsFrame({ step: kind, state, levels, column, isLeaf }: RowsStep): RowsFrame {
  const size = state.q.length;
  const frame = {
    family: 'states' as const,
    queens: queensOfState(state),
    counters: { states: sum(levels), depth: levels.filter(Boolean).length, solutions: levels[size] },
    state: { q: [...state.q], n: state.n },
  };
  if (kind === 'place') return { ...frame, kind, column, square: squareAt(size, state.n - 1, column) };
  if (kind !== 'backtrack') return { ...frame, kind };
  return { ...frame, kind, column, square: squareAt(size, state.n, column), wasDeadEnd: isLeaf };
}

export function rowsStepper({ puzzle }: Start): Stepper<RowsFrame> {
  return stepperOver(rows(puzzle), rowsFrame);
}
