import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { isSolution } from '@shared/board/conflicts';
import { sum } from '@shared/util/lists';
import { METHODS } from '@shared/solvers/methods';
import { ask, CLI, queenside } from '../support/cli';
import { board, firstFit } from '../support/oracle';

// Programs rely on these names, fields and exit codes. Add to them; change none.

const ms = expect.any(Number);
const REGIONS = { size: 5, regions: ['AAABB', 'CCBBB', 'CBBDD', 'EEEED', 'EEEEE'] };

test('solve answers each board in order, keeping queens and ignoring crosses', () => {
  expect(ask(['solve', '-'], { size: 4, queens: [[0, 1]], crosses: [[1, 3]] }, { size: 3 })).toMatchObject([
    { status: 'solved', columns: [1, 3, 0, 2], ms },
    { status: 'impossible', ms },
  ]);
  expect(queenside(['solve', '-', '--format', 'fen'], '.Q..\n....\n....\n....').stdout).toBe(
    '2Q1/Q3/3Q/1Q2\n',
  );
});

test.each(METHODS)('solve --method %s is repeatable', (method) => {
  const [[first], [again]] = [0, 1].map(() => ask(['solve', 9, '--method', method, '--seed', 4]));
  expect(isSolution(board(9), first.columns)).toBe(true);
  expect(again.columns).toEqual(first.columns);
});

test('a large solution arrives whole, and check reads it back', () => {
  const { stdout } = queenside(['solve', 300_000, '--json']);
  expect(isSolution(board(300_000), JSON.parse(stdout).columns)).toBe(true);
  expect(queenside(['check', '-'], stdout).stdout).toBe('Solved.\n');
});

test('a hint at a dead end gives its proof, or says that none is short enough', () => {
  const opening = firstFit(16, 5).queens.map((queen) => [Math.floor(queen / 16), queen % 16]);
  const [short, long] = ask(['hint', '-', '--timeout', 30], { size: 2 }, { size: 16, queens: opening });
  expect(short.proof).toEqual({
    unit: ['row', 0],
    cases: [0, 1].map((column) => ({ square: [0, column], unit: ['row', 1], cases: [] })),
  });
  expect(short.why).toHaveLength(4);
  expect(long).toMatchObject({ proved: true, reason: expect.stringContaining('short enough to show') });
  expect(long).not.toHaveProperty('proof');
});

test('hint', () => {
  expect(
    ask(
      ['hint', '-'],
      { size: 8 },
      {
        size: 8,
        queens: [
          [3, 3],
          [2, 5],
        ],
      },
      REGIONS,
      { size: 2 },
    ),
  ).toMatchObject([
    { kind: 'place', squares: [[3, 3]], reason: expect.any(String), witness: expect.any(Array), ms },
    { kind: 'remove', squares: [[2, 5]], proved: true, witness: expect.any(Array) },
    {
      kind: 'cross',
      squares: [
        [0, 3],
        [0, 4],
        [1, 1],
      ],
      technique: 'confinement',
    },
    { kind: 'impossible', squares: [] },
  ]);
});

test('check', () => {
  expect(ask(['check', '-'], { size: 4, givens: [[0, 0]], queens: [[2, 2]] })).toEqual([
    {
      solved: false,
      conflicts: [
        [
          [0, 0],
          [2, 2],
        ],
      ],
    },
  ]);
});

test('check gives the family of a solved board without clues', () => {
  const queens = [2, 0, 3, 1].map((column, row) => [row, column]);
  expect(ask(['check', '-'], { size: 4, queens })).toEqual([
    { solved: true, conflicts: [], family: [1, 3, 0, 2] },
  ]);
  expect(ask(['check', '-'], { size: 4, queens, blocked: [[0, 0]] })).toEqual([
    { solved: true, conflicts: [] },
  ]);
});

test('count, on several threads and in shards', () => {
  expect(ask(['count', 14, '--distinct', '--jobs', 2])).toEqual([{ solutions: 365596, distinct: 45752, ms }]);
  expect(ask(['count', 8, '--limit', 5])).toEqual([{ solutions: 5, ms }]);
  expect(
    sum(
      [1, 2, 3].map((shard) =>
        Number(queenside(['count', 13, '--shard', `${shard}/3`, '--jobs', shard]).stdout),
      ),
    ),
  ).toBe(73712);
});

test('list, explore and trace', () => {
  expect(ask(['list', 4])).toEqual([
    [1, 3, 0, 2],
    [2, 0, 3, 1],
  ]);
  expect(queenside(['list', 4, '--limit', 1, '--trace']).stdout).toContain(
    '3:[q:[1,3,0,4],n:3]->place(2)->\n4:[q:[1,3,0,2],n:4]\n',
  );
  expect(ask(['explore', 4])).toMatchObject([
    { states: 17, depth: 5, solutions: 2, levels: [1, 4, 6, 4, 2] },
  ]);
  expect(ask(['explore', 4, '--invariant', 'n < 1'])).toMatchObject([
    {
      violated: true,
      trace: [
        { q: [4, 4, 4, 4], n: 0 },
        { q: [0, 4, 4, 4], n: 1 },
      ],
    },
  ]);
  expect(queenside(['explore', 3, '--invariant', 'n < N']).stdout).toContain('holds in all 6 states');
  expect(ask(['trace', 8, '--method', 'most-neighbours', '--limit', 1])).toMatchObject([
    { step: 'place', square: [3, 3], candidates: expect.arrayContaining([27, 28]) },
  ]);
  expect(ask(['trace', 4, '--method', 'sweep', '--limit', 1])).toMatchObject([
    { step: 'move', row: 0, scores: [0, 0, 0, 0], column: expect.any(Number) },
  ]);
});

test('generate, grade and convert', () => {
  const made = ask([
    'generate',
    '--rule',
    'regions',
    '--size',
    6,
    '--level',
    'hard',
    '--count',
    2,
    '--seed',
    1,
  ]);
  expect(made).toMatchObject(Array(2).fill({ size: 6, level: 'hard' }));
  expect(ask(['grade', '-'], made[0], { size: 8 })).toEqual([
    {
      solutions: 1,
      level: 'hard',
      rating: expect.any(Number),
      techniques: expect.arrayContaining(['counting']),
      steps: expect.any(Object),
    },
    { solutions: 2, level: null, rating: null, techniques: [], steps: {} },
  ]);
  expect(ask(['convert', '-'], REGIONS)).toEqual([REGIONS]);
  expect(queenside(['convert', '-', '--base', 1, '--format', 'squares'], '[1, 2, 2, 3]').stdout).toBe(
    'a1 b2 b3 c4\n',
  );
  expect(queenside(['convert', '-', '--base', 1, '--format', 'list'], '[1, 3, 0, 2]').stdout).toBe(
    '[2, 4, 1, 3]\n',
  );
  expect(ask(['convert', 'test/fixtures/game-v1.queens'])).toMatchObject([REGIONS]);
});

test.each([
  [['solve', 3, '--method', 'sweep'], 'Undecided'],
  [['solve', 60, '--method', 'rows', '--timeout', 0.05], 'Undecided'],
  [['count', 22, '--timeout', 0.05], 'Undecided'],
  [['explore', 20, '--timeout', 0.05], 'Undecided'],
])('%j exits with 1', (args, word) => {
  expect(queenside(args)).toMatchObject({ status: 1, stdout: expect.stringContaining(word) });
});

test.each([
  [['solve', 0], '', 'size must be'],
  [['solve', 'no-such-file'], '', 'no such file'],
  [['solve', 'test'], '', 'it is a folder'],
  [['solve', 8, '--method', 'magic'], '', 'most-constrained'],
  [['solve', 8, '--timeout', 'soon'], '', 'number of seconds'],
  [['solve', 20_000, '--method', 'sweep'], '', 'use auto or min-conflicts'],
  [['solve', '-', '--method', 'sweep'], JSON.stringify(REGIONS), 'does not take regions. Use auto'],
  [['solve', '-'], '{"size":4}\n{"size":-1}', 'Board 2'],
  [['count', 40], '', 'up to size 25'],
  [['count', 8, '--shard', '4/3'], '', 'I/K'],
  [['explore', 8, '--invariant', 'x'], '', 'not an invariant'],
  [['convert', '-'], '[1, 2, 2, 3]', '--base 0 or --base 1'],
  [['convert', '-', '--format', 'fen'], JSON.stringify(REGIONS), 'cannot hold'],
  [['generate', '--rule', 'classic', '--size', 4, '--level', 'easy'], '', '6 to 16'],
  [['slove', 8], '', 'solve'],
])('%j exits with 2 and one message', (args, input, cause) => {
  const { status, stdout, stderr } = queenside(args, input);
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([2, '', [expect.stringContaining(cause)]]);
});

test('a closed pipe ends it quietly', async () => {
  const child = spawn(process.execPath, [CLI, 'list', '18']);
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect([(await once(child, 'close'))[0], errors]).toEqual([0, '']);
});

test('help has examples', () => {
  expect(queenside(['count', '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('queenside count 16 --distinct'),
  });
});

test.runIf(process.platform === 'linux')('with no display, the window points to the command line', () => {
  expect(queenside([], '', { PATH: process.env.PATH })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('queenside solve 8'),
  });
});
