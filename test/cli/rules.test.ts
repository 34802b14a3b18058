import { expect, test } from 'vitest';
import { ask, queenside } from '../support/cli';

test('--rule gives a size its rule, and the answer carries it', () => {
  expect(ask(['count', 7, '--rule', 'torus'])[0].solutions).toBe(28);
  expect(ask(['count', 1002, '--rule', 'torus'])[0].solutions).toBe(0);
  const [solved] = ask(['solve', 20_003, '--rule', 'torus']);
  expect(solved.rule).toBe('torus');
  expect(ask(['check', '-'], solved)[0].solved).toBe(true);
});

test('--rule applies to a board that names none, and must agree with one that does', () => {
  const columns = [1, 3, 0, 2];
  expect(ask(['check', '-', '--rule', 'amazons'], { columns })[0].solved).toBe(false);
  const { status, stderr } = queenside(['check', '-', '--rule', 'amazons'], '{"size":5,"rule":"torus"}');
  expect([status, stderr]).toEqual([2, expect.stringContaining('torus, not amazons')]);
});

test.each([
  ['solve 8 --rule hexagon', 'hexagon'],
  ['solve 7 --rule torus --method min-conflicts', 'torus'],
  ['explore 10 --rule amazons', 'amazons'],
  ['convert 7 --rule torus --format fen', 'torus'],
])('%s is refused by name', (command, name) => {
  expect(queenside(command.split(' '))).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(name),
  });
});
