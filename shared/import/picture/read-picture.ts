import { withStars } from '../../board/puzzle';
import { budgetOf, type Work } from '../../solvers/work';
import { LIMITS } from '../../util/limits';
import { ascending } from '../../util/lists';
import { fail, ok, type Result } from '../../util/result';
import { countStars, type StarCount } from '../count-stars';
import type { Note, ReadProblem } from '../facts';
import { boardAt, boardsIn, type SeenBoard, type Sighting } from './find-boards';
import { SMALLEST_SIZE } from './grid';
import type { Corners } from './photo/perspective';
import type { Rgba } from './pixels';

export interface PictureReading extends SeenBoard {
  /** What someone who cannot see the reading should be told of it. Empty if all is well. */
  notes: Note[];
}

interface PictureOptions {
  stars?: number;
  /** Where the one board to read lies, if someone has pointed it out. */
  corners?: Corners;
}

/** For each board of a picture. */
const STARS_BUDGET_MS = 3_000;
/** The sizes from which Star Battle, by custom, takes two stars, three, and so on. */
const CUSTOM_SIZES = [9, 14, 17, 21, 25];

function notesOn({ board: { size }, doubts, symbols }: SeenBoard, count: StarCount | null): Note[] {
  const squares = [...new Set([...doubts.regions, ...doubts.marks])].sort(ascending);
  const notes: Note[] = squares.length > 0 ? [{ kind: 'close-calls', squares, size }] : [];
  if (symbols > 0) notes.push({ kind: 'symbols-left-out', count: symbols });
  if (!count || count.solutions === 1) return notes;
  const { stars, solutions } = count;
  const kind = solutions === null ? 'stars-assumed' : solutions ? 'several-solutions' : 'no-solution';
  return [{ kind, stars }, ...notes];
}

function leftOut({ unclear, thumbnails }: Sighting): Note[] {
  const notes = [
    { kind: 'unclear-left-out', count: unclear.length },
    { kind: 'thumbnails-left-out', count: thumbnails },
  ] as const;
  return notes.filter(({ count }) => count > 0);
}

/**
 * Every board in a picture, in reading order, each with the stated number of stars or the one that suits it. The
 * first one's notes also tell of boards that were left out.
 */
export function* readPicture(
  picture: Rgba,
  now: () => number,
  { stars, corners }: PictureOptions = {},
): Work<Result<PictureReading[], ReadProblem>> {
  const sighting = yield* corners ? boardAt(picture, corners) : boardsIn(picture);
  const readings: PictureReading[] = [];
  for (const seen of sighting.boards) {
    const { board, colours } = seen;
    const usual = colours ? 1 : 1 + CUSTOM_SIZES.filter((size) => size <= board.size).length;
    const count = board.regions && (yield* countStars(board, usual, budgetOf(STARS_BUDGET_MS, now), stars));
    readings.push({
      ...seen,
      board: withStars(board, count?.stars ?? 1),
      notes: [...notesOn(seen, count), ...(readings.length === 0 ? leftOut(sighting) : [])],
    });
  }
  if (readings.length > 0) return ok(readings);
  if (sighting.unclear.length > 0) return fail({ kind: 'unclear-board', corners: sighting.unclear[0] });
  if (corners) return fail({ kind: 'no-board-at-corners' });
  return fail({ kind: 'no-board-in-picture', smallest: SMALLEST_SIZE, largest: LIMITS.regionsSize });
}
