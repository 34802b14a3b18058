import { freeSquares } from '../board/attacks';
import { allQueens, narrowed, type Board } from '../board/puzzle';
import { mayUse } from '../board/rules';
import { columnsOf, rowOf } from '../board/square';
import { shareExplored } from '../solvers/textbook/rows';
import { LIMITS } from '../util/limits';
import type { ResultOf } from './handlers';
import { CANCELLED, type Outcome } from './context';
import { faultOf } from './problem';
import type { RequestOf } from './requests';
import type { JobOptions } from './worker-link';

type Request = RequestOf<'list'>;
type Listed = Outcome<ResultOf<'list'>>;

/** A part with this many rows to fill takes some milliseconds, and its text is small enough to wait for its turn. */
const ROWS_IN_A_PART = 13;
const MOST_OPENING_ROWS = 4;
/** More would outrun any reader. */
const MOST_LANES = 4;
const PARTS_AHEAD = 4;

function openingRows(board: Board): number {
  return board.size - board.givens.length - board.queens.length - ROWS_IN_A_PART;
}

/** Only a long, whole list is divided. On a cramped board, one walk would rule out most openings unseen. */
export function suitsParts({ board, limit, distinct, trace, budgetMs }: Request): boolean {
  const isPlain = limit === null && budgetMs === null && !distinct && !trace;
  const isRoomy = mayUse('counting', board) && board.blocked.length <= board.size;
  const rows = openingRows(board);
  return isPlain && isRoomy && board.size <= LIMITS.countSize && rows > 0 && rows <= MOST_OPENING_ROWS;
}

/** The board with each way of filling its first open rows, in ascending order. */
function* openingsOf(board: Board): Generator<Board> {
  if (openingRows(board) === 0) return yield board;
  const free = freeSquares(narrowed(board, board.queens));
  for (const square of free.filter((each) => rowOf(board.size, each) === rowOf(board.size, free[0])))
    yield* openingsOf({ ...board, queens: [...board.queens, square] });
}

function shareBefore(opening: Board): number {
  const columns = columnsOf(opening.size, allQueens(opening));
  return shareExplored({ q: columns, n: columns.indexOf(-1) });
}

/** Lists each opening's solutions in one of several workers, and hands them on in order. */
export async function listInParts(
  request: Request,
  runPart: (request: Request, options: JobOptions<string>) => Promise<Outcome<unknown>>,
  cores: number,
  { signal, onProgress, onBatch }: JobOptions<string>,
): Promise<Listed> {
  const lanes = Math.min(cores, MOST_LANES);
  const openings = openingsOf(request.board);
  const stop = new AbortController();
  const halt = (): void => stop.abort();
  const parts: { board: Board; batches: string[]; ended: Promise<Listed> }[] = [];

  function queueParts(): void {
    for (let next; parts.length < PARTS_AHEAD * lanes && !(next = openings.next()).done;) {
      const board = next.value;
      const batches: string[] = [];
      const options = { signal: stop.signal, onBatch: (batch: string): void => void batches.push(batch) };
      const laneIsFree = parts.at(-lanes)?.ended ?? Promise.resolve();
      const ended = laneIsFree.then(() =>
        stop.signal.aborted ? CANCELLED : (runPart({ ...request, board }, options) as Promise<Listed>),
      );
      parts.push({ board, batches, ended });
    }
  }

  if (signal?.aborted) return CANCELLED;
  signal?.addEventListener('abort', halt);
  let listed = 0;
  try {
    for (queueParts(); parts.length > 0; parts.shift(), queueParts()) {
      const outcome = await parts[0].ended;
      if (outcome.status !== 'done') return outcome;
      for (const batch of parts[0].batches) await onBatch?.(batch);
      if (stop.signal.aborted) return CANCELLED;
      listed += outcome.value.listed;
      onProgress?.(shareBefore(parts[0].board));
    }
    return { status: 'done', value: { listed, isFinished: true } };
  } catch (error) {
    return { status: 'failed', problem: faultOf(error) };
  } finally {
    signal?.removeEventListener('abort', halt);
    halt();
    await Promise.all(parts.map(({ ended }) => ended));
  }
}
