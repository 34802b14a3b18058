import { describe, expect, test } from 'vitest';
import { findBoards, readBoards } from '@shared/import/read-boards';
import { LIMITS } from '@shared/util/limits';
import { board, regionsBoard, squaresIn } from '../../support/oracle';

const COLUMNS = [2, 0, 3, 1, 4];
const SOLUTION = board(5, { queens: squaresIn(COLUMNS) });
const ROWS = ['AAABB', 'CCBBB', 'CBBDD', 'EEEED', 'EEEEE'];
const REGIONS = regionsBoard(ROWS);

const cells = (queen, empty) =>
  COLUMNS.map((at) => COLUMNS.map((_, column) => (column === at ? queen : empty)));
const lines = (queen, empty, separator) => cells(queen, empty).map((row) => row.join(separator));
const grid = (queen, empty, separator, wrap = (line) => line) =>
  lines(queen, empty, separator).map(wrap).join('\n');
const regions = (labels, separator, wrap = (line) => line) =>
  ROWS.map((row) => [...row].map((letter) => labels['ABCDE'.indexOf(letter)]).join(separator))
    .map(wrap)
    .join('\n');
const RULE = '+---+---+---+---+---+';

function boardsIn(input, options) {
  const read = readBoards(input, options);
  if (!read.ok) return read.problem;
  return read.value.map(
    ({ board: found, question }) =>
      question?.option ?? { ...found, queens: found.queens.toSorted((a, b) => a - b) },
  );
}

const SOLUTION_TEXTS = [
  ...[
    '[2, 0, 3, 1, 4]',
    '(2,0,3,1,4)',
    '{2, 0, 3, 1, 4}',
    '<<3, 1, 4, 2, 5>>',
    '[2 0 3 1 4]',
    '[2; 0; 3; 1; 4]',
    '2 0 3 1 4',
    '2,0,3,1,4,',
    '2;0;3;1;4',
    '2\t0\t3\t1\t4',
    '2 | 0 | 3 | 1 | 4',
  ],
  ...[
    '3-1-4-2-5',
    '3/1/4/2/5',
    '2\n0\n3\n1\n4',
    'column\n2\n0\n3\n1\n4',
    '[\n  2,\n  0,\n  3,\n  1,\n  4\n]',
    '"2","0","3","1","4"',
    "['2', '0', '3', '1', '4']",
    '2.0,0.0,3.0,1.0,4.0',
    '2, 0 3,1 4',
  ],
  ...[
    '31425',
    '20314',
    'Solution: 31425',
    'q = [2, 0, 3, 1, 4];',
    'const queens = [2, 0, 3, 1, 4]',
    'int q[5] = {2, 0, 3, 1, 4};',
    'Solution 1: 2 0 3 1 4',
    'array([2, 0, 3, 1, 4])',
    'Q = [3,1,4,2,5].',
    '[np.int64(2), np.int64(0), np.int64(3), np.int64(1), np.int64(4)]',
  ],
  ...[
    '[q:[2,0,3,1,4],n:5]',
    '{"q":[2,0,3,1,4],"n":5}',
    '4:[q:[2,0,3,1,5],n:4]->place(4)->\n5:[q:[2,0,3,1,4],n:5]',
    '([2, 0, 3, 1, 4], 5)',
    '{"status":"solved","columns":[2,0,3,1,4],"ms":1}',
  ],
  ...[
    '(0,2) (1,0) (2,3) (3,1) (4,4)',
    '[(0, 2), (1, 0), (2, 3), (3, 1), (4, 4)]',
    '[[1,3],[2,1],[3,4],[4,2],[5,5]]',
    '0 2\n1 0\n2 3\n3 1\n4 4',
    'row,col\n0,2\n1,0\n2,3\n3,1\n4,4',
    '0,2; 1,0; 2,3; 3,1; 4,4',
    '0,2 1,0 2,3 3,1 4,4',
    '(1, 3)\n(2, 1)\n(3, 4)\n(4, 2)\n(5, 5)',
    '{0: 2, 1: 0, 2: 3, 3: 1, 4: 4}',
    'column,row\n2,0\n0,1\n3,2\n1,3\n4,4',
  ],
  ...[
    'N=5: 2 0 3 1 4',
    'N = 5 -> 3 1 4 2 5',
    'N=5: 31425',
    'n = 5; q = [3,1,4,2,5];',
    'Size 5: c1 a2 d3 b4 e5',
    'Queens at c1 a2 d3 b4 e5',
    '5\n2 0 3 1 4',
    '1. [3, 1, 4, 2, 5]',
    '[2, 0, 3, 1, 4] fitness = 10',
    'q = [3, 1, 4, 2, 5];\n----------\n==========',
    'q = array1d(1..5, [3, 1, 4, 2, 5]);\n----------',
    'q = [1: 3, 2: 1, 3: 4, 4: 2, 5: 5];',
    'int[] q = new int[]{2, 0, 3, 1, 4};',
    '{0=2, 1=0, 2=3, 3=1, 4=4}',
    "{'Q1': 3, 'Q2': 1, 'Q3': 4, 'Q4': 2, 'Q5': 5}",
    'S = [1/3, 2/1, 3/4, 4/2, 5/5] ;',
    'S = [1-3, 2-1, 3-4, 4-2, 5-5].',
    '[1] 3 1 4 2 5',
    ' [1] 3 1 4\n [4] 2 5',
    'q =\n  Columns 1 through 3\n     3     1     4\n  Columns 4 through 5\n     2     5',
    'https://lichess.org/editor/4Q/1Q3/3Q1/Q4/2Q2_w_-_-_0_1?color=white',
    JSON.stringify(COLUMNS.map((col, row) => ({ row, col }))),
    `   row  col\n${COLUMNS.map((column, row) => `${4 - row}    ${row}    ${column}`).join('\n')}`,
    COLUMNS.map((column, row) => `Queen ${row + 1} at (${row + 1}, ${column + 1})`).join('\n'),
    COLUMNS.map((column, row) => `Row ${row + 1}: column ${column + 1}`).join('\n'),
    COLUMNS.map((column, row) => `q[${row}] = ${column}`).join('\n'),
    `int board[5][5] = {${grid(1, 0, ',', (line) => `{${line}},`).replaceAll('\n', '')}};`,
    `int board[N][N] = {\n${grid(1, 0, ', ', (line) => `  {${line}},`)}\n};`,
    `     [,1] [,2] [,3] [,4] [,5]\n${grid(1, 0, '    ', (line, row) => `[${row + 1},]    ${line}`)}`,
    `ans =\n  5×5 logical array\n${grid(1, 0, '   ')}`,
    `# Exported: 2025-04-02\n# Source: a solver\n${grid(1, 0, ',')}`,
    `5\n${grid('Q', '.', '')}`,
    `[${lines(1, 0, ', ').join(', ')}]`,
    grid('Q', '#', ' '),
  ],
  ...[
    'c1 a2 d3 b4 e5',
    'Qc1, Qa2, Qd3, Qb4, Qe5',
    'C1;A2;D3;B4;E5',
    '1. Qc1 2. Qa2 3. Qd3 4. Qb4 5. Qe5',
    '♕c1 ♕a2 ♕d3 ♕b4 ♕e5',
    '["c1", "a2", "d3", "b4", "e5"]',
    'Queens: c1, a2, d3, b4 and e5.',
    'c1\na2\nd3\nb4\ne5',
  ],
  ...[
    '4Q/1Q3/3Q1/Q4/2Q2',
    '4q/1q3/3q1/q4/2q2 b - - 0 1',
    '[FEN "4Q/1Q3/3Q1/Q4/2Q2 w - - 0 1"]',
    'FEN: 1111Q/1Q111/111Q1/Q1111/11Q11',
  ],
  ...[
    grid(1, 0, ''),
    grid(1, 0, ' '),
    grid(1, 0, ', '),
    grid('1.0', '0.0', ';'),
    grid('"1"', '"0"', ','),
    grid('TRUE', 'FALSE', '\t'),
    grid(1, '', ','),
    grid('Q', '', '\t'),
    grid('Q', '', ';'),
  ],
  ...[
    grid('Q', '.', ''),
    grid('q', '-', ' '),
    grid('Q', '_', ''),
    grid('Q', '-', ''),
    grid('X', '.', ' '),
    grid('*', '.', ''),
    grid('Q', 'x', ' '),
    grid('Q', '*', ' '),
    grid('X', 'O', ''),
    grid('♕', '□', ''),
    grid('👑', '⬜', ''),
    grid('♛\ufe0e', '·', '\u00a0'),
  ],
  grid('Q', '.', ' ', (line) => `\t${line}\t`),
  grid(1, 0, ', ', (line) => `[${line}]`),
  grid(1, 0, ',', (line) => `,${line},,`),
  grid('[Q]', '[ ]', ''),
  grid('1.000000000000000000e+00', '0.000000000000000000e+00', ' '),
  `name,row,col\n${COLUMNS.map((column, row) => `"first, best",${row},${column}`).join('\n')}`,
  'queen,col,row,note\nA,2,0,\nB,0,1,ok\nC,3,2,\nD,1,3,\nE,4,4,',
  `[${grid('1.', '0.', ' ', (line) => ` [${line}]`)}]`,
  `array([${grid(1, 0, ', ', (line) => `[${line}],`)}], dtype=int8)`,
  `[${lines(1, 0, ' ').join('; ')}]`,
  JSON.stringify(cells('Q', '.')),
  JSON.stringify(cells(true, false), null, 2),
  JSON.stringify([lines('Q', '.', '')]),
  `[${lines('Q', '.', '')
    .map((line) => `'${line}'`)
    .join(',\n ')}]`,
  lines('Q', '.', '').join('/'),
  `${RULE}\n${grid('Q', ' ', ' | ', (line) => `| ${line} |\n${RULE}`)}`,
  `┌─────────┐\n${grid('♛', '·', ' ', (line) => `│${line}│`)}\n└─────────┘`,
  `-----------\n${grid('Q', ' ', '|', (line) => `|${line}|`)}\n-----------`,
  `  a b c d e\n${grid('Q', '.', ' ', (line, row) => `${row + 1} ${line}`)}`,
  `  abcde\n${grid('Q', '.', '', (line, row) => `${row + 1} ${line}`)}`,
  `${lines('Q', '.', ' ')
    .map((line, row) => `${row + 1} ${line} ${row + 1}`)
    .reverse()
    .join('\n')}\n  a b c d e`,
  `  +-----------+\n${lines('Q', '.', ' ')
    .map((line, row) => `${row + 1} | ${line} |`)
    .reverse()
    .join('\n')}\n  +-----------+\n    a b c d e`,
  `  ${RULE}\n${lines('Q', ' ', ' | ')
    .map((line, row) => `${row + 1} | ${line} |\n  ${RULE}`)
    .reverse()
    .join('\n')}\n    a   b   c   d   e`,
  `,0,1,2,3,4\n${grid(1, 0, ',', (line, row) => `${row},${line}`)}`,
  `   0  1  2  3  4\n${grid(1, 0, '  ', (line, row) => `${row}  ${line}`)}`,
  `,A,B,C,D,E\n${grid('Q', '', ',', (line, row) => `${row + 1},${line}`)}`,
  `A,B,C,D,E\n${grid(1, 0, ',')}`,
  `|   | a | b | c | d | e |\n|---|---|---|---|---|---|\n${grid('Q', ' ', ' | ', (line, row) => `| ${row + 1} | ${line} |`)}`,
  grid(1, 0, ' ', (line, row) => `Row ${row + 1}: ${line}`),
  `sep=;\n${grid(1, 0, ';')}`,
  `My board,,,,\n,,,,\n${grid('Q', '', ',')}\n,,,,\n,,,,`,
  `N = 5\n=====\n${grid('Q', '.', ' ')}\nSolved in 0.01 seconds`,
  ...['♛', '⭐'].map((queen) =>
    COLUMNS.map((at, row) =>
      COLUMNS.map((_, column) => (column === at ? queen : (row + column) % 2 ? '⬜' : '⬛')).join(''),
    ).join('\n'),
  ),
];

const REGIONS_TEXTS = [
  ...[
    regions('ABCDE', ''),
    regions('vwxyz', ' '),
    regions('QXOAB', ''),
    regions('01234', ''),
    regions('12345', ','),
    regions([10, 20, 30, 40, 50], '\t'),
    regions('ABCDE', ';'),
  ],
  regions(['🟥', '🟦', '⬜\ufe0f', '⬛', '❤\ufe0f'], ''),
  regions(['red', 'blue', 'green', 'pink', 'grey'], ','),
  regions(['R1', 'R2', 'R3', 'R4', 'R5'], ' '),
  regions('ABCDE', '', (line, row) => (row % 2 ? line.toLowerCase() : line)),
  regions('ABCDE', ' | ', (line) => `| ${line} |`),
  `QUEENS\n${regions('ABCDE', '')}`,
  `  1 2 3 4 5\n${regions('ABCDE', ' ', (line, row) => `${row + 1} ${line}`)}`,
  JSON.stringify(ROWS),
  JSON.stringify(ROWS.map((row) => [...row])),
  JSON.stringify(ROWS.map((row) => [...row].map((letter) => letter.charCodeAt(0) - 65))),
  JSON.stringify({
    size: 5,
    regions: ROWS.map((row) => [...row].map((letter) => letter.charCodeAt(0))),
    unknown: 1,
  }),
  JSON.stringify({ regions: ROWS }, null, 2),
];

const WRAPPINGS = {
  plain: (text) => text,
  'Windows line ends': (text) => `${text.replaceAll('\n', '\r\n')}\r\n`,
  'old Mac line ends': (text) => text.replaceAll('\n', '\r'),
  'a byte order mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16, big end first': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'blank lines': (text) => `\n\n${text.replaceAll('\n', '\n\n')}\n \n`,
  'a title': (text) => `Puzzle of the day, 25/12/2026\n\n${text}`,
  'a heading': (text) => `# Board\n${text}`,
  'a code fence': (text) => `Here it is:\n\`\`\`text\n${text}\n\`\`\`\nEnjoy!`,
};

describe.each([
  [SOLUTION_TEXTS, SOLUTION],
  [REGIONS_TEXTS, REGIONS],
])('boards as people bring them', (texts, expected) => {
  test.each(texts)('%j', (text) => {
    for (const [name, wrap] of Object.entries(WRAPPINGS))
      expect(boardsIn(wrap(text)), name).toEqual([expected]);
  });
});

test.each([
  ['[0, 2, -1, -1]', board(4, { queens: [0, 6] })],
  ['[0, None, 3, null]', board(4, { queens: [0, 11] })],
  ['0 _ 3 .', board(4, { queens: [0, 11] })],
  ['[0,2,4,4]', board(4, { queens: [0, 6] })],
  ['[4,2,0,0]', board(4, { queens: [3, 5] })],
  ['[0, 0, 0, 0]', board(4, { queens: [0, 4, 8, 12] })],
  ['[q:[1,3,4,4],n:2]', board(4, { queens: [1, 7] })],
  ['Qd4', board(8, { queens: [27] })],
  ['10 queens\nd4', board(10, { queens: [33] })],
  ['.Q..\n....\n..#.\n#...', board(4, { queens: [1], blocked: [10, 12] })],
  [',Q,,\n,,,\n,,,\n,,,', board(4, { queens: [1] })],
  ['\t\t\t\n\tQ\t\t\n\t\t\t\n\t\t\t\n', board(4, { queens: [5] })],
  ['Q9/10/10/10/10/10/10/10/10/9Q', board(10, { queens: [9, 90] })],
  ['8/8/8/8/8/8/8/8', board(8)],
  ['12', board(12)],
  ['{"size":4,"scores":{"p1":2,"p2":3}}', board(4)],
  ['N = 12', board(12)],
  ['Qa1', board(8, { queens: [0] })],
  ['(0, 1)\n(1, 0)', board(8, { queens: [1, 8] })],
  ['b1 d2 a3 c4\nf5 h6', board(8, { queens: [1, 11, 16, 26, 37, 47] })],
  ['N = 8\n[0, 4, 7]', board(8, { queens: [0, 12, 23] })],
  ['N = 8\n[1, 3, 0, 2]', board(8, { queens: [1, 11, 16, 26] })],
  ['N=4: 0 1 2 3', board(4, { queens: [0, 5, 10, 15] })],
  ['2,4,,', board(4, { queens: [1, 7] })],
  ['https://puzz.link/p?starbattle/4/4/1/94g1s0', regionsBoard(['AABB', 'AABB', 'CCDD', 'CCDD'])],
  ['https://puzz.link/p?type=player&starbattle/4/4/1/94g1s0', regionsBoard(['AABB', 'AABB', 'CCDD', 'CCDD'])],
  ['http://pzv.jp/p.html?starbattle_edit/4/4/1/94g1s0', regionsBoard(['AABB', 'AABB', 'CCDD', 'CCDD'])],
])('reads %j', (text, expected) => {
  expect(boardsIn(text)).toEqual([expected]);
});

test.each([
  '{"size":4}\n{"size":5}',
  '[{"size":4}, {"size":5}]',
  '[1,3,0,2]\n[2,0,3,1]',
  '1 3 0 2\n2 0 3 1',
  '1: 1 3 0 2\n2: 2 0 3 1',
  '[1,3,0,2]\n[2,0,3,1]\n2',
  'b1 d2 a3 c4\nc1 a2 d3 b4',
  '(0,1) (1,3) (2,0) (3,2)\n(0,2) (1,0) (2,3) (3,1)',
  'N = 4\nb1\nN = 9\nb9',
  '.Q..\n...Q\nQ...\n..Q.\n----\n..Q.\nQ...\n...Q\n.Q..',
  '[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]',
  'Solution 1\n.Q..\n...Q\nQ...\n..Q.\nSolution 2\n..Q.\nQ...\n...Q\n.Q..',
  '.Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..',
  'AABB\nAABB\nCCDD\nCCDD\n\nABBB\nAABB\nCCDD\nCCDD',
])('finds two boards in %j', (text) => {
  expect(boardsIn(text)).toEqual([
    expect.objectContaining({ size: 4 }),
    expect.objectContaining({ queens: expect.any(Array) }),
  ]);
});

test.each([
  ['[1, 2, 2, 3]', 'base', { base: 1 }, [0, 5, 9, 14]],
  ['[1, 3, 0, 0]', 'base', { base: 1 }, [0, 6]],
  ['[1, 3, -1, -1]', 'base', { base: 0 }, [1, 7]],
  ['(1, 2), (3, 3)', 'base', { base: 1, size: 4 }, [1, 10]],
  ['X.X.\n....\n....\n....', 'x', { x: 'queen' }, [0, 2]],
])('%j is in doubt until its %s is given', (text, option, options, queens) => {
  expect(boardsIn(text)).toEqual([option]);
  expect(boardsIn(text, options)).toEqual([board(4, { queens })]);
});

test('a stated size widens a list, and is refused for a board of another size', () => {
  expect(boardsIn('[1, 3, 0, 2]', { size: 8 })).toEqual([board(8, { queens: [1, 11, 16, 26] })]);
  expect(boardsIn('[2, 0, 3, 1, 4]', { size: 4 })).toEqual({ kind: 'size-differs', found: 5, stated: 4 });
});

test('a list can go by columns', () => {
  expect(boardsIn('[1, 3, 0, 2]', { axis: 'columns' })).toEqual([board(4, { queens: [2, 4, 11, 13] })]);
});

test.each([
  [' \n\t', { kind: 'empty' }],
  ['.Q...\n...Q.\nQ...\n..Q..\n....Q', { kind: 'uneven-row', row: 3, length: 4, usual: 5 }],
  ['.Q..\n...Q\nQ...', { kind: 'not-square', rows: 3, columns: 4 }],
  ['.Q..\n...Q\nQ...\n..Q.\n....', { kind: 'not-square', rows: 5, columns: 4 }],
  ['.Q..\n...K\nQ...\n..Q.', { kind: 'unknown-symbol', row: 2, column: 4, text: 'K' }],
  ['0 1 0 0\n0 0 2 0\n1 0 0 0\n0 0 0 0', { kind: 'unknown-symbol', row: 2, column: 3, text: '2' }],
  ['AABB\nAABB\nCCCC\nCCCC', { kind: 'region-count', count: 3, size: 4 }],
  ['AABB\nAAB\nCCDD\nCCDD', { kind: 'uneven-row', row: 2, length: 3 }],
  ['[0, 9, 1, 2]', { kind: 'not-a-column', entry: 2, text: '9' }],
  ['[0, 1.5, 3, 2]', { kind: 'not-a-column', text: '1.5', mayBeLarger: false }],
  ['[0, 2, 1', { kind: 'cut-short' }],
  ['[0, 4, 7]', { kind: 'not-a-column', mayBeLarger: true }],
  ['N=8: 92 solutions', { kind: 'no-board' }],
  ['d1 h2 a3\nc4 f5 b6 g7 ee', { kind: 'not-a-square', text: 'ee' }],
  ['1 3 0 2\n2 0 3 1 done', { kind: 'uneven-row', row: 2, length: 5 }],
  ['[1,3,0,2]\n[2,0,3,1]\n[1,3,O,2]', { kind: 'not-a-column', board: 3, entry: 3 }],
  [
    '.Q..\n...Q\nQ...\n..Q.\n\n..Q.\nK...\n...Q\n.Q..',
    { kind: 'unknown-symbol', board: 2, row: 2, column: 1 },
  ],
  ['-Q--\n---Q\n----\nQ---\n--Q-', { kind: 'not-square', rows: 5, columns: 4 }],
  ['AABB\nA👑BB\nCCDD\nCCDD', { kind: 'region-count', lone: { text: '👑', row: 2, column: 2 } }],
  ['{"n":4,"solution":[1,3,0,2]}', { kind: 'no-size' }],
  ['{"status":"impossible","ms":1}', { kind: 'result-without-board' }],
  ['row,col\n#REF!,2\n1,0', { kind: 'not-a-pair', entry: 1, text: '(#REF!, 2)' }],
  ['row,col\n0,\n1,', { kind: 'not-a-pair', entry: 1 }],
  ['#REF!,1,0\n0,0,0\n1,0,0', { kind: 'unknown-symbol', row: 1, column: 1, text: '#REF!' }],
  ['d4 e9 z', { kind: 'not-a-square', text: 'z' }],
  ['4k3/8/8/8/8/8/8/Q3K3', { kind: 'other-piece', text: 'k' }],
  ['Q3/4/5/4', { kind: 'uneven-rank', row: 2, length: 5 }],
  ['{"size":4,"queens":[[1,9]]}', { kind: 'off-board', text: '[1,9]', size: 4 }],
  ['{"size":4}\n{"size":0}', { kind: 'bad-size', board: 2 }],
  ['{"size":4}\nnonsense', { kind: 'not-json', board: 2 }],
  ['{"size":4,"queens":[[1,', { kind: 'not-json' }],
  ['{"size":"8"}', { kind: 'bad-size', text: '"8"' }],
  ['{"format":"queenside","version":9}', { kind: 'damaged-game', damage: { kind: 'newer' } }],
  ['https://puzz.link/p?starbattle/4/4/7/94g1s0', { kind: 'bad-stars', text: '7', limit: 6 }],
  ['https://puzz.link/p?starbattle/4/4/1/94g', { kind: 'bad-walls', length: 6 }],
  ['https://puzz.link/p?sudoku/9/9/abc', { kind: 'other-puzzle', text: 'sudoku' }],
  ['QS1-abcdef', { kind: 'mistyped-code' }],
  ['Dear diary, nothing happened today.', { kind: 'no-board' }],
  [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 1]), { kind: 'not-text' }],
])('refuses %j', (input, cause) => {
  expect(boardsIn(input)).toMatchObject(cause);
});

test.each([
  ['bytes', () => new Uint8Array(LIMITS.fileBytes + 1), { kind: 'too-many-bytes' }],
  ['lines', () => '1\n'.repeat(LIMITS.fileLines + 1), { kind: 'too-many-lines', limit: 1e6 }],
  [
    'lines, the last without an end',
    () => `${'1\n'.repeat(LIMITS.fileLines)}1`,
    { kind: 'too-many-lines', limit: 1e6 },
  ],
  ['entries', () => '1,'.repeat(11e6), { kind: 'too-many-entries', limit: 1e7 }],
  ['cells', () => `${'0 '.repeat(2100)}\n`.repeat(9), { kind: 'grid-too-large', limit: 2000 }],
  ['brackets', () => '['.repeat(2e7), { kind: 'too-deep' }],
  ['nested JSON', () => `{"size":4,"x":${'['.repeat(1e5)}${']'.repeat(1e5)}}`, { kind: 'too-deep' }],
  ['size', () => '{"size":10000001}', { kind: 'bad-size', limit: 1e7 }],
  ['grid', () => `${'.'.repeat(2001)}\n`.repeat(2001), { kind: 'bad-size', limit: 2000 }],
  [
    'regions',
    () => JSON.stringify({ regions: Array(27).fill('A'.repeat(27)) }),
    { kind: 'bad-size', limit: 26 },
  ],
])('names the limit on %s', (_, make, limit) => {
  expect(boardsIn(make())).toMatchObject(limit);
});

test.each([
  ...['\n', '\r\n', '\r'].map((end) => ['lines', () => `2 4 1 3${end.repeat(LIMITS.fileLines)}`, 4]),
  ['bytes', () => Buffer.from('{"size":4}'.padEnd(LIMITS.fileBytes)), 4],
  ['nested JSON', () => `{"size":4,"x":${'['.repeat(15)}${']'.repeat(15)}}`, 4],
  ['size', () => '{"size":10000000}', LIMITS.boardSize],
  ['grid', () => `${'.'.repeat(2000)}\n`.repeat(2000), 2000],
  [
    'regions',
    () => JSON.stringify({ regions: [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((name) => name.repeat(26)) }),
    26,
  ],
])('reads input right at the limit on %s', (_, make, size) => {
  expect(boardsIn(make())).toMatchObject([{ size }]);
});

test('says so when a number of a list is read as no queen', () => {
  const noteFor = (base) => readBoards('2 4 1 3', { base }).value[0].notes;
  expect([noteFor(0), noteFor(1)]).toEqual([[{ kind: 'read-as-no-queen', base: 0, value: 4 }], []]);
});

test.each([
  ['dots', grid('Q', '\xb7', ' ')],
  ['bullets in a run', grid('Q', '\x95', '')],
  ['dashes in a sheet', grid('Q', '\x96', ';')],
  ['crosses for queens', grid('\xd7', '.', ' ')],
  ['no-break spaces', grid(1, 0, '\xa0')],
  ['a list with no-break spaces', '[2,\xa00,\xa03,\xa01,\xa04]'],
  ['titles', `5\xd75\nL\xf6sung f\xfcr \x93Damen\x94\n${grid(1, 0, ';')}`],
])('reads %s saved as Windows-1252', (_, text) => {
  expect(boardsIn(Buffer.from(text, 'latin1'))).toEqual([SOLUTION]);
});

test('a named format is the only one tried', () => {
  const rows = '1 2 3 4\n2 1 4 3\n3 4 1 2\n4 3 2 1';
  expect(boardsIn(rows, { from: 'list' })).toHaveLength(4);
  expect(boardsIn(rows, { from: 'numbers' })).toEqual([regionsBoard(['ABCD', 'BADC', 'CDAB', 'DCBA'])]);
  expect(boardsIn(rows, { from: 'matrix' })).toMatchObject({ kind: 'unknown-symbol', row: 1, column: 2 });
  for (const from of ['fen', 'json', 'code', 'pairs', 'squares', 'grid', 'letters', 'svg'])
    expect(readBoards('[1, 3, 0, 2]', { from }).ok, from).toBe(false);
});

test('a JSON board keeps its id', () => {
  const { value } = readBoards('{"size":4,"id":{"a":[1]}}\n{"size":4,"id":null}\n{"size":4}');
  expect(value.map(({ id }) => id)).toEqual([{ a: [1] }, null, undefined]);
});

test('reading pauses between boards', () => {
  expect([...findBoards('{"size":4}\n'.repeat(100))].length).toBeGreaterThan(100);
});
