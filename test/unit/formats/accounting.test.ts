import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORMATS, writeBoard } from '@shared/formats/write';
import { readBoards } from '@shared/import/read-boards';
import { anyBoard, board, regionsBoard, squaresIn } from '../../support/oracle';

const COLUMNS = [2, 5, 1, 4, 0, 3];
const QUEENS = squaresIn(COLUMNS);
const SOLUTION = board(6, { queens: QUEENS });
const ROWS = ['AAABBC', 'DAAABC', 'DAACCC', 'DDACCC', 'EEECCC', 'EEFFCC'];
const REGIONS = regionsBoard(ROWS);
const ANSWERED = { ...REGIONS, queens: QUEENS };

const drawn = (queen, empty, separator = ' ') =>
  COLUMNS.map((at, row) =>
    COLUMNS.map((_, column) => (column === at ? queen : (empty.call?.(null, row, column) ?? empty))).join(
      separator,
    ),
  ).join('\n');
const GRID = drawn('Q', '.');
const marked = (cell, separator = ' ') =>
  COLUMNS.map((at, row) => COLUMNS.map((_, column) => cell(column === at, row, column)).join(separator)).join(
    '\n',
  );
const lineEach = (line) => COLUMNS.map((column, row) => line(row + 1, column + 1)).join('\n');
const LETTERS = ROWS.join('\n');
const NUMBERS = ROWS.map((row) => [...row].map((letter) => letter.charCodeAt(0) - 64).join(' ')).join('\n');
const LINK = writeBoard(REGIONS, 'puzzlink').value.text;
const OVERLAY = drawn('#', (row, column) => ROWS[row][column], '');

/** The boards, with the option that is asked for in place of any that is in doubt; or the refusal. */
function outcome(text, options) {
  const read = readBoards(text, options);
  if (!read.ok) return read.problem;
  const sorted = (squares) => squares.toSorted((a, b) => a - b);
  return read.value.map(
    ({ board: found, question }) => question?.option ?? { ...found, queens: sorted(found.queens) },
  );
}

const REMARKS = [
  ...['Nodes visited: 1234', 'Solutions: 14200', 'Solution 1/2', 'Solution 2/2', 'Again: [Y/N] ?', '[y/n]'],
  ...['[INFO] done', '(0.03 s)', '--- 0.5 seconds ---', '# seed 3', '# n = 6', 'Total solutions\n92', '100%'],
  ...['Time:\n0.004', 'Last move: (3, 4)', 'Conflicts per row: [0, 0, 0, 0, 0, 0]', 'Board size: (6, 6)'],
  ...['$ ./queens 6', '>>>', 'True', 'Hello\nWorld', 'Trying row 1\nTrying row 2\nTrying row 3', 'Case #1:'],
  ...['Summary\n  backjumps : 3\n  decisions : 41\n  cpu time : 0.0061 s', '=====Board=====', 'Решение 1'],
  ...['--- Board ---', '6-Queens', '(1 row)', 'None', 'Total,1,1,1,1,1,1', 'Press any key to continue . . .'],
  ...[
    'Fitness history: [3, 2, 1, 0]',
    '[1] Next [2] Quit',
    '[####      ] 40%',
    '100%|██████████| 6/6 [00:00<00:00, 512.00it/s]',
  ],
  ...['# Source: notes, page 12', '# Source: https://example.org/a/b?x=1', 'Total 1 1 1 1 1 1'],
];

test.each(REMARKS)('%j above or below a board changes nothing', (remark) => {
  for (const [text, expected] of [
    [GRID, SOLUTION],
    [drawn(1, 0), SOLUTION],
    [LETTERS, REGIONS],
  ])
    for (const gap of ['\n', '\n\n'])
      for (const parts of [
        [remark, text],
        [text, remark],
      ])
        expect(outcome(parts.join(gap)), parts.join(gap)).toEqual([expected]);
});

test('a reading lists the lines that it skipped, but not its heading', () => {
  const skippedIn = (text) => readBoards(text).value.flatMap(({ skipped }) => skipped ?? []);
  expect(skippedIn(`My run\nN = 6\n${GRID}\nNodes visited: 1234\n[Y/N]`)).toEqual([
    'My run',
    'Nodes visited: 1234',
    '[Y/N]',
  ]);
  expect(skippedIn(`See:\n\`\`\`\n[1, 3, 0, 2] fitness = 6\n\`\`\`\nBye`)).toEqual([
    'See:',
    'fitness = 6',
    'Bye',
  ]);
  expect(skippedIn('Mine\n2Q1/Q3/3Q/1Q2\nBye')).toEqual(['Mine', 'Bye']);
  expect(skippedIn('Mine\n{"size":4,"walls":[[0,1]]}')).toEqual(['Mine', '"walls": …']);
  expect(skippedIn('name,row,col\nA,0,1\nB,1,3\nC,2,0\nD,3,2\nTotal,6,6')).toEqual(['Total,6,6', '# name']);
  expect(skippedIn(`Solution 1:\n${GRID}`)).toEqual([]);
});

test.each([
  ...[
    ['O', '.'],
    ['■', '□'],
    ['#', '.'],
    ['0', '-'],
    ['O', 'X'],
    ['●', '○'],
    ['D', '.'],
    ['T', 'F'],
    [0, 1],
    ['False', 'True'],
    ['Q', 1],
    [1, -1],
    [1, 'NaN'],
  ].map((symbols) => [drawn(...symbols), SOLUTION]),
  [drawn('O', (row, column) => ((row + column) % 2 ? '#' : '.')), SOLUTION],
  [GRID.replace(/\s/g, ''), SOLUTION],
  [`Solution 1: [2, 5, 1, 4, 0, 3]\n${GRID}`, SOLUTION],
  [`[4, 2, 0, 5, 3, 1]\n${GRID}`, SOLUTION],
  [`{${GRID.split(/\s/).map((cell, at) => `${at}: ${cell === 'Q' ? "'Q'" : '[]'}`)}}`, SOLUTION],
  ['. O . .\n. . . .\nO . . .\n. . . .', board(4, { queens: [1, 8] })],
  ['#...\n.#..\n..#.\n...#', board(4, { blocked: [0, 5, 10, 15] })],
  [Array(16).fill(0).join(' '), board(16, { queens: squaresIn(Array(16).fill(0)) })],
  ['letting n =  4\nletting blocks = [[1, 1], [4, 2], [2, 2]]', board(4, { blocked: [0, 13, 5] })],
  ['n(4).\nqueen(1,4). blocked(1,1).\nblocked(4,2).', board(4, { queens: [3], blocked: [0, 13] })],
  ['N = 4\ntype,row,col\nqueen,0,1\nblocked,0,2\nblocked,3,3', board(4, { queens: [1], blocked: [2, 15] })],
  ['n: 4\nwalls:\n  - [0, 1]\n  - [2, 3]', board(4, { blocked: [1, 11] })],
  ['My report,\n,\nrow,col\n0,1\n1,3\n2,0\n3,2', board(4, { queens: [1, 7, 8, 14] })],
  ['#define N 11\n(0, 1), (1, 6)', board(11, { queens: [1, 17] })],
  [`Column sums: 1 1 1 1 1 1\n${drawn('\x1b[31mQ\x1b[0m', '.')}`, SOLUTION],
  [
    ROWS.map((row, at) => [...row].with(COLUMNS[at], row[COLUMNS[at]].toLowerCase()).join('')).join('\n'),
    ANSWERED,
  ],
  ['Forbidden squares:\na1 b3', board(8, { blocked: [0, 17] })],
  ['n = 4;\nqueens = [(0,1)];\nblocked = [(0,0),(2,2)];', board(4, { queens: [1], blocked: [0, 10] })],
  ['init = [[0,1],[1,6]]\nn = 11', board(11, { queens: [1, 17] })],
  ...[`${LETTERS}\n\n${GRID}`, `${LETTERS}\n${GRID}`, `Input:\n${LETTERS}\nOutput:\n${OVERLAY}`].map(
    (text) => [text, ANSWERED],
  ),
  [`6 6 1\n${NUMBERS}\n\n6 6\n${drawn('x', '-')}`, ANSWERED],
  [`6 1\n${LETTERS}`, REGIONS],
  [LETTERS.replaceAll('A', 'r').replaceAll('B', 'R'), REGIONS],
  [NUMBERS.replace(/\s/g, ','), REGIONS],
  [ROWS.join(''), REGIONS],
  ...[
    marked((isQueen, row) => (isQueen ? row + 1 : 0)),
    marked((isQueen, row) => (isQueen ? row : -1)),
    marked((isQueen, row) => (isQueen ? `Q${row + 1}` : '.')),
    drawn('Q', (row, column) => (row + column) % 2),
    `########\n${drawn('Q', '.', '').replace(/.+/g, '#$&#')}\n########`,
    ...['> ', '// ', 'INFO:root:'].map((margin) => GRID.replace(/^/gm, margin)),
    `N = 6\n${COLUMNS.join('\n')}\nNone`,
    `6 6\n${lineEach((row, column) => `${row} ${column}`)}`,
    lineEach((row, column) => `Queen ${row} -> column ${column}`),
    lineEach((row, column) => `Q${row} = ${column}`),
    lineEach((row, column) => `Row ${row}: ${column}`),
    lineEach((row, column) => `${row} -> ${column}`),
    lineEach((row, column) => `Column ${column}, Row ${row}`),
    `Queens (column, row):\n${lineEach((row, column) => `(${column}, ${row})`)}`,
    'Row of the queen in each column: [4, 2, 0, 5, 3, 1]',
    'Row:    1 2 3 4 5 6\nColumn: 3 6 2 5 1 4',
    '([2, 5, 1, 4, 0, 3], 0)',
    'I got 3 6 2 5 1 4, is that right?',
    '[12/03/24, 10:15] me: try 3 6 2 5 1 4',
    'my answer is c1, f2, b3, e4, a5, d6 thanks!',
    'Solution 1: 3 6 2 5 1 4 (0 conflicts)',
    'val it : int list = [3; 6; 2; 5; 1; 4]',
  ].map((text) => [text, SOLUTION]),
  [`${GRID}\n{"nodes": 12}`, SOLUTION],
  ['letting n = 11\nletting init = [[0,1]]', board(11, { queens: [1] })],
  ['letting n = 11\nletting init = []', board(11)],
  ...['6\nblocked\n0 0\n0 3', 'n=6 blocked=[(0,0),(0,3)]', 'num(1..6).\nblock(0,0).\nblock(0,3).'].map(
    (text) => [text, board(6, { blocked: [0, 3] })],
  ),
  ...[...', /'].map((separator) => [ROWS.join(separator), REGIONS]),
  [`var task = '${NUMBERS.replace(/\s/g, ',')}';`, REGIONS],
  [`${LETTERS}\n\n${marked((isQueen, row, column) => ROWS[row][column] + (isQueen ? '*' : ''))}`, ANSWERED],
  ['N = 8\n[0, 4]', board(8, { queens: [0, 12] })],
  ['8 2\n0 2\n1 5', board(8, { queens: [2, 13] })],
  ['6\n6\n0\n1\n2\n3\n4', board(7, { queens: [6, 13, 14, 22, 30, 38, 46] })],
  ['4 3\n1 2\n2 4\n3 1', board(4, { queens: [1, 7, 8, 14] })],
  ['Board: 10 by 10\n(0,2) (1,5)', board(10, { queens: [2, 15] })],
  ['n,10\n0,2\n1,5', board(10, { queens: [2, 15] })],
  [marked((isQueen, row, column) => ROWS[row][column] + (isQueen ? '*' : '')), ANSWERED],
  [`${LETTERS}\n\n${lineEach((row, column) => `Region ${row}: (${row}, ${column})`)}`, ANSWERED],
  [`${LETTERS}\nqueens: (0,2) (1,5)`, { ...REGIONS, queens: [2, 11] }],
  [`[${LINK}](${LINK})`, REGIONS],
])('reads %j', (text, expected) => {
  expect(outcome(text)).toEqual([expected]);
});

test.each([
  ['□■□□\n□□□□\n■□□□\n□□□□', 'x', { x: 'queen' }, board(4, { queens: [1, 8] })],
  ['.oo.\n....\n....\n....', 'x', { x: 'cross' }, board(4, { crosses: [1, 2] })],
  ['n = 4\ndiags = [[3,0],[1,1],[2,1]]', 'x', { x: 'blocked' }, board(4, { blocked: [12, 5, 9] })],
  [`${COLUMNS.join('\n')}\nNone`, 'size', { size: 6 }, SOLUTION],
  [
    `${COLUMNS.join('\n')}\nNone`,
    'size',
    { size: 7 },
    board(7, { queens: squaresIn([...COLUMNS, 6]).slice(0, 6) }),
  ],
  [`${COLUMNS.join('\n')}\n4`, 'size', { size: 6 }, SOLUTION],
  [`6 6\n${lineEach((row, column) => `${row - 1} ${column - 1}`)}`, 'size', { size: 6 }, SOLUTION],
  ['⚪🔴⚪⚪\n⚪⚪⚪⚪\n🔴⚪⚪⚪\n⚪⚪⚪⚪', 'x', { x: 'queen' }, board(4, { queens: [1, 8] })],
  ['n = 4\nforbidden diagonals: [[3,0],[1,1]]', 'x', { x: 'blocked' }, board(4, { blocked: [12, 5] })],
  ['n = 4\nblocked rows = [1, 0]', 'x', { x: 'blocked' }, board(4, { blocked: [1, 4] })],
  ['cuts = [(0,0), (1,1), (2,2), (3,3)]', 'x', { x: 'blocked' }, board(4, { blocked: [0, 5, 10, 15] })],
  ['weights = [0, 1, 2, 3]', 'x', { x: 'queen' }, board(4, { queens: [0, 5, 10, 15] })],
  ['1011\n1111\n0111\n1111', 'x', { x: 'queen' }, board(4, { queens: [1, 8] })],
  ['0100\n0002\n3000\n0000', 'from', { from: 'matrix' }, board(4, { queens: [1, 7, 8] })],
  ['0100\n0002\n3000\n0000', 'from', { from: 'numbers' }, regionsBoard(['ABAA', 'AAAC', 'DAAA', 'AAAA'])],
  ...[
    'These are not allowed\n(1,0) (1,1)',
    '# blocked cells follow, one to a line\n1 0\n1 1',
    'No queen on a2, b2',
  ].map((text) => [`N = 6\n${text}`, 'x', { x: 'blocked' }, board(6, { blocked: [6, 7] })]),
  ['Notes on 8 queens\n[1, 3, 0, 2]', 'size', { size: 4 }, board(4, { queens: [1, 7, 8, 14] })],
  [
    '1 2 3 4 '.repeat(2) + '4 3 2 1 '.repeat(2),
    'from',
    { from: 'numbers' },
    regionsBoard(['ABCD', 'ABCD', 'DCBA', 'DCBA']),
  ],
])('%j is a question about %s', (text, option, answer, expected) => {
  expect(outcome(text)).toEqual([option]);
  expect(outcome(text, answer)).toEqual([expected]);
});

test('a sheet with a column of solution numbers holds several boards', () => {
  const rows = [1, 2].flatMap((solution) => COLUMNS.map((column, row) => [solution, row, column]));
  expect(outcome(['solution,row,col', ...rows].join('\n'))).toEqual([SOLUTION, SOLUTION]);
});

test('every code on a line is a board', () => {
  const codes = [board(4), REGIONS].map((each) => writeBoard(each, 'code').value.text);
  expect(outcome(`Try ${codes.join(' or ')}`)).toEqual([board(4), REGIONS]);
});

test('an answer that hides its regions is not taken for a puzzle', () => {
  const numbered = marked((isQueen, row, column) => (isQueen ? 9 : ROWS[row].charCodeAt(column) - 65));
  expect(outcome(numbered)).toEqual(['from']);
  expect(readBoards(OVERLAY).value[0].question).toMatchObject({ kind: 'hidden-regions', symbol: '#' });
});

test.each([
  ['ABCDE\nABCDE\nABCDE\nABCDD\nABBDD\nAABDD', { kind: 'not-square', rows: 6, columns: 5 }],
  [`6 6 1\n${NUMBERS.replace('6 6', '6')}`, { kind: 'uneven-row', row: 6, length: 5 }],
  [`${GRID}\n. . . . .`, { kind: 'uneven-row', row: 7, length: 5 }],
  ['row,col\nn/a,1\n1,3\n2,0', { kind: 'not-a-pair', entry: 1, text: '(n/a, 1)' }],
  ['Solution 1: [1, 3, 0, 2]\nSolution 2: [2, 0, O, 1]', { kind: 'not-a-column', board: 2, entry: 3 }],
  ['n = 4\ndiags = [[3,0],[9,1],[2,1]]', { kind: 'off-board', label: 'diags =' }],
])('%j is refused for its true cause', (text, cause) => {
  expect(outcome(text)).toMatchObject(cause);
});

test('an emoji grid keeps its colours', () => {
  expect(readBoards('🟦🟦\n🟥🟥').value[0].colours).toEqual(['#4a90e2', '#e5484d']);
  expect(readBoards('🐱🐱\n🟥🟥').value[0].colours).toBeUndefined();
});

const word = fc.constantFrom(
  ...'Solution board queens puzzle Time nodes found of my best Result run seed Level done Steps ok'.split(
    ' ',
  ),
);
const number = fc.oneof(
  fc.nat(30),
  fc.nat(99_999),
  fc.constantFrom('2413', '0.25', '2/2', '#3', '8x8', '12:30'),
);
const sentence = fc
  .tuple(
    fc.constantFrom('', '', '# ', '[log] '),
    word,
    fc.array(fc.oneof(word, number), { maxLength: 2 }),
    fc.constantFrom('', ':', '.', ' [Y/N]'),
  )
  .map(([start, first, rest, end]) => start + [first, ...rest].join(' ') + end);
const statistic = fc
  .tuple(fc.constantFrom('Nodes', 'Time (ms)', 'Backtracks', 'seed'), number)
  .map((parts) => parts.join(': '));
const remarks = fc.array(fc.oneof(sentence, statistic, fc.constant('')), { maxLength: 3 });

test('a written board among titles and remarks is read the same, or asked about, and never as another', () => {
  const boards = fc.oneof(
    anyBoard({ min: 4, max: 10 }),
    anyBoard({ min: 4, max: 10, givens: 0, blocked: 0, hasRegions: false }),
    fc.constantFrom(SOLUTION, REGIONS),
  );
  const tally = { same: 0, other: 0 };
  fc.assert(
    fc.property(boards, fc.constantFrom(...FORMATS), remarks, remarks, (each, format, above, below) => {
      const text = writeBoard(each, format).value?.text;
      fc.pre(text !== undefined && readBoards(text, { base: 0 }).ok);
      const wrapped = [...above, text, ...below].join('\n');
      const read = outcome(wrapped, { base: 0 });
      const isAnswer = Array.isArray(read) && read.every((found) => typeof found !== 'string');
      if (isAnswer) expect(read, wrapped).toEqual(outcome(text, { base: 0 }));
      // JSON is for programs, whose bad line must be an error.
      if (format !== 'json') tally[isAnswer ? 'same' : 'other']++;
    }),
    { numRuns: 5 * fc.readConfigureGlobal().numRuns },
  );
  expect(tally.other).toBeLessThan(tally.same / 20);
});
