import { withStars } from '../../board/puzzle';
import { budgetOf, type Work } from '../../solvers/work';
import { LIMITS } from '../../util/limits';
import { ascending } from '../../util/lists';
import { fail, ok, type Result } from '../../util/result';
import { countStars, type StarCount } from '../count-stars';
import type { Note, ReadProblem } from '../facts';
import { boardsIn, type SeenBoard } from './find-boards';
import { SMALLEST_SIZE } from './grid';
import type { Rgba } from './pixels';

export interface PictureReading extends SeenBoard {
  /** What someone who cannot see the reading should be told of it. Empty if all is well. */
  notes: Note[];
}

/** For each board of a picture. */
const STARS_BUDGET_MS = 3_000;
/** The sizes from which Star Battle, by custom, takes two stars, three, and so on. */
const CUSTOM_SIZES = [9, 14, 17, 21, 25];

function notesOn({ board: { size }, doubts }: SeenBoard, count: StarCount | null): Note[] {
  const squares = [...new Set([...doubts.regions, ...doubts.marks])].sort(ascending);
  const notes: Note[] = squares.length > 0 ? [{ kind: 'close-calls', squares, size }] : [];
  if (!count || count.solutions === 1) return notes;
  const { stars, solutions } = count;
  const kind = solutions === null ? 'stars-assumed' : solutions ? 'several-solutions' : 'no-solution';
  return [{ kind, stars }, ...notes];
}

/** Every board in a picture, in reading order, each with the stated number of stars or the one that suits it. */
export function* readPicture(
  picture: Rgba,
  now: () => number,
  stars?: number,
): Work<Result<PictureReading[], ReadProblem>> {
  const boards = yield* boardsIn(picture);
  const readings: PictureReading[] = [];
  for (const seen of boards) {
    const { board, colours } = seen;
    const usual = colours ? 1 : 1 + CUSTOM_SIZES.filter((size) => size <= board.size).length;
    const count = board.regions && (yield* countStars(board, usual, budgetOf(STARS_BUDGET_MS, now), stars));
    readings.push({ ...seen, board: withStars(board, count?.stars ?? 1), notes: notesOn(seen, count) });
  }
  if (readings.length > 0) return ok(readings);
  return fail({ kind: 'no-board-in-picture', smallest: SMALLEST_SIZE, largest: LIMITS.regionsSize });
}
