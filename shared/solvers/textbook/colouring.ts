import type { Puzzle } from '../../board/puzzle';
import type { Square } from '../../board/square';
import type { Unit } from '../../board/units';
import { Candidates, type Candidate } from '../complete/candidates';
import { mostConstrained, mostNeighbours, tightestUnitOf } from '../complete/ranking';

export type ColouringMethod = 'most-neighbours' | 'most-constrained';

export interface ColouringState {
  /** A free candidate is an uncoloured square. It belongs to the run, and is valid until the next step. */
  board: Candidates;
  placements: number;
  backtracks: number;
  solutions: number;
}

/** Why a queen is taken back: a solution was just found, no square is uncoloured, or this unit has none. */
export type RetreatCause = 'solution' | 'all-coloured' | Unit;

export type ColouringStep = { state: ColouringState } & (
  | { step: 'start' | 'solution' | 'exhausted' }
  | { step: 'place'; square: Square; ranked: Candidate[]; unit: Unit; room: number }
  | { step: 'backtrack'; square: Square; failure: RetreatCause }
);

function deadEnd(board: Candidates, method: ColouringMethod): RetreatCause | null {
  if (method === 'most-neighbours') return board.isFree.includes(1) ? null : 'all-coloured';
  const unit = board.tightestUnit();
  return board.freeCount[unit] === 0 ? unit : null;
}

/**
 * Colours the first square of the sorted list a queen and its neighbours blank. At a dead end it
 * takes the last queen back and colours that square blank. It meets every solution once.
 */
export function* colouring(puzzle: Puzzle, method: ColouringMethod): Generator<ColouringStep, void> {
  const board = new Candidates(puzzle);
  const rank = (method === 'most-neighbours' ? mostNeighbours : mostConstrained)(board);
  const state: ColouringState = { board, placements: 0, backtracks: 0, solutions: 0 };
  yield { step: 'start', state };

  while (board.isConsistent) {
    const failure = board.isComplete ? 'solution' : deadEnd(board, method);
    if (failure === null) {
      const ranked = rank();
      const unit = tightestUnitOf(board, ranked[0]);
      const room = board.freeCount[unit];
      board.place(ranked[0]);
      state.placements++;
      yield { step: 'place', state, square: board.squares[ranked[0]], ranked, unit, room };
      continue;
    }
    if (failure === 'solution') {
      state.solutions++;
      yield { step: 'solution', state };
    }
    if (board.placed.length === 0) break;
    const queen = board.takeBack();
    board.exclude(queen);
    state.backtracks++;
    yield { step: 'backtrack', state, square: board.squares[queen], failure };
  }
  yield { step: 'exhausted', state };
}
