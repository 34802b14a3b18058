import { excerpt } from '../../formats/reading';
import type { ReadProblem } from '../../import/facts';
import { findBoards, type Reading } from '../../import/read-boards';
import type { Work } from '../../solvers/work';
import { LIMITS } from '../../util/limits';
import { fail, ok, type Result } from '../../util/result';
import type { RequestOf } from '../requests';

/** The window offers a choice among this many of a text's boards. */
const BOARDS_OFFERED = 1_000;
const SKIPPED_SHOWN = 100;

/** A line that holds the title, with no more around it than a key and quotes. */
function isTitleLine(line: string, title?: string): boolean {
  return title !== undefined && line.includes(title) && line.length <= title.length + 20;
}

/** The first boards and skipped lines of a text, and how many there are of each. */
export interface Imported {
  readings: Reading[];
  total: number;
  skipped: string[];
  skippedTotal: number;
}

export function* importBoards({ input, options }: RequestOf<'import'>): Work<Result<Imported, ReadProblem>> {
  const read = yield* findBoards(input, options);
  if (!read.ok) return read;
  const readings = read.value.slice(0, BOARDS_OFFERED).map((reading) => ({ ...reading, skipped: undefined }));
  const lines = read.value.flatMap(({ skipped = [], title }) =>
    skipped.filter((line) => !isTitleLine(line, title)),
  );
  const skipped = lines.slice(0, SKIPPED_SHOWN).map((line) => excerpt(line, 200));
  const tooLarge = readings.find(({ board }) => board.size > LIMITS.playSize)?.board.size;
  if (tooLarge) return fail({ kind: 'too-large-to-play', size: tooLarge, limit: LIMITS.playSize });
  return ok({ readings, total: read.value.length, skipped, skippedTotal: lines.length });
}
