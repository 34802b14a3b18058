import type { Problem } from './problem';

/** What a job may use besides its request. */
export interface JobContext<Batch = never> {
  now(): number;
  /** Sends a copy of part of a large result ahead. A job yields after each, and is held there if the reader lags. */
  emit(batch: Batch): void;
}

/** A request that is well formed but cannot be served. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.kind);
  }
}

export function refuseIf(problem: Problem | null): void {
  if (problem) throw new Refusal(problem);
}

export type Outcome<T> = { status: 'done'; value: T } | { status: 'cancelled' } | JobFailure;

export interface JobFailure {
  status: 'failed';
  problem: Problem;
}

export const CANCELLED = { status: 'cancelled' } as const;
