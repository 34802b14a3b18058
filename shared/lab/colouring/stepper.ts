import type { Square } from '../../board/square';
import { colouring, type ColouringMethod } from '../../solvers/textbook/colouring';
import { colouringFrame } from './frames';
import { stepperOver, type Start, type Stepper } from '../stepper';

/** The sorted list that the queen was picked from, and the squares still uncoloured. */
export interface ColouringDetails {
  candidates: Square[];
  uncoloured: Square[];
}

export function colouringStepper(method: ColouringMethod, { puzzle }: Start): Stepper {
  return stepperOver(colouring(puzzle, method), (step) => colouringFrame(method, step));
}
