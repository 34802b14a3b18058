import type { Board } from '../../board/puzzle';
import { columnOf, columnsOf, rowOf, type Square } from '../../board/square';
import { seededRandom } from '../../util/random';
import { RowQueens } from './row-queens';

/** Local search cannot prove that there is no solution, so it needs an end of its own. */
const MAX_RESTARTS = 60;

/** The arrays in a step belong to the run: they are valid until the next step. */
export interface SweepState {
  /** One column for each row, or -1. */
  columns: number[];
  /** The pairs of queens that attack each other. */
  conflicts: number;
  sweeps: number;
  restarts: number;
}

export type SweepStep = { state: SweepState } & (
  | { step: 'solution' | 'give-up' }
  | { step: 'start'; removed: Square[] }
  | { step: 'restart'; idleSweeps: number }
  | ({ step: 'move' } & SweepMove)
);

export interface SweepMove {
  row: number;
  from: number;
  column: number;
  scores: Int32Array;
  /** The open columns that score lowest, and whether a pick decided between them. */
  ties: number[];
  isPicked: boolean;
  hasBlocked: boolean;
}

/** A choice among the ties of one step, made in place of chance. */
export interface TiePick {
  step: number;
  column: number;
}

/** Scores every column of a row whose queen is lifted, and returns the open ones that score lowest. */
function scoreRow(queens: RowQueens, row: number, scores: Int32Array, blocked: Set<number>): number[] {
  const size = scores.length;
  let ties: number[] = [];
  let lowest = 0x7fffffff;
  for (let column = 0; column < size; column++) {
    const score = (scores[column] = queens.attackers(row, column));
    if (score > lowest || blocked.has(row * size + column)) continue;
    if (score < lowest) ties = [];
    lowest = score;
    ties.push(column);
  }
  return ties;
}

/** Min-conflicts by sweeps. The player's queens are where it starts, and the givens stay put. */
export function* sweep(
  board: Board,
  seed: number,
  picks: readonly TiePick[] = [],
): Generator<SweepStep, void> {
  const { size } = board;
  const random = seededRandom(seed);
  const blocked = new Set(board.blocked);
  const givenColumns = columnsOf(size, board.givens);
  const rows = [...givenColumns.keys()].filter((row) => givenColumns[row] < 0);
  const placed = [...board.queens, ...board.givens];
  const queens = new RowQueens(columnsOf(size, placed));
  const state: SweepState = { columns: queens.columns, conflicts: queens.conflicts, sweeps: 0, restarts: 0 };
  const removed = placed.filter((queen) => queens.columns[rowOf(size, queen)] !== columnOf(size, queen));
  yield { step: 'start', state, removed };

  const areGivensBroken =
    rows.length + board.givens.length > size || board.givens.some((given) => blocked.has(given));
  const scores = new Int32Array(size);
  const blockedRows = new Set(board.blocked.map((square) => rowOf(size, square)));
  const picked = new Map(picks.map(({ step, column }) => [step, column]));
  let index = 0;
  const patience = 30 + Math.floor(size / 4);
  for (let fewest = Infinity, idleSweeps = 0; !areGivensBroken;) {
    state.sweeps++;
    let allScoredZero = true;
    for (const row of rows) {
      const from = queens.columns[row];
      queens.lift(row);
      state.conflicts = queens.conflicts;
      const ties = scoreRow(queens, row, scores, blocked);
      if (ties.length === 0) return yield { step: 'give-up', state };
      // Chance draws even when it is overruled, so that a pick of its own column changes nothing.
      const drawn = ties[random(ties.length)];
      const pick = picked.get(++index);
      const isPicked = pick !== undefined && ties.includes(pick);
      const column = isPicked ? pick : drawn;
      queens.put(row, column);
      state.conflicts = queens.conflicts;
      allScoredZero &&= scores[column] === 0;
      yield {
        step: 'move',
        state,
        row,
        from,
        column,
        scores,
        ties,
        isPicked,
        hasBlocked: blockedRows.has(row),
      };
    }
    if (allScoredZero) return yield { step: queens.conflicts === 0 ? 'solution' : 'give-up', state };

    idleSweeps = queens.conflicts < fewest ? 0 : idleSweeps + 1;
    fewest = Math.min(fewest, queens.conflicts);
    if (idleSweeps < patience) continue;
    if (state.restarts === MAX_RESTARTS) break;
    state.restarts++;
    for (const row of rows) queens.lift(row);
    state.conflicts = queens.conflicts;
    index++;
    yield { step: 'restart', state, idleSweeps };
    fewest = Infinity;
  }
  yield { step: 'give-up', state };
}
