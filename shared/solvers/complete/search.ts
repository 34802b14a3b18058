import type { Square } from '../../board/square';
import type { Expired } from '../work';
import type { Candidate, Candidates } from './candidates';

export const DEAD_END = -1;

/** Names the next square to try, or DEAD_END when it can prove that the position has no solution. */
export type Strategy = () => Candidate;

export type SearchState = 'solution' | 'exhausted' | 'paused';

export interface CompletionOptions {
  seed?: number;
  expired?: Expired;
  /** Gives up after this many rounds. Unlike a deadline, it ends the same way on every machine. */
  rounds?: number;
}

/** A search for a solution that runs a number of steps at a time. */
export interface Searcher {
  steps: number;
  run(steps: number): SearchState;
  /** The solution just reached. */
  solution(): Square[];
  /** The same in the compact form, from a search that has a quick way to it. */
  columns?(): number[];
  restart?(): void;
}

/**
 * Backtracking that can be paused. Each choice is tried as a queen and then ruled out, so whatever
 * the strategy, every solution is met exactly once.
 */
export class Search implements Searcher {
  steps = 0;
  private mustRetreat: boolean;

  constructor(
    readonly candidates: Candidates,
    private readonly choose: Strategy,
  ) {
    this.mustRetreat = !candidates.isConsistent;
  }

  /** Runs to the next solution, for at most this many steps. */
  run(steps: number): SearchState {
    const { candidates } = this;
    for (const end = this.steps + steps; this.steps < end; this.steps++) {
      if (this.mustRetreat) {
        if (candidates.placed.length === 0) return 'exhausted';
        candidates.exclude(candidates.takeBack());
        this.mustRetreat = false;
      }
      if (candidates.isComplete) {
        this.mustRetreat = true;
        return 'solution';
      }
      const choice = this.choose();
      if (choice === DEAD_END) this.mustRetreat = true;
      else candidates.place(choice);
    }
    return 'paused';
  }

  solution(): Square[] {
    return this.candidates.queens();
  }

  /** Goes back to the start. What was ruled out there stays ruled out, because that was proved. */
  restart(): void {
    if (this.candidates.placed.length > 0) this.mustRetreat = false;
    while (this.candidates.placed.length > 0) this.candidates.takeBack();
  }
}

/** A search for one solution, written as a generator that yields the steps that it has just taken. */
export type Steps<Result> = Generator<number, Result, void>;

/** A result of null proves that there is no solution. */
export function steppedSearch(work: Steps<Square[] | null>): Searcher {
  let solution: Square[] | null = null;
  return {
    steps: 0,
    solution: () => solution ?? [],
    run(steps) {
      for (const end = this.steps + steps; this.steps < end;) {
        const step = work.next();
        if (step.done) {
          solution = step.value;
          return solution ? 'solution' : 'exhausted';
        }
        this.steps += step.value;
      }
      return 'paused';
    },
  };
}
