import type { Board } from '../../board/puzzle';
import type { Square } from '../../board/square';
import { regionLetter } from '../../board/units';
import type { WriteProblem } from '../../formats/problems';
import type { Format } from '../../formats/write';
import { counted, dimensions, grouped, listed, plural } from './grammar';
import { wording } from '../sentences';
import { rules } from './rules';
import { names } from './names';

/** The formats, and the other kinds of input that a reading names. */
export const formats = {
  code: 'Share code',
  json: 'JSON',
  list: 'List of columns',
  digits: 'Digits',
  state: '(q, n) state',
  pairs: 'Row-column pairs',
  squares: 'Square names',
  matrix: '0/1 matrix',
  grid: 'Text grid',
  glyphs: 'Chess glyphs',
  csv: 'CSV',
  tsv: 'TSV',
  fen: 'FEN',
  colouring: 'Square colouring',
  letters: 'Region letters',
  numbers: 'Region numbers',
  emoji: 'Region emoji',
  puzzlink: 'puzz.link link',
  sbn: 'Star Battle Notation',
  svg: 'SVG picture',
  png: 'PNG picture',
  regions: 'Grid of regions',
  size: 'Size',
  game: 'Saved game',
  picture: 'Picture',
};

export const starsDoNotFit = ({ stars, size }: { stars: number; size: number }): string =>
  `${stars} stars in each row do not fit a ${dimensions(size)} board without touching.`;

const writeProblem = wording<WriteProblem, Format>({
  'loses-rule': ({ rule }, format) =>
    rule === 'classic'
      ? `The ${format} format holds regions, and this board has none.`
      : `The ${format} format cannot hold this board's ${rule} rule. JSON can.`,
  'loses-blocked': (_, format) =>
    `The ${format} format cannot hold blocked squares. JSON and share codes can.`,
  'loses-givens': (_, format) => `The ${format} format cannot hold given queens. JSON and share codes can.`,
  'too-large': ({ limit }, format) =>
    `The ${format} format goes up to size ${grouped(limit)}. JSON takes any size.`,
  'too-small': 'So small a board would not be recognised in this format.',
  'too-many-clues': 'This board has too many clues for a share code.',
  'no-queens': 'This format lists queens, and the board has none.',
  'two-in-a-row': 'A list cannot hold two queens in one row.',
  'gap-in-rows': 'A state needs its queens in the first rows, with no gap.',
  'needs-full-board': ({ limit }) =>
    `A string of digits needs a queen in every row, and a size from 4 to ${limit}.`,
  'ambiguous-blocked': 'In a grid, these blocked squares would be taken for queens or for the background.',
  'stars-do-not-fit': starsDoNotFit,
  'split-region': ({ region }) =>
    `This format cannot hold region ${regionLetter(region)}, which is in more than one piece.`,
});

/** The dialogs that import and export a board. */
export const exchange = {
  formats,
  groups: { usual: 'Usual', queens: 'Lists of queens', grids: 'Grids', regions: 'Regions' },
  writeProblem,
  leftOut: {
    givens: 'Given queens are written like the others.',
    queens: 'Your queens are left out.',
    crosses: 'Your crosses are left out.',
  },
  /** The text in a picture of a board. Nothing else there tells how many queens a unit takes. */
  /** The caption says what the drawing alone would not. */
  svg: (board: Board) => ({
    title: `${dimensions(board.size)} queens board`,
    caption: board.stars ? `${board.stars} queens in each row, column and region` : rules[board.rule].caption,
  }),
  export: {
    title: 'Export or share',
    format: 'Format',
    numbers: 'Numbers',
    countFrom: (base: number) => `Count from ${base}`,
    refused: 'Not in this format',
    picture: 'The board as it will be exported',
    text: 'Exported text',
    aboutCode: 'Whoever pastes this code into Queenside gets the same puzzle.',
    print: 'Print…',
    save: 'Save…',
    copy: 'Copy',
  },
  import: {
    title: 'Import a board',
    pasted: 'Pasted text',
    dropped: 'Dropped text',
    typed: 'This text',
    nothingPasted: 'The clipboard holds no text or picture.',
    whichFile: (count: number) => `Which of the ${count} files`,
    whichBoard: (count: number, total: number) =>
      total > count ? `Which of the first ${count} boards` : `Which of the ${count} boards`,
    tooLong: (name: string) => `${name} is too long to show here.`,
    text: 'Board as text',
    placeholder: 'Paste or type here, such as d1 h2 a3 c4',
    readAs: 'Read as',
    anyFormat: 'Whatever it looks like',
    switches: {
      base: 'The numbers count',
      axis: 'The text goes by',
      x: 'The marked squares are',
      stars: 'Queens in each region',
    },
    from: (base: number) => `From ${base}`,
    choices: { rows: 'Rows', columns: 'Columns', queen: 'Queens', blocked: 'Blocked', cross: 'Crosses' },
    size: 'Board size',
    areGiven: 'Its queens are givens',
    preview: 'Preview of the board',
    summary: (size: number, queens: number, kind: keyof typeof formats) =>
      `${dimensions(size)} with ${counted(queens, 'queen')}, read as: ${formats[kind]}.`,
    stars: (stars: number) => `Each row, column and region takes ${stars}.`,
    choose: 'Please choose.',
    chooseFormat: 'Please choose under “Read as”.',
    skipped: 'Skipped, as no part of a board:',
    moreSkipped: (count: number) => `… and ${grouped(count)} more`,
    refused: 'This cannot be read',
    invitation: 'Paste any board',
    examples:
      'A screenshot, a photograph, a PDF, a list of columns, a grid, FEN, square names, regions, a puzz.link link, SBN or a share code. You can drop a file here too.',
    reading: 'Reading…',
    paste: 'Paste',
    open: 'Open a file…',
    play: 'Play this board',
    all: (count: number, total: number) =>
      total > count
        ? `Import the first ${grouped(count)} as a collection`
        : `Import all ${grouped(count)} as a collection`,
    allFiles: (count: number) => `Import the ${grouped(count)} files as a collection`,
    checkFiles: (files: string[]) => `Look at ${listed(files, 4)} first. Then import again.`,
    flagged: (file: string) => `${file} (check this one)`,
    filesLeftOut: (files: string[]) => `Left out, as no board was read there: ${listed(files)}.`,
    collection: 'Imported boards',
  },
  picture: {
    title: 'Import a picture',
    pdfTitle: 'Import a PDF',
    looking: 'Looking for a board…',
    readingPages: 'Reading the pages…',
    again: 'Read it again',
    whichBoard: (count: number) => `Board (of ${grouped(count)})`,
    stars: 'Queens in each row',
    mending: 'A click changes',
    regions: 'Its region',
    marks: 'Its mark',
    undo: 'Undo the last mend',
    summary(size: number, queens: number, crosses: number, page?: number): string {
      const board = `${dimensions(size)} with ${counted(queens, 'queen')} and ${counted(crosses, 'cross', 'crosses')}`;
      return page ? `${board}, on page ${page}.` : `${board}.`;
    },
    check: (size: number, squares: Square[]) =>
      `Check ${names.squares(squares, { size })}, marked with a “?”.`,
    checkOthers: (boards: number[]) =>
      `Check ${plural(boards.length, 'board')} ${listed(boards.map(String), 12)}, which may be misread.`,
    notUnique: 'A puzzle should have exactly one solution, so a square may be misread.',
    captions: { picture: 'Your picture', reading: 'As it was read. Click a square to mend it.' },
    original: 'The board in your picture',
    board: 'The board as it was read',
    doubtful: (contents: string) => `${contents}, doubtful`,
    point: 'Move the corners',
    howToPoint: 'Drag each ring to an outer corner of the grid, or move it with the arrow keys.',
    corners: ['Top left corner', 'Top right corner', 'Bottom right corner', 'Bottom left corner'],
    page: 'Page',
    back: 'Back',
    readBetween: 'Read between the corners',
  },
};
