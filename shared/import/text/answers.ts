import { turned } from './lists';
import { withSkipped, type Reading } from './reading';

/** Other kinds, such as codes and JSON, hold a whole board. */
const PARTIAL: Reading['kind'][] = ['list', 'pairs', 'squares', 'grid', 'regions', 'size'];

const areSame = (a: number[], b: number[]): boolean =>
  a.length === b.length && `${a.toSorted()}` === `${b.toSorted()}`;

/** Both as one, if the second only adds to the first: an answer to a puzzle, or blocked squares to queens. */
function joined(first: Reading, second: Reading): Reading | null {
  const [board, { size, regions, queens, blocked, crosses }] = [{ ...first.board }, second.board];
  if (size !== board.size || !PARTIAL.includes(second.kind)) return null;
  if (regions ? `${regions}` !== `${board.regions}` : !board.regions && !PARTIAL.includes(first.kind))
    return null;
  const isAnswer = board.queens.length === 0 && (blocked.length === 0 || areSame(board.blocked, blocked));
  if (queens.length > 0 ? !isAnswer : second.kind === 'grid' || blocked.length + crosses.length === 0)
    return null;
  for (const key of ['queens', 'blocked', 'crosses'] as const)
    board[key] = [...new Set([...board[key], ...second.board[key]])];
  // The puzzle shows the regions that an answer drawn over them hides.
  const question = board.regions && second.question?.option === 'from' ? undefined : second.question;
  const notes = [first, second].flatMap((each) => each.notes ?? []);
  return {
    ...first,
    board,
    question: first.question ?? question,
    notes,
    used: { ...first.used, ...second.used },
  };
}

/** The drawing, if it shows the list, which does not say whether it goes by rows or by columns. */
function drawingOf({ kind, board }: Reading, drawing: Reading): Reading | null {
  const { size, queens } = drawing.board;
  if (drawing.kind !== 'grid' || kind === 'grid' || board.regions || board.size !== size || !queens.length)
    return null;
  return [board, turned(board, 'columns')].some((each) => areSame(each.queens, queens)) ? drawing : null;
}

/** Makes one board of a puzzle and each of its answers, and of a list and its drawing. */
export function withAnswersJoined(readings: Reading[]): Reading[] {
  const boards: Reading[] = [];
  let puzzle: Reading | undefined;
  for (const next of readings) {
    const last = boards.at(-1);
    const both = last && (joined(last, next) ?? drawingOf(last, next) ?? drawingOf(next, last));
    const another = !both && puzzle && joined(puzzle, next);
    if (both) boards.push(...withSkipped([{ ...both, skipped: boards.pop()?.skipped }], [], next.skipped));
    else boards.push(another ? { ...another, skipped: next.skipped } : next);
    if (!both && !another) puzzle = next.board.regions ? next : undefined;
  }
  return boards;
}
