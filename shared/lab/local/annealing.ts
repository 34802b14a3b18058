import { annealing, type AnnealingStep } from '../../solvers/textbook/annealing';
import { factsOf, stepperOver, type FactsOf, type Start, type Stepper } from '../stepper';
import { localFrame, type LocalFrame } from './frames';

export type AnnealingFrame = LocalFrame<'annealing', 'tries'> & {
  temperature: number;
} & FactsOf<AnnealingStep>;

export function annealingStepper(start: Start): Stepper<AnnealingFrame> {
  return stepperOver(annealing(start.puzzle, start.seed, start.settings), (step) => ({
    ...localFrame('annealing', start, step, { tries: step.state.steps }),
    ...factsOf(step),
    temperature: step.state.temperature,
  }));
}
