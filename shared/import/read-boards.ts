import { readStars } from '../formats/regions';
import { finish, type Work } from '../solvers/work';
import { fail, ok } from '../util/result';
import { cleanText } from './text/clean';
import { readText } from './text/read-text';
import { each, type Read, type Reading, type ReadOptions } from './text/reading';
import { withStarsSettled } from './text/stars';

export { readJsonValue } from './text/embedded';
export type { Reading, ReadOptions };

/** An option fills in what the text leaves open, and must agree with what it states. */
export function heldTo(reading: Reading, { size, stars }: ReadOptions): Read {
  const { board } = reading;
  if (size && board.size !== size) return fail({ kind: 'size-differs', found: board.size, stated: size });
  if (!stars) return ok([reading]);
  if (board.stars && board.stars !== stars)
    return fail({ kind: 'stars-differ', found: board.stars, stated: stars });
  const starred = readStars(board, stars);
  return starred.ok ? ok([{ ...reading, board: starred.value }]) : starred;
}

/** Every board in a text, or the cause and place of a refusal. */
export function* findBoards(input: Uint8Array | string, options: ReadOptions = {}): Work<Read> {
  const text = cleanText(input);
  if (!text.ok) return text;
  yield;
  const read = yield* readText(text.value, options);
  const settled = read.ok ? yield* withStarsSettled(read.value, options.stars) : read;
  return settled.ok ? each(settled.value, (reading) => heldTo(reading, options)) : settled;
}

/** The same, without pausing. */
export function readBoards(input: Uint8Array | string, options?: ReadOptions): Read {
  return finish(findBoards(input, options));
}
