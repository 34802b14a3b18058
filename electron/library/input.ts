import { setImmediate } from 'node:timers/promises';
import * as z from 'zod';
import type { Board } from '@shared/board/puzzle';
import { boardToJson } from '@shared/formats/json';
import { excerpt } from '@shared/formats/reading';
import { FORMATS, writeBoard as write } from '@shared/formats/write';
import type { Question } from '@shared/import/facts';
import { isPictureOrPdf } from '@shared/import/pdf/signature';
import { findBoards, heldTo, type Reading } from '@shared/import/read-boards';
import { each } from '@shared/import/text/reading';
import { OPTIONS } from '@shared/jobs/options';
import { messages } from '@shared/words/en/command-line';
import { errorFor, valueRead } from './errors';
import { runJob } from './jobs';
import { asMeant, entryOf, identified, type BoardOrSize, type Entry, type PublicBoard } from './operation';
import { BOARD_OPTIONS, checked, type Given } from './options';
import { words } from './words';

const { givens, rule, signal, onProgress, onNote } = BOARD_OPTIONS;
export const READ_OPTIONS = { ...OPTIONS.read, givens, rule, signal, onProgress, onNote };
export type ReadOptions = Given<typeof READ_OPTIONS>;

export const WRITE_OPTIONS = { format: z.enum(FORMATS).optional(), base: OPTIONS.read.base, onNote };
export type WriteOptions = Given<typeof WRITE_OPTIONS>;

/** Pauses wherever the reader does, so that a long text holds up neither the program nor its signal. */
export async function readingsIn(input: string | Uint8Array, options: ReadOptions): Promise<Reading[]> {
  const { from, size, stars, signal, onProgress, onNote } = options;
  if (isPictureOrPdf(input) && !from) {
    const found = valueRead(await runJob({ type: 'picture', bytes: input, stars }, { signal, onProgress }));
    for (const note of found.notes) onNote?.(words.reading.note(note));
    return valueRead(
      each(found.boards, ({ board, notes, name }) =>
        heldTo({ board, notes, id: name, kind: 'picture', used: {} }, { size, stars }),
      ),
    );
  }
  const work = findBoards(input, z.object(OPTIONS.read).parse(options, { jitless: true }));
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return valueRead(step.value);
    await setImmediate();
    signal?.throwIfAborted();
  }
}

/** Refuses a guess, and names the option that settles it in the caller's own terms. */
export function entriesOf(
  readings: Reading[],
  { givens, rule, onNote }: ReadOptions,
  nameOption: (option: Question['option']) => string,
): Entry[] {
  const { reading } = words;
  const question = readings.find((one) => one.question)?.question;
  if (question)
    throw errorFor(`${reading.question(question)} ${reading.settleWith(nameOption(question.option))}`);
  const sentences = readings.flatMap(({ notes = [], kind }, at) =>
    // What is said of a picture's board holds for that one alone.
    notes.map((note) =>
      kind === 'picture' && readings.length > 1
        ? reading.onBoard(at + 1, reading.note(note))
        : reading.note(note),
    ),
  );
  for (const sentence of new Set(sentences)) onNote?.(sentence);
  const skipped = readings.flatMap((one) => one.skipped ?? []);
  if (skipped.length > 0) onNote?.(messages.skipped(skipped.map((line) => excerpt(line, 40))));
  return readings.map(({ id, board }) => ({ id, board: asMeant(board, { givens, rule }) }));
}

/** Every board in a text, or in the bytes of a text file, a picture or a PDF. Rejects a text that can be read two ways. */
export async function readBoards(input: string | Uint8Array, options?: ReadOptions): Promise<PublicBoard[]> {
  const settled = checked(READ_OPTIONS, options);
  if (typeof input !== 'string' && !(input instanceof Uint8Array)) throw errorFor(messages.notTextOrBytes);
  const entries = entriesOf(await readingsIn(input, settled), settled, messages.optionName);
  return entries.map((entry) => identified(entry, boardToJson(entry.board)));
}

export function boardText(board: Board, { format = 'json', base, onNote }: WriteOptions): string {
  const written = write(board, format, base, format === 'svg' ? words.exchange.svg(board) : undefined);
  if (!written.ok) throw errorFor(words.exchange.writeProblem(written.problem, format));
  for (const feature of written.value.leftOut) onNote?.(words.exchange.leftOut[feature]);
  return written.value.text;
}

/** The board as text, by default as JSON. Rejects a format that would lose part of the puzzle. */
export async function writeBoard(board: BoardOrSize, options?: WriteOptions): Promise<string> {
  return boardText(entryOf(board).board, checked(WRITE_OPTIONS, options));
}
