import type { Cause, Note, Question, ReadProblem } from '../../import/facts';
import { LIMITS } from '../../util/limits';
import { counted, dimensions, grouped, listed, plural } from './grammar';
import { wording } from '../sentences';
import { formats, starsDoNotFit } from './exchange';
import { names } from './names';
import { boardProblem } from './refusals';
import { storage } from './storage';

const quoted = (symbols: string[]): string => listed(symbols.map((symbol) => `"${symbol}"`));

const onPages = (pages: number[]): string =>
  `${plural(pages.length, 'page')} ${listed(pages.map(String), 12)}`;

const cause = wording<Cause>({
  empty: 'The input is empty.',
  'not-text': 'The input is not text. Save it as plain text or CSV.',
  'too-many-bytes': `The input is larger than ${LIMITS.fileBytes / 2 ** 20} MiB, which is the limit.`,
  'too-many-lines': ({ limit }) => `The input has more than ${grouped(limit)} lines, which is the limit.`,
  'too-many-entries': ({ limit }) => `There are more than ${grouped(limit)} entries, which is the limit.`,
  'too-deep': `The brackets nest more than ${LIMITS.nesting} deep, which is the limit.`,
  'grid-too-large': ({ limit }) => `Grids go up to size ${grouped(limit)}. Write a larger board as a list.`,
  'too-large-to-play': ({ size, limit }) =>
    `This board is ${dimensions(size)}. The window plays up to ${dimensions(limit)}; the command line takes larger ones.`,
  'no-board': ({ text }) =>
    `No board was found in "${text}". Try a list of columns, a grid, FEN, square names, regions or JSON.`,
  'not-in-format': ({ text, format }) => `"${text}" cannot be read as ${format} (${formats[format]}).`,
  'several-numbers': 'Nothing tells which of these numbers is a board. Give that one alone.',
  'cut-short': 'The text is cut short, or a bracket is never closed.',
  'bad-brackets': 'The brackets do not enclose a list or the rows of a grid.',
  'not-json': 'This is not valid JSON. Look for a missing comma, quote or bracket.',
  'no-size': 'The JSON has no "size". A board looks like {"size":4,"queens":[[0,1]]}.',
  'result-without-board': 'This result holds no board, as it has no "columns" and no "size".',
  'not-a-list': ({ text }) => `"${text}" must be a list.`,
  'unknown-rule': ({ text, rules }) => `The rule ${text} is unknown. The rules are ${listed(rules)}.`,
  'against-rule': ({ problem }) => boardProblem(problem),
  'damaged-game': ({ damage }) => storage.damage(damage),
  'mistyped-code': 'This share code is incomplete or mistyped.',
  'newer-code': 'This share code is mistyped, or from a later version of Queenside.',
  'bad-size': ({ text, limit }) =>
    `The size must be a whole number from 1 to ${grouped(limit)}, not ${text}.`,
  'bad-stars': ({ text, limit }) => `The stars must be a whole number from 1 to ${limit}, not ${text}.`,
  'stars-without-regions': ({ stars }) => `A board with ${stars} stars to a row needs regions.`,
  'stars-do-not-fit': starsDoNotFit,
  'size-differs': ({ found, stated }) =>
    `The board is ${dimensions(found)}, but its size was given as ${stated}.`,
  'stars-differ': ({ found, stated }) => `The board has ${found} stars to a row, not ${stated} as given.`,
  'not-square': ({ rows, columns }) =>
    `The board is not square: it has ${counted(rows, 'row')} of ${counted(columns, 'square')}.`,
  'uneven-row': ({ row, length, usual }) =>
    `Row ${row} has ${counted(length, 'square')}; the others have ${usual}.`,
  'uneven-rank': ({ row, length, usual }) =>
    `Rank ${row} has ${length} squares, but there are ${usual} ranks.`,
  'region-count': ({ count, size, lone }) =>
    `The board has ${counted(count, 'region')}, but ${counted(size, 'row')}: it needs one region for each row.` +
    (lone ? ` "${lone.text}" is only in row ${lone.row}, column ${lone.column}.` : ''),
  'no-region': ({ row, column }) => `Row ${row}, column ${column} has no region.`,
  'split-region': ({ row, column, text }) =>
    `Row ${row}, column ${column} is cut off from the rest of region "${text}".`,
  'unknown-symbol': ({ row, column, text }) =>
    `Row ${row}, column ${column} has "${text}", which is not a queen, an empty square or a blocked one.`,
  'not-a-column': ({ entry, text, size, mayBeLarger }) =>
    `Entry ${entry} is "${text}", which is not a column of a board with ${size} rows.` +
    (mayBeLarger ? ' If the board is larger, put a line such as "N = 8" above the list.' : ''),
  'not-a-pair': ({ entry, text }) => `Pair ${entry}, ${text}, is not a row and a column as whole numbers.`,
  'not-a-square': ({ text }) => `"${text}" is not the name of a square.`,
  'off-board': ({ text, size, key }) =>
    key
      ? `"${key}" has ${text}, which is off the ${dimensions(size)} board: rows and columns count from 0.`
      : `${text} is off the ${dimensions(size)} board.`,
  'other-piece': ({ text }) => `"${text}" is a piece other than a queen. Only queens can be read.`,
  'other-puzzle': ({ text }) => `This link is a "${text}" puzzle. Only Star Battle links can be read.`,
  'bad-walls': ({ length, text }) => `The walls should be ${length} letters and digits, and are "${text}".`,
  'bad-colouring': ({ text }) =>
    `The colouring cannot be read from "${text}" on. A square is 'Q', '-1' or [].`,
  'square-twice': ({ square }) => `The colouring names square ${square} twice.`,
  'square-missing': ({ square }) => `The colouring lacks square ${square}. It must give every square.`,
  'unfilled-state': ({ n }) => `The state has n = ${n}, but its first ${n} rows do not all hold a queen.`,
  'unsupported-picture': ({ format = 'Such' }) =>
    format === 'HEIC'
      ? 'HEIC pictures cannot be read, so make a JPEG of this one. On an iPhone, take a screenshot of the photo. On a Mac, open it in Preview and choose File, Export. On Windows, open it in Photos and choose Save as.'
      : `${format} pictures cannot be read. Save this one as PNG, JPEG or WebP.`,
  'damaged-picture': ({ format }) =>
    `This ${format} picture cannot be decoded. It may be damaged or incomplete.` +
    (format === 'JPEG' ? ' One that was saved for print, in CMYK, cannot be read.' : ''),
  'too-many-pixels': ({ width, height, limit }) =>
    `This picture has ${grouped(width)} × ${grouped(height)} pixels, and the limit is ${limit / 1e6} million. Crop it to the board.`,
  'picture-too-long': ({ width, height, limit }) =>
    `This picture has ${grouped(width)} × ${grouped(height)} pixels, and the limit for a side is ${grouped(limit)}. Crop it to the board.`,
  'no-board-in-picture': ({ smallest, largest }) =>
    `No board was found in this picture. It must show a whole board, from ${dimensions(smallest)} to ${dimensions(largest)}. Crop it closer, or take it again with the page flat and all four corners in view.`,
  'encrypted-pdf':
    'This PDF is encrypted. Open it in a PDF viewer with its password, and save or print a copy without one.',
  'damaged-pdf': 'This PDF cannot be read. It is damaged or incomplete.',
  'too-many-pages': ({ count }) =>
    `This PDF has ${grouped(count)} pages, and the limit is ${LIMITS.pdfPages}. Save the pages that you want as a PDF of their own.`,
  'page-too-slow': `A page of this PDF takes more than ${LIMITS.pdfPageSeconds} seconds to draw, which is the limit. Take a screenshot of each board that you want.`,
  'page-too-large': ({ page }) =>
    `Page ${page} of this PDF needs more than ${LIMITS.pdfMemoryBytes / 2 ** 20} MiB to draw, which is the limit. Take a screenshot of each board that you want.`,
  'no-board-in-pdf': ({ unclear }) =>
    unclear.length > 0
      ? `No board was found in this PDF. There are grids on ${onPages(unclear)}, but their regions cannot be made out.`
      : 'No board was found on any page of this PDF.',
  'no-board-at-corners': 'No board was found between these corners. Put each on an outer corner of the grid.',
  'unclear-board':
    'A grid was found, but the regions of a board cannot be made out in it. Take the picture again, closer, in focus and in even light.',
});

const note = wording<Note>({
  'numbered-queens': 'Each numbered square was read as a queen.',
  'marks-left-out': 'The marks after its walls were left out.',
  'read-as-empty': ({ symbols }) => `Each ${quoted(symbols)} was read as an empty square.`,
  'read-as-queens': ({ symbols }) => `Each ${quoted(symbols)} was read as a queen.`,
  'read-as-blocked': ({ symbols }) => `Each ${quoted(symbols)} was read as a blocked square.`,
  'read-as-no-queen': ({ base, value }) => `Counting from ${base}, ${value} was read as "no queen".`,
  'short-list': ({ length, size, axis }) => `The list fills ${length} of the ${size} ${axis}.`,
  'size-assumed': ({ size }) => `The text gives no size, so it was read as ${dimensions(size)}.`,
  'stars-found': ({ stars }) =>
    `It was read with ${stars} queens to a row, as that gives exactly one solution.`,
  'stars-assumed': ({ stars }) =>
    `The time ran out before the solutions were counted. It is assumed to take ${counted(stars, 'queen')} to a row.`,
  'no-solution': ({ stars }) =>
    `With ${counted(stars, 'queen')} to a row, this reading has no solution, so a square may be misread.`,
  'several-solutions': ({ stars }) =>
    `With ${counted(stars, 'queen')} to a row, this reading has several solutions, so a square may be misread.`,
  'unclear-left-out': ({ count }) =>
    `The picture has ${counted(count, 'more grid')} whose regions cannot be made out. Take a closer picture of each one that you want.`,
  'thumbnails-left-out': ({ count }) =>
    `The picture has ${counted(count, 'much smaller board')}, left out as an example or a solution. Crop the picture to read one.`,
  'symbols-left-out': ({ count }) =>
    `What is written on ${counted(count, 'square')} was left out, as it looks like neither queens nor crosses.`,
  'answers-left-out': ({ count, pages }) => `Left out: ${counted(count, 'answer')} on ${onPages(pages)}.`,
  'pages-unclear': ({ pages }) => `Left out: grids on ${onPages(pages)} whose regions cannot be made out.`,
  'pages-with-thumbnails': ({ pages }) =>
    `Left out: much smaller boards on ${onPages(pages)}, taken for examples or answers.`,
  'pages-damaged': ({ pages }) => `Left out as damaged: ${onPages(pages)}.`,
  'pdf-cut-short': 'This PDF is cut short, so boards may be missing.',
  'close-calls': ({ squares, size }) => `Compare ${names.squares(squares, { size })} with the picture.`,
});

const question = wording<Question>({
  base: 'These numbers could count from 0 or from 1.',
  size: ({ choices: [own, stated] }) =>
    `This board could be ${dimensions(own)}, or as the words beside it say, ${dimensions(stated)}.`,
  'stray-line': ({ line, size }) =>
    `The line "${line}" may be no part of the board, which would then be ${dimensions(size)}.`,
  symbols: ({ symbols }) => `${quoted(symbols)} in this grid could be a queen, a blocked square or a cross.`,
  label: ({ label }) =>
    `The squares called "${label}" could be queens, blocked squares or crosses, or no squares at all.`,
  'queens-or-regions': 'These numbers could stand for queens, or for regions.',
  'hidden-regions': ({ symbol }) =>
    `"${symbol}" lies like the queens of an answer, and hides the regions under it. Bring the puzzle without its answer, unless this is a region too.`,
  stars: ({ line, stars }) => `"${line}" may or may not mean ${stars} queens in each row, column and region.`,
});

const onBoard = (board: number, sentence: string): string => `Board ${board}: ${sentence}`;

/** What the readers of text and pictures refuse, assume and ask. */
export const reading = {
  problem({ board, label, line, ...rest }: ReadProblem): string {
    if (line) return `In the regions from line ${line}: ${cause(rest)}`;
    return board ? onBoard(board, cause(rest)) : label ? `After "${label}": ${cause(rest)}` : cause(rest);
  },
  note,
  question,
  onBoard,
  settleWith: (option: string) => `Say which with ${option}.`,
};
