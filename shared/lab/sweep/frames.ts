import { squareAt } from '../../board/square';
import { sweep, type SweepStep } from '../../solvers/textbook/sweep';
import { factsOf, stepperOver, type BaseFrame, type FactsOf, type Start, type Stepper } from '../stepper';

export type SweepFrame = BaseFrame<'sweep', 'conflicts' | 'sweeps' | 'restarts'> & FactsOf<SweepStep>;

export function sweepStepper({ board, seed, settings }: Start): Stepper<SweepFrame> {
  const { size } = board;
  return stepperOver(sweep(board, seed, settings.picks), (step): SweepFrame => {
    const { columns, ...counters } = step.state;
    const queens = columns.flatMap((column, row) => (column < 0 ? [] : [squareAt(size, row, column)]));
    const frame = { family: 'sweep' as const, queens, counters, ...factsOf(step) };
    if (frame.kind !== 'move') return frame;
    return { ...frame, square: squareAt(size, frame.row, frame.column), scores: frame.scores.slice() };
  });
}
