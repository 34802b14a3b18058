import type { Puzzle } from '../../board/puzzle';
import { seededRandom, type Random } from '../../util/random';
import { OpenColumns } from './row-queens';

/** What every local search keeps. It belongs to the run, and is valid until the next step. */
export interface LocalState {
  /** The board to show: one column for each row. */
  columns: number[];
  conflicts: number;
  /** The moves made, moves tried or children bred, over all attempts. */
  steps: number;
  restarts: number;
}

export type LocalStep<State, Step> = { state: State } & (
  Step | { step: 'start' | 'restart' | 'stuck' | 'solution' | 'give-up' }
);

/** One attempt of a local search. */
export interface LocalSearch<State extends LocalState, Step> {
  state: State;
  /** Puts the state at a fresh start. */
  begin(): void;
  /** Runs until h is 0, or until it can get no further. */
  improve(): Generator<LocalStep<State, Step>, void>;
}

/** The state of a search that has not begun, and so has no board. */
export function emptyState(): LocalState {
  return { columns: [], conflicts: 0, steps: 0, restarts: 0 };
}

/** Starts a search afresh each time that it is stuck. It finds a solution or gives up, and proves nothing. */
export function* withRestarts<State extends LocalState, Step>(
  puzzle: Puzzle,
  seed: number,
  restarts: number,
  prepare: (open: OpenColumns, random: Random) => LocalSearch<State, Step>,
): Generator<LocalStep<State, Step>, void> {
  const open = new OpenColumns(puzzle);
  const { state, begin, improve } = prepare(open, seededRandom(seed));
  if (open.canStart) begin();
  yield { step: 'start', state };
  while (open.canStart) {
    if (open.movableRows.length > 0) yield* improve();
    if (state.conflicts === 0) return yield { step: 'solution', state };
    if (open.movableRows.length === 0) break;
    yield { step: 'stuck', state };
    if (state.restarts === restarts) break;
    state.restarts++;
    begin();
    yield { step: 'restart', state };
  }
  yield { step: 'give-up', state };
}
