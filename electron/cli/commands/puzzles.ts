import { boardToJson } from '@shared/formats/json';
import { gradeFacts } from '@shared/puzzles/grade-facts';
import { messages } from '@shared/words/en/command-line';
import { WRITE_OPTIONS } from '../../library/input';
import { entryOf } from '../../library/operation';
import { COMMON_OPTIONS, type Checked } from '../../library/options';
import { differentPuzzles, GENERATE_OPTIONS, grading } from '../../library/puzzles';
import { makingUnique } from '../../library/unique';
import { words } from '../../library/words';
import { allBoards, commandFor, json } from '../answer';
import { formatted } from '../board-text';
import type { Command } from '../flags';
import { print, warn } from '../output';

const { format } = WRITE_OPTIONS;
const GENERATE_FLAGS = { ...GENERATE_OPTIONS, format, json };

async function generate(flags: Checked<typeof GENERATE_FLAGS>): Promise<void> {
  let left = flags.count;
  for await (const { board, result } of differentPuzzles(flags))
    await print(flags.json, result, () => formatted(board, flags) + (--left > 0 ? '\n' : ''));
}

export const PUZZLE_COMMANDS: Command[] = [
  { name: 'generate', flags: GENERATE_FLAGS, run: generate },
  commandFor('grade', grading, (result, { board }) => {
    if (board.queens.length > 0) warn(messages.queensNotGraded);
    return words.hints.grade(gradeFacts(board, result.status ? null : { ...result, examples: [] }));
  }),
  commandFor(
    'unique',
    { ...makingUnique, options: { ...makingUnique.options, format } },
    (result, { flags }) => {
      if (result.status === 'undecided') return words.setter.notMade;
      warn(words.setter.made(result.changed.length, result.rating));
      return formatted(entryOf(result.board).board, flags);
    },
  ),
  allBoards('convert', { format, ...COMMON_OPTIONS }, async (entries, flags) => {
    // All are written first, so that a board that does not fit the format gives no partial output.
    const texts = flags.json ? [] : entries.map(({ board }) => formatted(board, flags));
    for (const [index, { id, board }] of entries.entries()) {
      const gap = index < entries.length - 1 && texts[index]?.includes('\n') ? '\n' : '';
      await print(flags.json, flags.json ? { id, ...boardToJson(board) } : {}, () => texts[index] + gap);
    }
  }),
];
