import { sweep } from '../../solvers/textbook/sweep';
import { stepperOver, type Start, type Stepper } from '../stepper';
import type { RunOptions } from '../run-options';
import { sweepFrame } from './frames';

/** The row in hand, each column's score, the columns that tie for lowest, and the one taken. */
export interface SweepDetails {
  row: number;
  scores: number[];
  ties: number[];
  column: number;
}

export function sweepStepper({ board, seed, options }: Start<RunOptions>): Stepper {
  return stepperOver(sweep(board, seed, options.picks), (step) => sweepFrame(board.size, step));
}
