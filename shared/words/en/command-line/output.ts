import type { Question } from '../../../import/facts';
import type { ExperimentSummary } from '../../../lab/measuring/experiment';
import { counted, duration, grouped, listed, percent } from '../grammar';

const SETTLING_FLAGS: Record<Question['option'], string> = {
  from: '--from and a format, such as list, numbers or letters',
  base: '--base 0 or --base 1',
  x: '--x queen, --x blocked or --x cross',
  size: '--size N',
  stars: '--stars K',
};

/** Errors and notes: what goes to standard error, or into a `QueensideError`. */
export const messages = {
  ruleDiffers: (found: string, stated: string) => `This board's rule is ${found}, not ${stated}.`,
  badOptions: (issue: string) => `Bad options: ${issue}`,
  notWhole: (min: number, max: number) =>
    `It must be a whole number from ${min} ${max < Number.MAX_SAFE_INTEGER ? `to ${grouped(max)}` : 'up'}.`,
  notSeconds: 'It must be a number of seconds above 0.',
  badShard: (most: number) => `A shard must be I/K, with I from 1 to K, and K up to ${grouped(most)}.`,
  shardWithLimit: 'The option "shard" cannot be used with "limit".',
  traceOfSeveral: 'A trace places one queen in each row, so it does not take several queens to a unit.',
  streamNeedsInput: '--stream reads standard input, so BOARD must be -.',
  formatHoldsNoQueens: (format: string) =>
    `The ${format} format holds no queens, so it cannot show a solution.`,
  formatTooSmall: (format: string, most: number) =>
    `The ${format} format goes up to size ${grouped(most)}. Use --format list.`,
  notTextOrBytes: 'The input must be a string or a Uint8Array.',
  cannotRead: (name: string, cause: string) =>
    `Cannot read ${name}: ${cause}. BOARD is a size, a file, or - for standard input.`,
  cannotWrite: (cause: string) => `Cannot write the output: ${cause}`,
  ofBoard: (number: number, message: string) => `Board ${number}: ${message}`,
  flagName: (option: Question['option']) => SETTLING_FLAGS[option],
  optionName: (option: string) => `the option "${option}"`,
  skipped: (lines: string[]) =>
    `Skipped ${listed(
      lines.map((line) => `"${line}"`),
      6,
    )}.`,
  cancelled: 'The job was cancelled.',
  outOfTime: 'The time ran out, so this output is incomplete.',
  noPuzzle: 'No puzzle was found within the budget. Try another seed or a longer timeout.',
  fewPuzzles: (made: number) => `Only ${counted(made, 'different puzzle')} turned up.`,
  queensNotGraded:
    "Queens are the player's, and are not graded. Pass --givens to make them part of the puzzle.",
  nothingToList: 'There is no solution to list.',
  orderIsSlow:
    'Still searching. On a large board, the first solution in ascending order can take far longer to find than just any. If any will do, use solve.',
  outputFull: (prints: number) => `The output is full, and ${counted(prints, 'later print')} had no room.`,
};

const onAverage = (steps: number | null): string =>
  steps === null ? '' : `, in ${counted(steps, 'step')} on average`;

/** What a command prints without `--json`. */
export const output = {
  standardInput: 'standard input',
  line: (number: number) => `line ${number}`,
  failed: (message: string) => `Failed: ${message}`,
  progress: (share: number, msLeft: number | null) =>
    `${Math.floor(1000 * share) / 10}%${msLeft === null ? '' : `, about ${duration(msLeft)} left`}`,

  gaveUp:
    'Undecided: local search gave up, and cannot tell whether there is a solution. Try another --method or --seed.',
  unsolved:
    'Undecided: the search spent its budget without an answer. Try another --method or a longer --timeout.',
  noSolutionKeeps: 'No solution keeps these queens.',
  solved: 'Solved.',
  notSolved: (placed: number, total: number, conflicts: number) =>
    `Not solved: ${grouped(placed)} of ${counted(total, 'queen')}, ${counted(conflicts, 'conflict')}.`,
  onBlocked: (squares: string) => `On a blocked square: ${squares}`,

  uncounted: 'Undecided: the time ran out before the count was complete.',
  counted: (counts: { solutions: number; distinct?: number; assignments?: number }, isAtLimit: boolean) =>
    `${isAtLimit ? 'At least ' : ''}${counted(counts.solutions, 'solution')}` +
    (counts.distinct === undefined ? '' : `, ${grouped(counts.distinct)} distinct under symmetry`) +
    (counts.assignments === undefined ? '' : `, ${counted(counts.assignments, 'assignment')}`),

  unexplored: (states: number) => `Undecided: the time ran out after ${counted(states, 'state')}.`,
  violated: (invariant: string, states: number) =>
    `The invariant "${invariant}" is violated, after ${counted(states, 'state')}:`,
  explored(
    found: { states: number; depth: number; solutions: number; verified?: number; levels: number[] },
    invariant?: string,
  ): string {
    const { states, depth, solutions, verified = solutions, levels } = found;
    const holds = invariant === undefined ? '' : `The invariant "${invariant}" holds in all `;
    const doubt = verified < solutions ? ` (${grouped(verified)} under the board's own rule)` : '';
    return `${holds}${counted(states, 'state')}, depth ${depth}, ${counted(solutions, 'solution')}${doubt}\nBy level: ${levels.join(', ')}`;
  },

  step: (number: number, sentence: string, scores?: number[]) =>
    `${number}. ${sentence}${scores ? ` Scores: ${scores.join(' ')}` : ''}`,
  noRunEnded: 'Undecided: the time ran out before the first run ended.',
  experiment(found: ExperimentSummary & { status?: 'undecided' }): string {
    const { status, runs, solved, failed, impossible, meanStepsSolved, meanStepsFailed } = found;
    const ending = impossible > 0 ? 'proved that there is no solution' : 'gave up';
    return (
      (status ? 'Unfinished: the time ran out. These are the runs that ended.\n' : '') +
      `Solved ${grouped(solved)} of ${counted(runs, 'run')} (${percent(solved / runs)})${onAverage(meanStepsSolved)}.` +
      (failed > 0 ? `\n${grouped(failed)} ${ending}${onAverage(meanStepsFailed)}.` : '')
    );
  },
  histogramHeadings: ['Steps', 'Solved #', 'Failed .', ''],
  comparisonHeadings: ['Method', 'N', 'Median time', 'Median steps', ''],
};
