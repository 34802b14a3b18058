import { toCsv } from '../../formats/escape';
import { quantile } from '../../util/lists';
import type { Method } from '../../solvers/methods';
import { counted } from '../../util/words';

export const DEFAULT_PLAN = {
  methods: ['most-neighbours', 'most-constrained', 'rows', 'sweep', 'min-conflicts'] as Method[],
  from: 4,
  to: 128,
  seeds: 3,
  budgetMs: 200,
};
export const MAX_SEEDS = 99;
const SIZES_TRIED = 10;

export interface Measurement {
  method: Method;
  size: number;
  seed: number;
  /**
   * "undecided": the budget ran out. "gave-up": local search ended first, by its own rule.
   * "skipped": the method spent its budget on every seed of two smaller sizes running.
   */
  status: 'solved' | 'impossible' | 'undecided' | 'gave-up' | 'skipped' | 'too-large';
  ms: number | null;
  steps: number | null;
}

export interface Spread {
  median: number;
  low: number;
  high: number;
}

export interface ComparisonRow {
  method: Method;
  size: number;
  runs: number;
  /** How many runs were planned. */
  seeds: number;
  /** The answer was a proof that there is no solution. */
  isImpossible: boolean;
  /** The statuses of the runs that gave no answer. */
  unanswered: Measurement['status'][];
  /** Null when the median is unknown: a seed has not run, or half the runs or more gave no answer. */
  ms: Spread | null;
  steps: Spread | null;
}

/** Runs without an answer rank above all others, so that they pull the median up and never down. */
function spreadOf(answered: number[], runs: number): Spread | null {
  if (2 * answered.length <= runs) return null;
  const high = Math.max(...answered);
  const padded = [...answered, ...new Array<number>(runs - answered.length).fill(high)];
  return { median: quantile(padded, 0.5), low: Math.min(...answered), high };
}

export function compareRows(measurements: readonly Measurement[], seeds = 1): ComparisonRow[] {
  const groups = new Map<string, Measurement[]>();
  for (const each of measurements) {
    const key = `${each.method} ${each.size}`;
    groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  return [...groups.values()].map((runs) => {
    const isAnswered = ({ status }: Measurement): boolean => status === 'solved' || status === 'impossible';
    const spread = (field: 'ms' | 'steps'): Spread | null =>
      runs.length < seeds
        ? null
        : spreadOf(
            runs.filter(isAnswered).map((run) => run[field] ?? 0),
            runs.length,
          );
    const unanswered = runs.filter((run) => !isAnswered(run)).map((run) => run.status);
    return {
      method: runs[0].method,
      size: runs[0].size,
      runs: runs.length,
      seeds,
      isImpossible: runs.some((run) => run.status === 'impossible'),
      unanswered,
      ms: spread('ms'),
      steps: spread('steps'),
    };
  });
}

const EXCUSES: Partial<Record<Measurement['status'], string>> = {
  undecided: 'over budget',
  'gave-up': 'gave up',
  skipped: 'skipped: too slow',
  'too-large': 'past its size limit',
};

/** What must be said of a row besides its medians, or in their place. Empty when every seed was solved. */
export function remarkOn({ runs, seeds, isImpossible, unanswered }: ComparisonRow): string {
  if (runs < seeds) return `unfinished: ${runs} of ${counted(seeds, 'seed')}`;
  const excuses = [...new Set(unanswered)].map((status) => {
    const { length } = unanswered.filter((each) => each === status);
    return length === runs ? EXCUSES[status] : `${length} of ${runs} ${EXCUSES[status]}`;
  });
  return [...(isImpossible ? ['proved impossible'] : []), ...excuses].join(', ');
}

/** Up to `count` sizes, evenly spaced on a log scale. */
export function sizesBetween(from: number, to: number, count = SIZES_TRIED): number[] {
  const sizes = Array.from({ length: count }, (_, index) =>
    Math.round(from * (to / from) ** (index / (count - 1))),
  );
  return [...new Set(sizes)];
}

export function comparisonCsv(measurements: readonly Measurement[]): string {
  const rows = measurements.map(({ method, size, seed, status, ms, steps }) => [
    method,
    size,
    seed,
    status,
    ms && Number(ms.toFixed(3)),
    steps,
  ]);
  return toCsv([['method', 'size', 'seed', 'status', 'ms', 'steps'], ...rows]);
}
