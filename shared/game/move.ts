import type { Position, Puzzle } from '../board/puzzle';
import type { Square } from '../board/square';
import { without } from '../util/lists';
import { squareOfMark, type ColourMark } from './colour-mark';
import type { Note } from './note';

/**
 * `hint`, `solver` and `trial` say where a move's queens came from. `cycle` lifts a queen that a tap only passed
 * through on the way to erasing a cross. `undo` takes back the moves before it.
 */
export const MOVE_ORIGINS = ['hint', 'solver', 'trial', 'cycle', 'undo'] as const;

/** One undo step. Marks are taken off before others are put on. */
export interface Move {
  lift?: Square[];
  uncross?: Square[];
  place?: Square[];
  cross?: Square[];
  unnote?: Note[];
  note?: Note[];
  uncolour?: ColourMark[];
  colour?: ColourMark[];
  origin?: (typeof MOVE_ORIGINS)[number];
  /** The undone moves that this one replaced, and then the step back from them. Only a review reads them. */
  undone?: Omit<Move, 'undone'>[];
}

/** All that the player has put on the board. Solvers and hints see only the position. */
export interface Marks extends Position {
  notes?: Note[];
  colourMarks?: ColourMark[];
}

export const START: Marks = { queens: [], crosses: [] };

export function applyMoves(position: Marks, moves: readonly Move[]): Marks {
  const queens = new Set(position.queens);
  const crosses = new Set(position.crosses);
  const notes = new Set(position.notes);
  const coloured = new Map(position.colourMarks?.map((mark) => [squareOfMark(mark), mark]));
  for (const { lift, uncross, place, cross, unnote, note, uncolour, colour } of moves) {
    for (const square of lift ?? []) queens.delete(square);
    for (const square of uncross ?? []) crosses.delete(square);
    for (const square of place ?? []) {
      crosses.delete(square);
      queens.add(square);
    }
    for (const square of cross ?? []) if (!queens.has(square)) crosses.add(square);
    for (const each of unnote ?? []) notes.delete(each);
    for (const each of note ?? []) notes.add(each);
    for (const mark of uncolour ?? [])
      if (coloured.get(squareOfMark(mark)) === mark) coloured.delete(squareOfMark(mark));
    for (const mark of colour ?? []) coloured.set(squareOfMark(mark), mark);
  }
  return {
    queens: [...queens],
    crosses: [...crosses],
    ...(notes.size > 0 && { notes: [...notes] }),
    ...(coloured.size > 0 && { colourMarks: [...coloured.values()] }),
  };
}

/** The moves in the order in which they were made, with those that were undone and replaced. */
export function movesPlayed(moves: readonly Move[]): Move[] {
  return moves.flatMap((move) => {
    if (!move.undone) return move;
    const { undone, ...made } = move;
    return [...undone, made];
  });
}

/** The move that leads from one position to another, or null if they are the same. */
export function moveBetween(from: Marks, to: Marks): Move | null {
  const parts = {
    lift: without(from.queens, to.queens),
    uncross: without(from.crosses, to.crosses),
    place: without(to.queens, from.queens),
    cross: without(to.crosses, from.crosses),
    unnote: without(from.notes ?? [], to.notes ?? []),
    note: without(to.notes ?? [], from.notes ?? []),
    uncolour: without(from.colourMarks ?? [], to.colourMarks ?? []),
    colour: without(to.colourMarks ?? [], from.colourMarks ?? []),
  };
  const changes = Object.entries(parts).filter(([, squares]) => squares.length > 0);
  return changes.length > 0 ? Object.fromEntries(changes) : null;
}

/** What is left of a wished-for move once the puzzle's own squares and all idle changes are taken out. */
export function legalMove(puzzle: Puzzle, position: Marks, wish: Move): Move | null {
  const fixed = [...puzzle.givens, ...puzzle.blocked];
  const allowed = {
    ...wish,
    place: without(wish.place ?? [], fixed),
    cross: without(wish.cross ?? [], fixed),
    colour: wish.colour?.filter((mark) => !fixed.includes(squareOfMark(mark))),
  };
  return moveBetween(position, applyMoves(position, [allowed]));
}
