import { InvalidArgumentError, type Command } from 'commander';
import {
  compareRows,
  DEFAULT_PLAN,
  MAX_SEEDS,
  remarkOn,
  sizesBetween,
  type ComparisonRow,
  type Measurement,
} from '@shared/lab/measuring/comparison';
import { METHOD_TABLE, METHODS, optionProblem, type Method } from '@shared/solvers/methods';
import { pickOptions, SEARCH_OPTIONS, type SearchOptions } from '@shared/solvers/search-options';
import { ascending } from '@shared/util/lists';
import { LIMITS } from '@shared/util/limits';
import { duration, grouped } from '@shared/util/words';
import { badInput } from '../../library/errors';
import { runJob } from '../../library/jobs';
import { roundedMs } from '../../library/operation';
import { addMethodFlags } from '../method-flags';
import { seconds, wholeNumber } from '../options';
import { print, progressReporter, write } from '../output';
import { aligned } from '../table';

const MAX_SIZES = 64;

type CompareFlags = SearchOptions & { json?: boolean; sizes?: number[]; seeds: number; timeout: number };

function parseMethod(name: string, earlier: Method[] = []): Method[] {
  const method = METHODS.find((each) => each === name);
  if (!method) throw new InvalidArgumentError(`Allowed choices are ${METHODS.join(', ')}.`);
  return [...new Set([...earlier, method])];
}

function parseSizes(text: string): number[] {
  const sizes = [...new Set(text.split(',').map((size) => wholeNumber(1, LIMITS.boardSize)(size.trim())))];
  if (sizes.length > MAX_SIZES) throw new InvalidArgumentError(`It may list up to ${MAX_SIZES} sizes.`);
  return sizes.sort(ascending);
}

function tableText(rows: ComparisonRow[]): string {
  const cells = rows.map((row) => [
    row.method,
    grouped(row.size),
    row.ms ? duration(row.ms.median) : '',
    row.steps ? grouped(Math.round(row.steps.median)) : '',
    remarkOn(row),
  ]);
  return `${aligned([['Method', 'N', 'Median time', 'Median steps', ''], ...cells])}\n`;
}

async function compare(named: Method[], flags: CompareFlags): Promise<void> {
  const methods = named.length > 0 ? named : DEFAULT_PLAN.methods;
  const { json, seeds, timeout, sizes = sizesBetween(DEFAULT_PLAN.from, DEFAULT_PLAN.to) } = flags;
  for (const name of SEARCH_OPTIONS) {
    const problems = methods.map((method) => optionProblem(method, pickOptions(flags, [name])));
    if (problems[0] && problems.every(Boolean)) throw badInput(problems[0]);
  }
  const options = Object.fromEntries(
    methods.map((method) => [method, pickOptions(flags, METHOD_TABLE[method].options ?? [])]),
  );
  const measurements: Measurement[] = [];
  await runJob(
    { type: 'compare', methods, options, sizes, seeds, budgetMs: 1000 * timeout },
    { onProgress: progressReporter() },
    async (measurement) => {
      measurements.push(measurement);
      if (json)
        await print(json, { ...measurement, ms: measurement.ms && roundedMs(measurement.ms) }, () => '');
    },
  );
  if (!json) await write(tableText(compareRows(measurements, seeds)));
}

export function addCompareCommand(program: Command): void {
  const command = program
    .command('compare')
    .description('time methods on empty boards of several sizes')
    .argument('[METHOD...]', `by default ${DEFAULT_PLAN.methods.join(', ')}`, parseMethod)
    .option('--json', 'print one JSON value for each run')
    .option('--sizes <N,N,…>', `by default ten from ${DEFAULT_PLAN.from} to ${DEFAULT_PLAN.to}`, parseSizes)
    .option(
      '--seeds <K>',
      'run each with the seeds from 1 to K',
      wholeNumber(1, MAX_SEEDS),
      DEFAULT_PLAN.seeds,
    )
    .option('--timeout <SECONDS>', 'bound each run', seconds, DEFAULT_PLAN.budgetMs / 1000)
    .addHelpText(
      'after',
      '\nExample:\n  queenside compare rows backtracking --variables mrv --sizes 8,16,24',
    );
  addMethodFlags(command, METHODS).action((named: Method[] | undefined, flags: CompareFlags) =>
    compare(named ?? [], flags),
  );
}
