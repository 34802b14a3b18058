import type { Puzzle } from '../../board/puzzle';
import { FROZEN, type SearchSettings } from '../search-options';
import { RowQueens, type RowMove } from './row-queens';
import { emptyState, withRestarts, type LocalState, type LocalStep } from './restarts';

const CHANCES = 2 ** 30;

export interface AnnealingState extends LocalState {
  temperature: number;
}

/** A try: the move, what it would add to h, and the probability that it had of being made. */
export interface TriedMove {
  step: 'move' | 'reject';
  move: RowMove;
  rise: number;
  probability: number;
}

type Annealed = TriedMove | { step: 'cool' };
export type AnnealingStep = LocalStep<AnnealingState, Annealed>;

/** Tries random moves, and makes a worse one with probability e^(−Δh/T). T falls after every N² tries. */
export function annealing(
  puzzle: Puzzle,
  seed: number,
  settings: SearchSettings,
): Generator<AnnealingStep, void> {
  return withRestarts<AnnealingState, Annealed>(puzzle, seed, settings.restarts, (open, random) => {
    const state: AnnealingState = { ...emptyState(), temperature: settings.temperature };
    let queens: RowQueens;

    function tryMove(): TriedMove {
      const move = open.randomMove(state.columns, random);
      const rise = queens.conflictsAfter(move.row, move.to) - state.conflicts;
      const probability = Math.min(1, Math.exp(-rise / state.temperature));
      const isMade = rise <= 0 || random(CHANCES) < probability * CHANCES;
      if (isMade) queens.make(move);
      state.conflicts = queens.conflicts;
      state.steps++;
      return { step: isMade ? 'move' : 'reject', move, rise, probability };
    }

    return {
      state,
      begin() {
        queens = new RowQueens(open.randomColumns(random));
        const { columns, conflicts } = queens;
        Object.assign(state, { columns, conflicts, temperature: settings.temperature });
      },
      *improve() {
        for (let tries = 1; state.conflicts > 0 && state.temperature >= FROZEN; tries++) {
          yield { state, ...tryMove() };
          if (state.conflicts === 0 || tries % puzzle.size ** 2 !== 0) continue;
          state.temperature *= 1 - settings.cooling / 100;
          yield { step: 'cool', state };
        }
      },
    };
  });
}
