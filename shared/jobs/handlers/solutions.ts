import { narrowed } from '../../board/puzzle';
import { starsOf } from '../../board/rules';
import { squaresOf } from '../../board/square';
import { isFirstOfItsKind } from '../../board/symmetry';
import { solutionLines } from '../../formats/solution-lines';
import { pairOf } from '../../formats/writing';
import type { SurveyPlace } from '../../lab/measuring/survey-place';
import { LIMITS } from '../../util/limits';
import { shareExplored } from '../../solvers/textbook/rows';
import { solutionText } from '../../solvers/textbook/trace-text';
import { solutionsInOrder } from '../../solvers/complete/in-order';
import { countAnyBoard } from '../../solvers/count/any-board';
import { countByBorders, suitsBorders } from '../../solvers/count/by-borders';
import type { SolutionCount } from '../../solvers/count/parts';
import { countProblem } from '../../solvers/methods';
import { expiresAfter, type Work } from '../../solvers/work';
import { refuseIf, type JobContext } from '../context';
import type { RequestOf } from '../requests';

/** A batch goes out when it is this full or this old, so that slow searches stream too. */
const BATCH_SOLUTIONS = 2_000;
const BATCH_MS = 100;

export function countPart(request: RequestOf<'count-part'>): Work<SolutionCount> {
  const { board, method, part, limit, distinct } = request;
  refuseIf(countProblem(method, board, limit));
  const puzzle = narrowed(board, board.queens);
  const suitsKernel = method === 'auto' && limit === null && suitsBorders(puzzle, distinct);
  return suitsKernel ? countByBorders(puzzle, part, distinct) : countAnyBoard(puzzle, part, request);
}

function listedText(request: RequestOf<'list'>, solutions: number[][]): string {
  const { board, trace } = request;
  const stars = starsOf(board);
  if (stars === 1 && !trace) return solutionLines(solutions);
  const queensText = (columns: number[]): string =>
    `${JSON.stringify(squaresOf(columns, stars).map((queen) => pairOf(board.size, queen)))}\n`;
  return solutions
    .map((columns) => (stars > 1 ? queensText(columns) : solutionText(columns, request)))
    .join('');
}

export function* list(
  request: RequestOf<'list'>,
  { now, emit }: JobContext<string>,
): Work<{ listed: number; isFinished: boolean }> {
  const puzzle = narrowed(request.board, request.board.queens);
  const expired = expiresAfter(request.budgetMs, now);
  const waiting: number[][] = [];
  let last: number[] = [];
  let listed = 0;
  let isFinished = true;
  let isDue = expiresAfter(BATCH_MS, now);
  const flush = (): void => {
    if (waiting.length > 0) emit(listedText(request, waiting.splice(0)));
    isDue = expiresAfter(BATCH_MS, now);
  };
  for (const columns of solutionsInOrder(puzzle)) {
    if (columns) {
      last = columns;
      if (request.distinct && !isFirstOfItsKind(puzzle, columns)) continue;
      waiting.push(columns);
      if (++listed === request.limit) break;
    } else {
      isFinished = !expired();
      if (!isFinished) break;
      // A trace takes as long to write as hundreds of plain lines.
      if (request.trace || waiting.length >= BATCH_SOLUTIONS || isDue()) flush();
      yield starsOf(puzzle) === 1 ? shareExplored({ q: last, n: last.length }) : undefined;
    }
  }
  flush();
  return { listed, isFinished };
}

export interface SurveyBatch {
  /** The next solutions for the galleries, end to end, with the number of each and whether it is the first of its kind. */
  columns: Uint8Array;
  positions: number[];
  isDistinct: boolean[];
  place: SurveyPlace;
}

/** Meets every solution in order, for the galleries and the heat map. */
export function* survey(
  { board, from }: RequestOf<'survey'>,
  { now, emit }: JobContext<SurveyBatch>,
): Work<null> {
  const { size } = board;
  const puzzle = narrowed(board, board.queens);
  const heat = from ? [...from.heat] : new Array<number>(size * size).fill(0);
  let { last, seen, distinct } = from ?? { last: [], seen: 0, distinct: 0 };
  const waiting: { columns: number[]; position: number; isDistinct: boolean }[] = [];
  let isDue = expiresAfter(BATCH_MS, now);
  const flush = (): void => {
    const batch = waiting.splice(0);
    emit({
      columns: Uint8Array.from(batch.flatMap(({ columns }) => columns)),
      positions: batch.map(({ position }) => position),
      isDistinct: batch.map(({ isDistinct }) => isDistinct),
      place: { last, seen, distinct, heat: [...heat] },
    });
    isDue = expiresAfter(BATCH_MS, now);
  };
  for (const columns of solutionsInOrder(puzzle, last)) {
    if (columns) {
      for (let row = 0; row < size; row++) heat[row * size + columns[row]]++;
      const isDistinct = distinct < LIMITS.gallerySolutions && isFirstOfItsKind(puzzle, columns);
      if (isDistinct || seen < LIMITS.gallerySolutions) waiting.push({ columns, position: seen, isDistinct });
      last = columns;
      seen++;
      distinct += Number(isDistinct);
    } else {
      if (waiting.length >= BATCH_SOLUTIONS || isDue()) flush();
      yield;
    }
  }
  flush();
  return null;
}
