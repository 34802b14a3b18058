import type { Square } from '../board/square';

/**
 * A computation that can be paused. It yields every millisecond or so, and whoever drives it may
 * then report progress, run something else, or drop it. A yielded number is the share done.
 */
export type Work<T> = Generator<number | undefined, T, void>;

/** Tells a search that its time budget is spent. */
export type Expired = () => boolean;

export const neverExpires: Expired = () => false;

export function expiresAfter(ms: number | null, now: () => number): Expired {
  if (ms === null) return neverExpires;
  const deadline = now() + ms;
  return () => now() >= deadline;
}

/** A time budget whose stages can each be held to a share of it. */
export type Budget = (share?: number) => Expired;

export function budgetOf(ms: number, now: () => number): Budget {
  const start = now();
  return (share = 1) => expiresAfter(start + share * ms - now(), now);
}

/** Work whose own share done says nothing of the job that it is part of. */
export function* withoutProgress<T>(work: Work<T>): Work<T> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield;
  }
}

/** The result of work that knows no deadline, or null if the time runs out first. */
export function* unlessExpired<T>(work: Work<T>, expired: Expired): Work<T | null> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    if (expired()) return null;
    yield step.value;
  }
}

/** Runs work to its end without pausing. */
export function finish<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Impossible is proved. Undecided means that the budget ran out first. */
export type Verdict<Found = { solution: Square[] }> =
  ({ status: 'solved' } & Found) | { status: 'impossible' } | { status: 'undecided' };

/** A verdict, with the number of steps that the method took to reach it. */
export type SearchResult<Found = { solution: Square[] }> = Verdict<Found> & { steps: number };
