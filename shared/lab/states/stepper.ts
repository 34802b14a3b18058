import { rows, type State } from '../../solvers/textbook/rows';
import { rowsFrame } from './frames';
import { stepperOver, type Start, type Stepper } from '../stepper';

/** The state, and how many states each level has had so far. */
export interface RowsDetails {
  state: State;
  levels: number[];
}

export function rowsStepper({ puzzle }: Start): Stepper {
  return stepperOver(rows(puzzle), rowsFrame);
}
