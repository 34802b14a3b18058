import { describe, expect, test } from 'vitest';
import { writeBoard } from '@shared/formats/write';
import { readBoards } from '@shared/import/read-boards';
import { range } from '@shared/util/lists';
import { board, regionsBoard } from '../../support/oracle';
import { ONE_STAR, TWO_STARS } from '../../support/pictures';

const ROWS = ['AAABBC', 'DAAABC', 'DAACCC', 'DDACCC', 'EEECCC', 'EEFFCC'];
const LETTERS = ROWS.join('\n');
const MAP = regionsBoard(ROWS);
const OTHER_ROWS = ['AAABB', 'CCBBB', 'CBBDD', 'EEEED', 'EEEEE'];
const OTHER = regionsBoard(OTHER_ROWS);
const NUMBERS = ROWS.map((row) => [...row].map((letter) => letter.charCodeAt(0) - 65));

const written = (each, format) => writeBoard(each, format).value.text;
function outcome(text, options) {
  const read = readBoards(text, options);
  return read.ok ? read.value.map(({ board, question }) => question?.kind ?? board) : read.problem;
}

describe('a share code that is broken over lines', () => {
  const boards = [20, 24, 28].map((count) => board(12, { blocked: range(count).map((at) => 5 * at) }));
  const codes = boards.map((each) => written(each, 'code'));
  const wrapped = (code, width = 20) => code.match(new RegExp(`.{1,${width}}`, 'g'));

  test.each(['\n', '\r\n', ' ', '\n\n   ', '\n> ', '=\n', '-\n'])('is joined across %j', (gap) => {
    for (const width of [4, 9, 20]) expect(outcome(wrapped(codes[0], width).join(gap))).toEqual([boards[0]]);
  });

  test('is read from a page, figure by figure or line by line', () => {
    const page = (body) =>
      `Club night\nPut one queen in each row.\n${body}\nStuck? Ask for a hint.\nPage 2 of 4\n2/4`;
    const figures = codes.map((code, at) => [`${at + 1} 12×12 · Hard`, ...wrapped(code)]);
    expect(outcome(page(figures.flat().join('\n')))).toEqual(boards);
    for (const gap of ['     ', '\n']) {
      const lines = range(5).map((at) => figures.flatMap((figure) => figure[at] ?? []).join(gap));
      expect(outcome(page(lines.join('\n')))).toEqual(boards);
    }
  });

  test('is refused if a line is missing', () => {
    const text = `${codes[1]}\n${wrapped(codes[0]).toSpliced(1, 1).join('\n')}`;
    expect(outcome(text)).toEqual({ kind: 'mistyped-code', board: 2 });
  });
});

describe('several kinds in one text', () => {
  const kinds = [
    ['code', board(8, { blocked: [3] })],
    ['code', board(8)],
    ['letters', MAP],
    ['puzzlink', OTHER],
    ['sbn', OTHER],
    ['json', board(9, { givens: [4] })],
    ['fen', board(7, { queens: [0] })],
    ['grid', board(10, { queens: [1, 13] })],
    ['list', board(7, { queens: [0, 9, 18, 27, 29, 38, 47] })],
  ];

  test.each(kinds)('%s is read above any other', (format, first) => {
    for (const [other, second] of kinds)
      for (const gap of format === other ? [] : ['\n', '\n\n']) {
        const text = written(first, format) + gap + written(second, other);
        if (gap === '\n\n' || [format, other].some((each) => !['letters', 'grid', 'list'].includes(each)))
          expect(outcome(text), text).toEqual([first, second]);
      }
  });

  test('a faulty grid beside a code is refused, not skipped', () => {
    const text = `${written(OTHER, 'code')}\n${LETTERS.replace('DAACCC', 'DAACC')}`;
    expect(outcome(text)).toMatchObject({ kind: 'uneven-row', board: 2, row: 3 });
  });

  test('a code outside a fence is read with the grid inside it', () => {
    expect(outcome(`${written(OTHER, 'code')}\n\`\`\`\n${LETTERS}\n\`\`\``)).toEqual([OTHER, MAP]);
  });
});

test.each([
  ['Monday', 'Monday'],
  ['## Week 3: the hard one', 'Week 3: the hard one'],
  ['Puzzle 12:', 'Puzzle 12'],
  ['Monday\n6x6\nDifficulty: easy\n', 'Monday'],
  ['name: Tuesday', 'Tuesday'],
  ...['Try this one.', 'Regions:', 'N = 6', '6 6 1', 'Time: 4 ms', '3 6×6 · Hard'].map((line) => [
    line,
    undefined,
  ]),
])('%j above a grid names it %j', (above, title) => {
  const { value } = readBoards(`First\n${OTHER_ROWS.join('\n')}\n\n${above}\n${LETTERS}`);
  expect(value.map((reading) => reading.title)).toEqual(['First', title]);
});

describe('a region map in another program’s file', () => {
  const quoted = (row) => JSON.stringify([...row]).replaceAll('"', "'");
  const COLOURS = ['red', 'blue', 'green', 'pink', 'grey', 'orange'];

  test.each([
    JSON.stringify({ size: 6, areaOf: NUMBERS }),
    JSON.stringify({ level: { cells: NUMBERS }, author: 'x' }, null, 1),
    JSON.stringify({ width: 6, zones: NUMBERS.flat() }),
    JSON.stringify({ regions: NUMBERS.flat() }),
    JSON.stringify({ board: NUMBERS.map((row) => row.map((region) => COLOURS[region])) }),
    JSON.stringify({ task: ROWS.join('') }),
    `export const level = {\n  size: 6,\n  regions: [\n${ROWS.map(quoted).join(',\n')},\n  ],\n};`,
    `n = 6;\narea = array2d(1..n, 1..n, [\n${NUMBERS.join(',\n')}\n]);`,
    `name: Monday\nrows:\n${ROWS.map((row) => `  - "${row}"`).join('\n')}`,
    `<puzzle>\n${NUMBERS.map((row) => `<row>${row.join(' ')}</row>`).join('\n')}\n</puzzle>`,
    `int[][] g = {\n${NUMBERS.map((row) => `{${row}},`).join('\n')}\n};\nString[] c = {"#ffffff", "#ff0000", "#aabbcc"};`,
    [range(6), ...NUMBERS].map((row) => row.join(' ')).join('\n'),
  ])('is found in %j', (text) => expect(outcome(text)).toEqual([MAP]));

  test('all are found, or none if one is faulty', () => {
    const file = (...maps) => JSON.stringify({ levels: maps.map((grid) => ({ grid })) });
    expect(outcome(file(ROWS, OTHER_ROWS))).toEqual([MAP, OTHER]);
    expect(readBoards(file(ROWS, OTHER_ROWS.with(1, 'CCBBA'))).ok).toBe(false);
  });

  test.each([
    ['DAACC', { kind: 'uneven-row', row: 3, length: 5 }],
    ['DAAGCC', { kind: 'region-count', count: 7, lone: { row: 3, column: 4 } }],
    ['DAACCB', { kind: 'split-region', text: 'C', row: 3, column: 4 }],
  ])('with the faulty row %s is refused by its cause and line', (row, cause) => {
    const text = JSON.stringify({ id: 7, zones: ROWS.with(2, row) }, null, 2);
    expect(outcome(text)).toMatchObject({ ...cause, line: 4 });
  });

  test('a faulty map under a title as wide as its rows is not skipped', () => {
    const text = `Monday\n${ROWS.with(2, 'DAAGCC').join('\n')}\n\nTuesday\n${OTHER_ROWS.join('\n')}`;
    expect(outcome(text)).toMatchObject({ kind: 'region-count', board: 1 });
  });

  test('is not read under the name of another format', () => {
    expect(outcome(LETTERS, { from: 'json' }).kind).toBe('not-in-format');
    expect(outcome(JSON.stringify({ zones: ROWS }), { from: 'letters' })).toEqual([MAP]);
  });

  test('a repeated line is no map', () => expect(outcome('word word\n'.repeat(4)).kind).toBe('not-square'));

  test('our own keys count beside it, and other spellings only with a fitting value', () => {
    const text = JSON.stringify({ size: 6, blocked: [[0, 1]], areas: ROWS, Queens: 6 });
    expect(outcome(text)).toEqual([{ ...MAP, blocked: [1] }]);
  });

  test('a mistake in our own JSON is still reported', () => {
    expect(outcome(JSON.stringify({ regions: ROWS, queens: [[0, 9]] })).kind).toBe('off-board');
  });
});

describe('the stars of a map', () => {
  const rows = 'AAAABBBB AAAABBBB CCCCDDDD CCCCDDDD EEEEFFFF EEEEFFFF GGGGHHHH GGGGHHHH'.split(' ');
  const two = { ...regionsBoard(rows), stars: 2 };

  test.each(['Stars', 'STARS', 'star', 'numStars', 'star_count', 'starsPerLine', 'queens-per-row', 'k'])(
    'are read from the key %j',
    (key) => {
      expect(outcome(JSON.stringify({ [key]: 2, regions: rows }))).toEqual([two]);
      expect(outcome(JSON.stringify({ [key]: 2, areas: rows }))).toEqual([two]);
    },
  );

  test('and every other key, are read in any case', () => {
    const text = JSON.stringify({ Size: 8, Stars: 2, Regions: rows, BLOCKED: [[0, 1]], starRating: 5 });
    expect(outcome(text)).toEqual([{ ...two, blocked: [1] }]);
  });

  test('are the number that gives one solution, where the text does not say', () => {
    const text = written({ ...TWO_STARS, stars: undefined }, 'letters');
    expect(readBoards(text).value).toMatchObject([
      { board: TWO_STARS, notes: [{ kind: 'stars-found', stars: 2 }] },
    ]);
    expect(outcome(`2\n${text}`)).toEqual([TWO_STARS]);
    expect(outcome(text, { stars: 1 })[0].stars).toBeUndefined();
    expect(outcome(written(ONE_STAR, 'letters'))).toEqual([ONE_STAR]);
  });

  test('may follow each map of a file', () => {
    const text = JSON.stringify({ levels: [2, 1].map((stars) => ({ map: rows, stars })) });
    expect(outcome(text).map(({ stars }) => stars)).toEqual([2, undefined]);
  });

  test('are asked about under a bare number, unless it counts the maps', () => {
    const grid = rows.join('\n');
    expect(outcome(`2\n${grid}`)).toEqual(['stars']);
    expect(outcome(`1\n${grid}\n\n2\n${grid}`)).toEqual([regionsBoard(rows), regionsBoard(rows)]);
  });
});
