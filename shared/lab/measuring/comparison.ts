import { groups } from 'd3-array';
import { quantile } from '../../util/lists';
import type { Method } from '../../solvers/methods';

export const DEFAULT_PLAN = {
  methods: ['most-neighbours', 'most-constrained', 'rows', 'sweep', 'min-conflicts'] as Method[],
  from: 4,
  to: 128,
  seeds: 3,
  budgetMs: 200,
};
export const MAX_SEEDS = 99;
const SIZES_TRIED = 10;

/**
 * "undecided": the budget ran out. "gave-up": local search ended first, by its own rule.
 * "skipped": the method spent its budget on every seed of two smaller sizes running.
 */
export type RunStatus = 'solved' | 'impossible' | 'undecided' | 'gave-up' | 'skipped' | 'too-large';

export interface Measurement {
  method: Method;
  size: number;
  seed: number;
  status: RunStatus;
  ms: number | null;
  steps: number | null;
}

export interface MedianRange {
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
  /** How many runs ended in each way other than a solution. */
  unsolved: { outcome: RunStatus; count: number }[];
  /** Null when the median is unknown: a seed has not run, or half the runs or more gave no answer. */
  ms: MedianRange | null;
  steps: MedianRange | null;
}

/** Runs without an answer rank above all others, so that they pull the median up and never down. */
function spreadOf(answered: number[], runs: number): MedianRange | null {
  if (2 * answered.length <= runs) return null;
  const high = Math.max(...answered);
  const padded = [...answered, ...new Array<number>(runs - answered.length).fill(high)];
  return { median: quantile(padded, 0.5), low: Math.min(...answered), high };
}

export function compareRows(measurements: readonly Measurement[], seeds = 1): ComparisonRow[] {
  return groups(measurements, ({ method, size }) => `${method} ${size}`).map(([, runs]) => {
    const answered = runs.filter(({ status }) => status === 'solved' || status === 'impossible');
    const spread = (field: 'ms' | 'steps'): MedianRange | null => {
      const values = answered.map((run) => run[field] ?? 0);
      return runs.length < seeds ? null : spreadOf(values, runs.length);
    };
    const others = runs.filter(({ status }) => status !== 'solved');
    const unsolved = groups(others, ({ status }) => status).map(([outcome, { length }]) => ({
      outcome,
      count: length,
    }));
    const { method, size } = runs[0];
    return { method, size, runs: runs.length, seeds, unsolved, ms: spread('ms'), steps: spread('steps') };
  });
}

/** Up to `count` sizes, evenly spaced on a log scale. */
export function sizesBetween(from: number, to: number, count = SIZES_TRIED): number[] {
  const sizes = Array.from({ length: count }, (_, index) =>
    Math.round(from * (to / from) ** (index / (count - 1))),
  );
  return [...new Set(sizes)];
}
