import { clashOf } from '../../../board/clash';
import { allQueens } from '../../../board/puzzle';
import type { Frame, Premise } from '../../../lab/run';
import type { Method } from '../../../solvers/methods';
import { DEFAULT_SETTINGS, type SearchOption, type SearchOptions } from '../../../solvers/search-options';
import { dimensions, grouped } from '../grammar';
import type { Naming } from '../../naming';
import { wording } from '../../sentences';
import { hints } from '../hints';
import { colouringStep, rowsStep, sweepStep, walkStep } from './classic-steps';
import { pages } from './pages';
import { annealingStep, backtrackingStep, climbingStep, geneticStep } from './textbook-steps';

const STEPS = {
  sweep: sweepStep,
  colouring: colouringStep,
  states: rowsStep,
  backtracking: backtrackingStep,
  climbing: climbingStep,
  annealing: annealingStep,
  genetic: geneticStep,
} satisfies Record<Frame['family'], unknown>;

const premise = wording<Premise>({
  movable: 'Your queens are the starting point, and may be moved.',
  fixed: 'Your queens stay where they are.',
  clashing: ({ board, clash }) =>
    `${hints.sentence(clashOf(board, allQueens(board), clash), board)} This method never moves your queens, so it will find no solution.`,
});

/** What happened in a step, and why. */
function sentence(frame: Frame, naming: Naming): string {
  const step = (STEPS[frame.family] as (frame: Frame, naming: Naming) => string)(frame, naming);
  return frame.premise ? `${step} ${premise(frame.premise)}` : step;
}

const methods: Record<Method, string> = {
  auto: 'Automatic',
  'most-constrained': 'Most constrained',
  'most-neighbours': 'Most neighbours',
  rows: 'State space',
  backtracking: 'Backtracking',
  sweep: 'Min-conflicts',
  'min-conflicts': 'Huge-board search',
  'hill-climbing': 'Hill climbing',
  annealing: 'Annealing',
  genetic: 'Genetic search',
};

const options = {
  sideways: 'Sideways moves',
  restarts: 'Restarts',
  temperature: 'First T',
  cooling: 'Cooling %',
  population: 'Population',
  mutation: 'Mutation %',
};

/** "Backtracking (MRV, AC-3)": the method, with each setting that is not its default. */
function caption(method: Method, settings: SearchOptions = {}): string {
  const labels: Record<string, string> = {
    ...options,
    mrv: 'MRV',
    lcv: 'LCV',
    ...pages.backtracking.inferences,
  };
  const inline = (label: string): string => label.replace(/^.[a-z]/, (start) => start.toLowerCase());
  const changes = Object.entries(settings)
    .filter(([name, value]) => value !== DEFAULT_SETTINGS[name as SearchOption])
    .map(([name, value]) =>
      inline(typeof value === 'number' ? `${labels[name]}: ${grouped(value)}` : labels[value]),
    );
  return changes.length > 0 ? `${methods[method]} (${changes.join(', ')})` : methods[method];
}

export const lab = {
  ...pages,
  sentence,
  walkStep,
  methods,
  options,
  caption,
  title: 'Lab',
  topicsLabel: 'Topics',
  topics: { classic: 'Classic', textbook: 'Textbook', measure: 'Measure' },
  tabs: {
    sweep: methods.sweep,
    colouring: 'Square colouring',
    states: methods.rows,
    backtracking: methods.backtracking,
    climbing: methods['hill-climbing'],
    annealing: methods.annealing,
    genetic: methods.genetic,
    experiment: 'Experiment',
    compare: 'Compare',
    solutions: 'All solutions',
    huge: 'Huge boards',
  },
  counters: {
    conflicts: 'Conflicts',
    sweeps: 'Sweeps',
    restarts: 'Restarts',
    uncoloured: 'Uncoloured',
    placements: 'Placements',
    assignments: 'Assignments',
    backtracks: 'Backtracks',
    solutions: 'Solutions',
    states: 'States',
    depth: 'Depth',
    moves: 'Moves',
    tries: 'Tries',
    generation: 'Generation',
    children: 'Children',
  },
  source: 'Start from',
  sources: { empty: 'Empty board', game: 'Game in play' },
  seed: 'Seed',
  rollSeed: 'Roll a new seed',
  findsAll: 'All solutions',
  boardName: (size: number) => `Lab ${dimensions(size)}`,
  send: 'Send to Play',
  sendTitle: 'Send to Play: start a game from this position',
  thisStep: 'This step',
  pseudocode: 'Pseudocode',
  chart: 'Conflicts against steps',
  runOf: (caption: string, seed: number) => `${caption}, seed ${seed}.`,
  stepOf: (step: number, last: number, isEndKnown: boolean) =>
    `Step ${grouped(step)} of ${grouped(last)}${isEndKnown ? '' : '+'}`,
  running: 'Running…',
  stepLimit: 'The Lab follows a run this far. The command line’s trace has no limit.',
};
