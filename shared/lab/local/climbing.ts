import { isBare } from '../../board/puzzle';
import { hillClimbing, type ClimbingStep } from '../../solvers/textbook/hill-climbing';
import { factsOf, stepperOver, type FactsOf, type Start, type Stepper } from '../stepper';
import { localFrame, type LocalFrame } from './frames';

/** The board with h = 17 on which Russell and Norvig draw every move, with rows and columns exchanged. */
export const BOOK_START = [4, 5, 6, 3, 4, 5, 6, 5];

export type ClimbingFrame = LocalFrame<'climbing', 'moves'> & {
  /** For each square, the h after its row's queen has moved there; null where that is no move. */
  costs: (number | null)[];
  /** The least of those. */
  lowest: number;
  /** How many of the last moves left h as it was. */
  sideways: number;
} & FactsOf<ClimbingStep>;

export function climbingStepper(start: Start): Stepper<ClimbingFrame> {
  const { puzzle, seed, settings } = start;
  const first =
    settings.fromBook && isBare(puzzle) && puzzle.size === BOOK_START.length ? BOOK_START : undefined;
  return stepperOver(hillClimbing(puzzle, seed, settings, first), (step) => ({
    ...localFrame('climbing', start, step, { moves: step.state.steps }),
    ...factsOf(step),
    costs: Array.from(step.state.costs, (cost) => (cost < 0 ? null : cost)),
    lowest: step.state.lowest,
    sideways: step.state.sideways,
  }));
}
