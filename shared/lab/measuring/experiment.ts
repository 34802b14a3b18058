import { sum } from '../../util/lists';

/** One run of an experiment that came to an end of its own. */
export interface Trial {
  seed: number;
  status: 'solved' | 'impossible' | 'gave-up';
  steps: number;
}

/** The runs that took from `from` to `to` steps, both included. */
export interface Bin {
  from: number;
  to: number;
  solved: number;
  failed: number;
}

/** A failed run gave up or, by an exact method, proved that there is no solution. A mean of no runs is null. */
export interface ExperimentSummary {
  runs: number;
  solved: number;
  failed: number;
  impossible: number;
  meanStepsSolved: number | null;
  meanStepsFailed: number | null;
  histogram: Bin[];
}

const MOST_BINS = 30;

/** 1, 2, 5, 10, 20, …: the first that is at least this large. */
function roundStride(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

function histogramOf(trials: readonly Trial[]): Bin[] {
  const most = trials.reduce((longest, { steps }) => Math.max(longest, steps), -1);
  const width = roundStride((most + 1) / MOST_BINS);
  const bins = Array.from({ length: Math.floor(most / width) + 1 }, (_, at) => ({
    from: at * width,
    to: (at + 1) * width - 1,
    solved: 0,
    failed: 0,
  }));
  for (const { status, steps } of trials)
    bins[Math.floor(steps / width)][status === 'solved' ? 'solved' : 'failed']++;
  return bins;
}

function meanSteps(trials: Trial[]): number | null {
  if (trials.length === 0) return null;
  return Number((sum(trials.map(({ steps }) => steps)) / trials.length).toFixed(2));
}

export function summariseTrials(trials: readonly Trial[]): ExperimentSummary {
  const solved = trials.filter(({ status }) => status === 'solved');
  const failed = trials.filter(({ status }) => status !== 'solved');
  return {
    runs: trials.length,
    solved: solved.length,
    failed: failed.length,
    impossible: failed.filter(({ status }) => status === 'impossible').length,
    meanStepsSolved: meanSteps(solved),
    meanStepsFailed: meanSteps(failed),
    histogram: histogramOf(trials),
  };
}
