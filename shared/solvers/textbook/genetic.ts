import type { Puzzle } from '../../board/puzzle';
import { range, sum } from '../../util/lists';
import type { Random } from '../../util/random';
import type { SearchSettings } from '../search-options';
import { RowQueens, type RowMove } from './row-queens';
import { emptyState, withRestarts, type LocalState, type LocalStep } from './restarts';

/** One column for each row. Its fitness is the number of pairs of queens that do not attack each other. */
export interface Individual {
  columns: number[];
  fitness: number;
}

/** The board is the child in hand or, between generations, the fittest individual. */
export interface GeneticState extends LocalState {
  /** The fittest first. */
  population: Individual[];
  generation: number;
}

/** Two places in the population. A child has its first `cut` rows from the first of them. */
type Parents = [number, number];

type Bred =
  | { step: 'select'; parents: Parents }
  | { step: 'cross'; parents: Parents; cut: number; child: Individual }
  | { step: 'mutate'; parents: Parents; cut: number; child: Individual; move: RowMove }
  | { step: 'survive'; newcomers: number };
export type GeneticStep = LocalStep<GeneticState, Bred>;

export function pairsOf(size: number): number {
  return (size * (size - 1)) / 2;
}

/** How many generations may pass without a better best before the search counts as stuck. */
export function patienceOf(size: number): number {
  return size ** 2;
}

function individual(columns: number[]): Individual {
  return { columns, fitness: pairsOf(columns.length) - new RowQueens(columns).conflicts };
}

/** Each individual's chance is in proportion to its fitness. */
function pickParent(population: Individual[], random: Random): number {
  const total = sum(population.map(({ fitness }) => fitness));
  if (total === 0) return random(population.length);
  let ticket = random(total);
  return population.findIndex(({ fitness }) => (ticket -= fitness) < 0);
}

/** A generation breeds as many children as it has members. The fittest of both are the next generation. */
export function genetic(
  puzzle: Puzzle,
  seed: number,
  settings: SearchSettings,
): Generator<GeneticStep, void> {
  const { size } = puzzle;
  return withRestarts<GeneticState, Bred>(puzzle, seed, settings.restarts, (open, random) => {
    const state: GeneticState = { ...emptyState(), population: [], generation: 0 };

    function show(shown: Individual): Individual {
      Object.assign(state, { columns: shown.columns, conflicts: pairsOf(size) - shown.fitness });
      return shown;
    }

    function keepFittest(rivals: Individual[]): void {
      state.population = rivals.toSorted((a, b) => b.fitness - a.fitness).slice(0, settings.population);
      state.generation++;
      show(state.population[0]);
    }

    function* breed(): Generator<GeneticStep, Individual> {
      const { population } = state;
      const parents: Parents = [pickParent(population, random), pickParent(population, random)];
      const [first, second] = parents.map((parent) => population[parent]);
      show(first);
      yield { step: 'select', state, parents };

      const cut = 1 + random(size - 1);
      let child = show(individual([...first.columns.slice(0, cut), ...second.columns.slice(cut)]));
      state.steps++;
      yield { step: 'cross', state, parents, cut, child };
      if (state.conflicts === 0 || random(100) >= settings.mutation) return child;

      const move = open.randomMove(child.columns, random);
      child = show(individual(child.columns.with(move.row, move.to)));
      yield { step: 'mutate', state, parents, cut, child, move };
      return child;
    }

    return {
      state,
      begin() {
        state.generation = 0;
        keepFittest(range(settings.population).map(() => individual(open.randomColumns(random))));
      },
      *improve() {
        for (let idle = 0; state.conflicts > 0 && idle < patienceOf(size);) {
          const before = state.conflicts;
          const children: Individual[] = [];
          while (children.length < settings.population) {
            children.push(yield* breed());
            if (state.conflicts === 0) return;
          }
          // Children win ties, so that the population drifts across a plateau.
          keepFittest([...children, ...state.population]);
          idle = state.conflicts < before ? 0 : idle + 1;
          const newcomers = state.population.filter((each) => children.includes(each)).length;
          yield { step: 'survive', state, newcomers };
        }
      },
    };
  });
}
