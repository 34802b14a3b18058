import { settingsOf, type SearchOptions } from '../../solvers/search-options';
import {
  genetic,
  pairsOf,
  patienceOf,
  type GeneticStep,
  type Individual,
} from '../../solvers/textbook/genetic';
import { counted } from '../../util/words';
import { localFrame, moveName, moveSquares } from './frames';
import { stepperOver, type Start, type Stepper } from '../stepper';

export interface GeneticDetails {
  /** The fittest first. */
  population: Individual[];
  /** Two places in the population. The child has its first `cut` rows from the first of them. */
  parents: [number, number];
  cut: number;
  child: Individual;
}

function rowSpan(first: number, last: number): string {
  return first === last ? `row ${first}` : `rows ${first} to ${last}`;
}

function sentenceFor(size: number, step: GeneticStep): string {
  const { population, generation, restarts, conflicts } = step.state;
  const fitness = `${pairsOf(size) - conflicts} of ${pairsOf(size)}`;
  switch (step.step) {
    case 'select': {
      const [first, second] = step.parents.map((at) => `no. ${at + 1} (fitness ${population[at].fitness})`);
      const picked = first === second ? `${first} both times` : `${first} and ${second}`;
      return `Two parents are drawn, with chances in proportion to fitness: ${picked}. The board shows the first.`;
    }
    case 'cross': {
      const { parents, cut } = step;
      return `The child takes ${rowSpan(1, cut)} from no. ${parents[0] + 1} and ${rowSpan(cut + 1, size)} from no. ${parents[1] + 1}. Its fitness is ${fitness}.`;
    }
    case 'mutate':
      return `A mutation moves the child's queen from ${moveName(size, step.mutation)}. Its fitness is now ${fitness}.`;
    case 'survive':
      return `The fittest ${population.length} of old and young are generation ${generation}, with ${counted(step.newcomers, 'child', 'children')} among them. The best has fitness ${fitness}.`;
    case 'stuck':
      return `${counted(patienceOf(size), 'generation')} brought no fitness above ${pairsOf(size) - conflicts}, so the search counts as stuck.`;
    case 'restart':
      return `Restart ${restarts} takes ${population.length} new random boards. The best has fitness ${fitness}.`;
    default:
      return `The population is ${population.length} random boards. Fitness counts the pairs of queens that do not attack: the best has ${fitness}.`;
  }
}

export function geneticStepper({ puzzle, seed, options }: Start<SearchOptions>): Stepper {
  const { size } = puzzle;
  return stepperOver(genetic(puzzle, seed, settingsOf(options)), (step) => {
    const { population, generation, steps } = step.state;
    return {
      ...localFrame(puzzle, step, () => sentenceFor(size, step), { generation, children: steps }),
      population,
      ...('parents' in step && { parents: step.parents }),
      ...('child' in step && { cut: step.cut, child: step.child }),
      ...('mutation' in step && moveSquares(size, step.mutation)),
    };
  });
}
