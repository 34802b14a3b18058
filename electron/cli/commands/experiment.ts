import type { Command } from 'commander';
import { shareSolved, type Bin } from '@shared/lab/measuring/experiment';
import { METHODS } from '@shared/solvers/methods';
import { LIMITS } from '@shared/util/limits';
import { counted, grouped } from '@shared/util/words';
import { DEFAULT_RUNS, experimenting } from '../../library/searches';
import type { ExperimentOptions, ExperimentResult } from '../../library/types';
import { eachBoard } from '../answer';
import { markUndecided } from '../exit';
import { addMethodChoice } from '../method-flags';
import { addBoardCommand, wholeNumber, type BoardFlags } from '../options';
import { aligned } from '../table';

const BAR_WIDTH = 40;

function histogramText(bins: Bin[]): string {
  const tallest = Math.max(...bins.map(({ solved, failed }) => solved + failed));
  const bar = (mark: string, runs: number): string => mark.repeat(Math.round((BAR_WIDTH * runs) / tallest));
  const rows = bins.map(({ from, to, solved, failed }) => [
    from === to ? grouped(from) : `${grouped(from)}-${grouped(to)}`,
    grouped(solved),
    grouped(failed),
    bar('#', solved) + bar('.', failed),
  ]);
  return aligned([['Steps', 'Solved #', 'Failed .', ''], ...rows]);
}

function experimentText(result: ExperimentResult): string {
  const { status, runs, solved, failed, impossible, meanStepsSolved, meanStepsFailed } = result;
  if (runs === 0) return 'Undecided: the time ran out before the first run ended.';
  const mean = (steps: number | null): string =>
    steps === null ? '' : `, in ${counted(steps, 'step')} on average`;
  return [
    ...(status ? ['Unfinished: the time ran out. These are the runs that ended.'] : []),
    `Solved ${grouped(solved)} of ${counted(runs, 'run')} (${shareSolved(result)})${mean(meanStepsSolved)}.`,
    ...(failed > 0
      ? [
          `${grouped(failed)} ${impossible > 0 ? 'proved that there is no solution' : 'gave up'}${mean(meanStepsFailed)}.`,
        ]
      : []),
    '',
    histogramText(result.histogram),
  ].join('\n');
}

const experiment = eachBoard<BoardFlags & ExperimentOptions>(
  experimenting.problem,
  async (board, flags, reply) => {
    const result = await experimenting.run(board, flags);
    if (result.status === 'undecided') markUndecided();
    await reply(result, () => experimentText(result));
  },
);

export function addExperimentCommand(program: Command): void {
  const command = addBoardCommand(
    program,
    'experiment',
    'run a method many times, and say how often it solves',
    [
      '8 --method hill-climbing --restarts 0',
      '8 --method hill-climbing --restarts 0 --sideways 100 --runs 5000 --json',
    ],
  );
  addMethodChoice(command, METHODS)
    .option(
      '--runs <K>',
      'how many, each with the next seed',
      wholeNumber(1, LIMITS.experimentRuns),
      DEFAULT_RUNS,
    )
    .action(experiment);
}
