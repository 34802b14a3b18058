import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '@shared/util/limits';
import { isSolution } from '@shared/board/conflicts';
import { ask, CLI, queenside } from '../support/cli';
import { board } from '../support/oracle';

const REGIONS = { size: 5, regions: ['AAABB', 'CCBBB', 'CBBDD', 'EEEED', 'EEEEE'] };

test('--stream answers each line while its input is open, and goes on after a bad one', async () => {
  const child = spawn(process.execPath, [CLI, 'count', '-', '--json', '--stream']);
  onTestFinished(() => void child.kill());
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const failed = (cause) => ({ status: 'failed', message: expect.stringContaining(cause) });
  for (const [line, answer] of [
    ['\ufeff{"id":"a","size":6}\r\n', { id: 'a', solutions: 4 }],
    ['\n{"id":"b","size":-1}\n', { id: 'b', ...failed('size must be') }],
    ['{"id":null,"size":40}\n', { id: null, ...failed('up to size 25') }],
    ['{"size":\n', failed('JSON')],
    [`${'1 '.repeat(LIMITS.fileBytes / 2 + 1)}\n`, failed('MiB')],
    ['[1, 3, 0, 2]\n', { solutions: 1 }],
  ]) {
    child.stdin.write(line);
    expect(JSON.parse((await answers.next()).value)).toMatchObject(answer);
  }
  const closed = once(child, 'close');
  child.stdin.end('{"size":8}');
  expect(JSON.parse((await answers.next()).value).solutions).toBe(92);
  expect((await closed)[0]).toBe(2);
});

test('--stream takes only standard input', () => {
  expect(queenside(['count', 8, '--stream'])).toMatchObject({ status: 2, stdout: '' });
});

test.each([['convert'], ['explore'], ['trace', '--method', 'rows']])('%s repeats an id', (name, ...flags) => {
  const ids = ask([name, '-', ...flags], { id: 0, size: 4 }).map(({ id }) => id);
  expect(new Set(ids)).toEqual(new Set([0]));
});

test('a command that does not search still takes the flags that all share', () => {
  expect(ask(['convert', 4, '--seed', 1, '--timeout', 1, '--jobs', 1])).toEqual([{ size: 4 }]);
});

test('--from reads that format and no other', () => {
  const regions = '1 1 2 2\n1 1 2 2\n3 3 4 4\n3 3 4 4\n';
  expect(queenside(['convert', '-', '--from', 'numbers'], regions).stdout).toMatch(/C ?C ?D ?D/);
  expect(queenside(['convert', '-', '--from', 'fen'], '[1, 3, 0, 2]')).toMatchObject({
    status: 2,
    stdout: '',
  });
});

test('walk solves the board, in the steps that grade counts', () => {
  const hints = ask(['walk', '-'], REGIONS);
  expect(hints.at(-1).kind).toBe('solved');
  const queens = hints.flatMap(({ kind, squares }) => (kind === 'place' ? squares : []));
  expect(ask(['check', '-'], { ...REGIONS, queens })).toMatchObject([{ solved: true }]);
  const steps = {};
  for (const { technique } of hints.slice(0, -1)) steps[technique] = (steps[technique] ?? 0) + 1;
  expect(ask(['grade', '-'], REGIONS)[0].steps).toEqual(steps);
});

test('a solution too long to hold as text is printed like any other', () => {
  const size = 140_000;
  const [long, short] = ask(['solve', '-', '--seed', 1], { size, id: [] }, { size: 200, id: [] });
  expect(Object.keys(long)).toEqual(Object.keys(short));
  expect(isSolution(board(size), long.columns)).toBe(true);
  expect(queenside(['solve', size, '--seed', 1, '--base', 1]).stdout).toBe(
    `[${long.columns.map((column) => column + 1).join(', ')}]\n`,
  );
  expect(
    ask(['solve', '-'], {
      size,
      givens: [
        [0, 0],
        [1, 1],
      ],
    })[0].status,
  ).toBe('impossible');
});
