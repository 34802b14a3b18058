import { expect, test } from 'vitest';
import { writeBoard } from '@shared/formats/write';
import { readBoards } from '@shared/import/read-boards';
import { regionsBoard } from '../../support/oracle';

const ROWS = 'AAAABBBB AAAABBBB CCCCDDDD CCCCDDDD EEEEFFFF EEEEFFFF GGGGHHHH GGGGHHHH'.split(' ');
const ONE = regionsBoard(ROWS);
const TWO = { ...ONE, stars: 2 };
const LETTERS = ROWS.join('\n');
const NUMBERS = ROWS.map((row) => [...row].map((letter) => letter.charCodeAt(0) - 64).join(' ')).join('\n');
const ANSWER = '.*.*.... .....*.* .*.*.... .....*.* *.*..... ....*.*. *.*..... ....*.*.'.replaceAll(
  ' ',
  '\n',
);
const LINK = writeBoard(TWO, 'puzzlink').value.text;

function outcome(text, options) {
  const read = readBoards(text, options);
  return read.ok ? read.value.map(({ board, question }) => question?.option ?? board) : read.problem;
}

test.each([
  ...[
    '8 8 2',
    '8 2',
    '8,8,2',
    '8x8 2★',
    '2 stars',
    'Star Battle, 2-star',
    'Two Not Touch',
    'Puzzle 3 (2 stars):',
  ],
  ...['n = 8\nstars = 2', '# num_stars: 2', 'Queens per row: 2', '8 8 2\nRegions:', 'Stars,2'],
])('%j above regions gives two queens to a unit', (heading) => {
  for (const grid of [LETTERS, NUMBERS, NUMBERS.replace(/\s/g, ',')])
    expect(outcome(`${heading}\n${grid}`), grid).toEqual([TWO]);
});

test.each([
  [`8 8\n${LETTERS}`, {}, [ONE]],
  [`8 8 8\n${LETTERS}`, {}, [ONE]],
  [`Place 16 stars\n${LETTERS}`, {}, [ONE]],
  [LETTERS, { stars: 2 }, [TWO]],
  [`${LETTERS}\nstars: 2`, {}, [TWO]],
  [`8 2\n${LETTERS}\n\n${LETTERS}\n\n8 1\n${LETTERS}`, {}, [TWO, TWO, ONE]],
  [`Difficulty: 2 stars\n${LETTERS}`, {}, ['stars']],
  [`Difficulty: 2 stars\n${LETTERS}`, { stars: 1 }, [ONE]],
  [`${LETTERS}\n\n${ANSWER}`, {}, [expect.objectContaining({ stars: 2, regions: ONE.regions })]],
  [LINK.replace('puzz.link/p', 'localhost:8000/player.html'), {}, [TWO]],
  ['https://puzz.link/p?starbattle/4/4/2/94g1s0', {}, { kind: 'stars-do-not-fit', stars: 2, size: 4 }],
  [LINK, { stars: 3 }, { kind: 'stars-differ', found: 2, stated: 3 }],
  [JSON.stringify({ stars: 2, regions: ROWS }), {}, [TWO]],
  [JSON.stringify({ stars: 1, regions: ROWS }), {}, [ONE]],
  [JSON.stringify({ stars: '2', regions: ROWS }), {}, { kind: 'bad-stars', text: '"2"', limit: 6 }],
  ['{"size":8,"stars":2}', {}, { kind: 'stars-without-regions', stars: 2 }],
])('%j with %j', (text, options, expected) => {
  expect(outcome(text, options)).toEqual(expected);
});

test('SBN has its up-down walls column by column, and may have marks after them', () => {
  const board = regionsBoard(['ABBB', 'ACCC', 'ACCC', 'DDDD']);
  // Across: 100 100 100 000. Down: 001 101 101 101.
  expect(writeBoard(board, 'sbn').value.text).toBe('441WaWDj');
  expect(outcome('441eaWDj0G00 # mine')).toEqual([board]);
  expect(readBoards('441eaWDj0G00').value[0].notes).toEqual([{ kind: 'marks-left-out' }]);
  expect(outcome('551WaWDj')).toEqual({ kind: 'bad-walls', length: 7, text: 'aWDj' });
});

test('only several queens to a unit need the second version of share codes', () => {
  const [one, two] = [ONE, TWO].map((board) => writeBoard(board, 'code').value.text);
  expect([one, two].map((code) => code.slice(0, 4))).toEqual(['QS1-', 'QS2-']);
  expect(outcome(two.replace('QS2', 'QS1'))).toEqual({ kind: 'mistyped-code' });
});
