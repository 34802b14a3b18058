import {
  genetic,
  pairsOf,
  patienceOf,
  type GeneticStep,
  type Individual,
} from '../../solvers/textbook/genetic';
import { factsOf, stepperOver, type FactsOf, type Start, type Stepper } from '../stepper';
import { localFrame, type LocalFrame } from './frames';

export type GeneticFrame = LocalFrame<'genetic', 'generation' | 'children'> & {
  /** The fittest first. */
  population: Individual[];
  /** The fitness of a solution. */
  pairs: number;
  /** How many generations without a better best count as stuck. */
  patience: number;
} & FactsOf<GeneticStep>;

export function geneticStepper(start: Start): Stepper<GeneticFrame> {
  const { puzzle, seed, settings } = start;
  return stepperOver(genetic(puzzle, seed, settings), (step) => ({
    ...localFrame('genetic', start, step, { generation: step.state.generation, children: step.state.steps }),
    ...factsOf(step),
    population: step.state.population,
    pairs: pairsOf(puzzle.size),
    patience: patienceOf(puzzle.size),
  }));
}
