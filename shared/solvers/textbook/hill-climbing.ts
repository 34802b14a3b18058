import type { Puzzle } from '../../board/puzzle';
import { pick } from '../../util/random';
import type { SearchSettings } from '../search-options';
import { RowQueens, type RowMove } from './row-queens';
import { emptyState, withRestarts, type LocalState, type LocalStep } from './restarts';

export interface ClimbingState extends LocalState {
  /** For each square, the h after its row's queen has moved there; -1 where that is no move. */
  costs: Int32Array;
  /** The least of those, and the moves that have it. */
  lowest: number;
  bestMoves: RowMove[];
  /** How many of the last moves left h as it was. */
  sideways: number;
}

interface Moved {
  step: 'move';
  move: RowMove;
  before: number;
  ties: number;
}

export type ClimbingStep = LocalStep<ClimbingState, Moved>;

/** Steepest descent on h. `first` is where the first attempt starts, in place of a random board. */
export function hillClimbing(
  puzzle: Puzzle,
  seed: number,
  settings: SearchSettings,
  first?: readonly number[],
): Generator<ClimbingStep, void> {
  const { size } = puzzle;
  return withRestarts<ClimbingState, Moved>(puzzle, seed, settings.restarts, (open, random) => {
    const costs = new Int32Array(size * size).fill(-1);
    const state: ClimbingState = { ...emptyState(), costs, lowest: Infinity, bestMoves: [], sideways: 0 };
    let queens: RowQueens;

    function weighMoves(): void {
      const { columns, conflicts } = queens;
      Object.assign(state, { columns, conflicts, lowest: Infinity, bestMoves: [] });
      for (const row of open.movableRows) {
        const from = columns[row];
        for (const to of open.columns[row]) {
          const cost = (costs[row * size + to] = to === from ? -1 : queens.conflictsAfter(row, to));
          if (to === from || cost > state.lowest) continue;
          if (cost < state.lowest) state.bestMoves = [];
          state.lowest = cost;
          state.bestMoves.push({ row, from, to });
        }
      }
    }

    return {
      state,
      begin() {
        queens = new RowQueens(first && state.restarts === 0 ? [...first] : open.randomColumns(random));
        state.sideways = 0;
        weighMoves();
      },
      *improve() {
        while (state.conflicts > 0 && state.lowest <= state.conflicts) {
          const { conflicts: before, lowest, bestMoves } = state;
          if (lowest === before && state.sideways === settings.sideways) return;
          const move = pick(bestMoves, random);
          queens.make(move);
          state.sideways = lowest === before ? state.sideways + 1 : 0;
          state.steps++;
          weighMoves();
          yield { step: 'move', state, move, before, ties: bestMoves.length };
        }
      },
    };
  });
}
