import type { Puzzle } from '../../board/puzzle';
import { columnOf, type Square } from '../../board/square';
import type { SearchSettings } from '../search-options';
import { Domains } from './domains';

/** It belongs to the run, and is valid until the next step. */
export interface BacktrackingState {
  domains: Domains;
  assignments: number;
  backtracks: number;
  solutions: number;
}

/** Why a queen is taken back: it completed a solution, or a row has no value, or has had all its values tried. */
export type Retreat = { why: 'solution' } | { why: 'empty' | 'tried'; row: number };

export type BacktrackingStep = { state: BacktrackingState } & (
  | { step: 'start' | 'solution' | 'exhausted' }
  | { step: 'choose'; row: number; values: Square[] }
  | { step: 'place'; row: number; values: Square[]; square: Square }
  | { step: 'prune'; square: Square; struck: Square[]; emptied?: number }
  | { step: 'revise'; row: number; other: number; struck: Square[] }
  | { step: 'backtrack'; square: Square; retreat: Retreat; restored: Square[] }
);

type Steps<Result> = Generator<BacktrackingStep, Result>;

/** Under the classic rule a queen attacks at most three squares of another row. */
const MOST_ATTACKED = 3;

/** AC-3. Gives the row that it leaves without a value, if any. */
function* makeArcsConsistent(state: BacktrackingState): Steps<number | undefined> {
  const { domains } = state;
  const { rule, size } = domains.puzzle;
  const rows = domains.openRows();
  const arcsInto = (other: number): number[] =>
    rows.filter((row) => row !== other).map((row) => row * size + other);
  // A set is a queue that holds no arc twice: its loop reaches what is added on the way.
  const queue = new Set(rows.flatMap(arcsInto));
  for (const arc of queue) {
    queue.delete(arc);
    const [row, other] = [Math.floor(arc / size), arc % size];
    if (rule === 'classic' && domains.sizeOf(other) > MOST_ATTACKED) continue;
    const struck = domains.revise(row, other);
    if (struck.length === 0) continue;
    yield { step: 'revise', state, row, other, struck };
    if (domains.sizeOf(row) === 0) return row;
    for (const next of arcsInto(row)) queue.add(next);
  }
  return undefined;
}

/** Draws the consequences of a new queen. Gives the row that is left without a value, if any. */
function* infer(
  state: BacktrackingState,
  square: Square,
  settings: SearchSettings,
): Steps<number | undefined> {
  const { domains } = state;
  const rows = domains.openRows();
  if (settings.inference === 'none' || rows.length === 0) return undefined;
  const struck = domains.strikeAttackedBy(square);
  const emptied = rows.find((row) => domains.sizeOf(row) === 0);
  yield { step: 'prune', state, square, struck, emptied };
  if (emptied !== undefined || settings.inference === 'forward-checking') return emptied;
  return yield* makeArcsConsistent(state);
}

function chooseRow(domains: Domains, rows: number[], { variables }: SearchSettings): number {
  if (variables === 'in-order') return rows[0];
  return rows.reduce((best, row) => (domains.sizeOf(row) < domains.sizeOf(best) ? row : best));
}

function orderValues(domains: Domains, row: number, { values }: SearchSettings): Square[] {
  if (values === 'in-order') return domains.valuesOf(row);
  return domains
    .valuesOf(row)
    .map((square) => ({ square, removes: domains.attackedBy(square).length }))
    .sort((a, b) => a.removes - b.removes)
    .map(({ square }) => square);
}

function* search(state: BacktrackingState, settings: SearchSettings): Steps<Retreat> {
  const { domains } = state;
  const rows = domains.openRows();
  if (rows.length === 0) {
    state.solutions++;
    yield { step: 'solution', state };
    return { why: 'solution' };
  }
  const row = chooseRow(domains, rows, settings);
  const values = orderValues(domains, row, settings);
  yield { step: 'choose', state, row, values };
  for (const square of values) {
    domains.assign(row, columnOf(domains.puzzle.size, square));
    state.assignments++;
    // Plain backtracking too assigns only values that agree with the queens, but it never looks ahead at them.
    if (settings.inference === 'none') domains.strikeAttackedBy(square);
    yield { step: 'place', state, row, values, square };
    const emptied = yield* infer(state, square, settings);
    const retreat: Retreat =
      emptied === undefined ? yield* search(state, settings) : { why: 'empty', row: emptied };
    state.backtracks++;
    yield { step: 'backtrack', state, square, retreat, restored: domains.unassign(row) };
  }
  return { why: values.length === 0 ? 'empty' : 'tried', row };
}

/** Backtracking with a variable for each row. Run to the end, it meets every solution once. */
export function* backtracking(puzzle: Puzzle, settings: SearchSettings): Steps<void> {
  const state = { domains: new Domains(puzzle), assignments: 0, backtracks: 0, solutions: 0 };
  yield { step: 'start', state };
  if (state.domains.isConsistent) yield* search(state, settings);
  yield { step: 'exhausted', state };
}
