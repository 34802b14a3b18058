import type { Board } from '../../board/puzzle';
import { turned } from './lists';
import { withSkipped, type Reading } from './reading';

function areSame(a: readonly number[], b: readonly number[]): boolean {
  const squares = new Set(a);
  return a.length === b.length && b.every((square) => squares.has(square));
}

/** Other kinds, such as codes and JSON, hold a whole board. */
const PARTIAL: Reading['kind'][] = ['list', 'pairs', 'squares', 'grid', 'regions', 'size'];

/** Whether the second board only adds to the first: an answer to a puzzle, or blocked squares to queens. */
function addsTo({ board: first, kind: firstKind }: Reading, { board, kind }: Reading): boolean {
  if (first.size !== board.size || !PARTIAL.includes(kind)) return false;
  if (!first.regions && !PARTIAL.includes(firstKind)) return false;
  if (board.regions && (board.queens.length === 0 || `${board.regions}` !== `${first.regions}`)) return false;
  if (board.queens.length === 0) return kind !== 'grid' && board.blocked.length + board.crosses.length > 0;
  return first.queens.length === 0 && (board.blocked.length === 0 || areSame(first.blocked, board.blocked));
}

/** A list does not say whether it goes by rows or by columns, so the drawing beside it counts. */
function isDrawnBy(list: Reading, { kind, board }: Reading): boolean {
  const matches = (listed: Board): boolean => areSame(listed.queens, board.queens);
  return (
    kind === 'grid' &&
    list.kind !== kind &&
    !list.board.regions &&
    list.board.size === board.size &&
    board.queens.length > 0 &&
    [list.board, turned(list.board, 'columns')].some(matches)
  );
}

function joined(first: Reading, second: Reading): Reading {
  const board = { ...first.board };
  for (const key of ['queens', 'blocked', 'crosses'] as const)
    board[key] = [...new Set([...board[key], ...second.board[key]])];
  // The puzzle shows the regions that an answer drawn over them hides.
  const question =
    first.question ?? (board.regions && second.question?.option === 'from' ? undefined : second.question);
  const notes = [first, second].flatMap((each) => each.notes ?? []);
  return { ...first, board, question, notes, used: { ...first.used, ...second.used } };
}

/** The one board that two readings in a row make, if they do. */
function asOne(first: Reading, second: Reading): Reading | null {
  if (addsTo(first, second)) return joined(first, second);
  return isDrawnBy(first, second) ? second : isDrawnBy(second, first) ? first : null;
}

/** Makes one board of a puzzle and each of its answers, and of a list and its drawing. */
export function withAnswersJoined(readings: Reading[]): Reading[] {
  const boards: Reading[] = [];
  let puzzle: Reading | undefined;
  for (const reading of readings) {
    const both = boards.length > 0 && asOne(boards[boards.length - 1], reading);
    if (both) boards.push(...withSkipped([{ ...both, skipped: boards.pop()?.skipped }], [], reading.skipped));
    else if (puzzle && addsTo(puzzle, reading))
      boards.push({ ...joined(puzzle, reading), skipped: reading.skipped });
    else {
      boards.push(reading);
      puzzle = reading.board.regions ? reading : undefined;
    }
  }
  return boards;
}
