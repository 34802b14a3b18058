import type { Puzzle } from '../../board/puzzle';
import { squareAt, squaresOf, type Square } from '../../board/square';
import type { SearchSettings } from '../../solvers/search-options';
import type { LocalState } from '../../solvers/textbook/restarts';
import type { RowMove } from '../../solvers/textbook/row-queens';
import type { BaseFrame } from '../stepper';

/** What the frames of hill climbing, annealing and the genetic search have in common. */
export interface LocalFrame<Family extends string, Counter extends string> extends BaseFrame<
  Family,
  'conflicts' | Counter | 'restarts'
> {
  /** Where the queen of a move stood. The frame's `square` is where the move leads. */
  from?: Square;
  /** False when the givens clash or a row is all blocked. The counters then mean nothing. */
  canStart: boolean;
  settings: SearchSettings;
}

export function localFrame<Family extends string, Counter extends string>(
  family: Family,
  { puzzle, settings }: { puzzle: Puzzle; settings: SearchSettings },
  { state, move }: { state: LocalState; move?: RowMove },
  counters: Record<Counter, number>,
): LocalFrame<Family, Counter> {
  const { size, givens } = puzzle;
  const canStart = state.columns.length > 0;
  return {
    family,
    canStart,
    settings,
    queens: canStart ? squaresOf(state.columns) : givens,
    counters: { conflicts: state.conflicts, ...counters, restarts: state.restarts },
    ...(move && { from: squareAt(size, move.row, move.from), square: squareAt(size, move.row, move.to) }),
  };
}
