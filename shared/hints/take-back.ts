import { clashOf } from '../board/clash';
import { crowdedGroups, findConflicts } from '../board/conflicts';
import { breachesOf } from '../board/goals';
import { allQueens, narrowed, type Board, type Puzzle } from '../board/puzzle';
import { starsOf } from '../board/rules';
import { rowOf, type Square } from '../board/square';
import { unitSquares, type Unit } from '../board/units';
import { ascending, without } from '../util/lists';
import { Candidates } from '../solvers/complete/candidates';
import { Knowledge } from '../solvers/deduce/knowledge';
import type { LookFact, MistakeFact } from './facts';
import type { Hint } from './hint';

export interface DroppedMarks {
  dropped: Square[];
  solution: Square[];
  proved: boolean;
  /** Dropped marks that might have stayed, had there been time to find out. */
  doubtful: Square[];
}

interface Trouble {
  facts: MistakeFact[];
  cause: Square[];
}

function lookAtRows(kind: LookFact['kind'], board: Board, squares: Square[]): LookFact {
  const units = [...new Set(squares.map((square) => rowOf(board.size, square)))].sort(ascending);
  return { kind, units, squares: units.flatMap((row) => unitSquares(board, row)) };
}

/** Spells out one clash, and accounts for the other queens that have to go. */
function clashTrouble(board: Board, { dropped, doubtful }: DroppedMarks): Trouble | null {
  const queens = allQueens(board);
  const [pair] = findConflicts(board, queens, 1);
  if (!pair) return null;
  const clashing = [...new Set(crowdedGroups(board, queens).flat())].sort(ascending);
  const others = [
    { kind: 'also-clash', squares: without(clashing, pair) } as const,
    { kind: 'in-the-way', squares: board.goal ? [] : without(dropped, [...clashing, ...doubtful]) } as const,
  ].filter(({ squares }) => squares.length > 0);
  return { facts: [clashOf(board, queens, pair), ...others], cause: clashing };
}

/** A unit with fewer free squares than it needs queens, or -1. */
function starvedUnit(position: Puzzle): Unit {
  if (starsOf(position) > 1) return Knowledge.of(position).deadUnit();
  const candidates = new Candidates(position);
  const unit = candidates.tightestUnit();
  return candidates.freeCount[unit] > 0 ? -1 : unit;
}

/** What else is wrong, if it can be seen on the board. */
function visibleTrouble(board: Board): Trouble | null {
  const misplaced = board.queens.find((queen) => board.blocked.includes(queen));
  if (misplaced !== undefined) return { facts: [{ kind: 'blocked', squares: [misplaced] }], cause: [] };
  const unit = starvedUnit(narrowed(board, board.queens));
  if (unit < 0) return null;
  const kind = starsOf(board) > 1 ? 'unit-short' : 'unit-empty';
  return { facts: [{ kind, units: [unit] }], cause: unitSquares(board, unit) };
}

/** The board might be finished, but not so as to meet its goal. */
function goalTrouble(board: Board): Trouble | null {
  if (!board.goal) return null;
  const breach = breachesOf(board, allQueens(board)).at(0);
  return { facts: [breach ?? { kind: 'goal-missed', goal: board.goal.kind }], cause: breach?.squares ?? [] };
}

export function takeBackHint(board: Board, marks: DroppedMarks): Hint {
  const { dropped: squares, solution, proved, doubtful } = marks;
  const trouble = clashTrouble(board, marks) ?? visibleTrouble(board) ?? goalTrouble(board);
  const reason: MistakeFact[] = proved
    ? (trouble?.facts ?? [{ kind: 'dead-end' }])
    : [{ kind: 'dead-end-unproved' }];
  reason.push({ kind: 'take-back', squares });
  if (proved && doubtful.length > 0) reason.push({ kind: 'some-unproved' });
  const look = lookAtRows(squares.length > 1 ? 'your-queens' : 'your-queen', board, squares);
  return { kind: 'remove', squares, reason, look, cause: trouble?.cause ?? [], solution, proved };
}

export function uncrossHint(board: Board, { dropped: squares, solution, proved }: DroppedMarks): Hint {
  const reason: MistakeFact[] = [
    proved && board.goal
      ? { kind: 'goal-crossed-out', goal: board.goal.kind }
      : { kind: proved ? 'crossed-out' : 'crossed-out-unproved' },
    { kind: 'erase', squares },
  ];
  return {
    kind: 'uncross',
    squares,
    reason,
    look: lookAtRows('your-crosses', board, squares),
    solution,
    proved,
  };
}
