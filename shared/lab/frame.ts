import type { Square } from '../board/square';
import type { AnnealingStep } from '../solvers/textbook/annealing';
import type { BacktrackingStep } from '../solvers/textbook/backtracking';
import type { GeneticStep } from '../solvers/textbook/genetic';
import type { AnnealingDetails } from './local/annealing';
import type { BacktrackingDetails } from './backtracking/frames';
import type { ClimbingDetails } from './local/climbing';
import type { ColouringDetails } from './colouring/stepper';
import type { GeneticDetails } from './local/genetic';
import type { MoveDetails } from './local/frames';
import type { RowsDetails } from './states/stepper';
import type { SweepDetails } from './sweep/stepper';

/** What each method adds to a frame is declared beside its stepper. */
type Details = Partial<
  SweepDetails &
    ColouringDetails &
    RowsDetails &
    BacktrackingDetails &
    MoveDetails &
    ClimbingDetails &
    AnnealingDetails &
    GeneticDetails
>;

/** The other methods' steps have names from among these. */
type StepName = BacktrackingStep['step'] | AnnealingStep['step'] | GeneticStep['step'];

/** A step as its method describes it. */
export interface FrameBody extends Details {
  step: StepName;
  /** The name of the line of pseudocode that the step carries out. By default, that of the step. */
  line?: string;
  sentence: string;
  /** The board after the step, givens included. */
  queens: Square[];
  /** The square that a queen was put on or taken from. */
  square?: Square;
  counters: Record<string, number>;
}

/** One step of a method, with all that is needed to draw it and to say what happened. */
export interface Frame extends FrameBody {
  index: number;
  line: string;
}
