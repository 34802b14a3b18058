import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod';
import {
  applyChange,
  changeBetween,
  currentBoard,
  newGame,
  positionAt,
  withCursor,
  withMove,
} from '@shared/game/game';
import { legalMove } from '@shared/game/move';
import { saveFile } from '@shared/game/save-file';
import { finishOf, isRepeat, solvedDailies, tabulate } from '@shared/game/statistics';
import { statisticsFile } from '@shared/game/statistics-file';
import { LIMITS } from '@shared/limits';
import { settingsFile } from '@shared/settings';
import { storedFormat } from '@shared/stored-format';
import { board } from '../../support/oracle';

const PUZZLE = board(5, { givens: [1], blocked: [2] });
const squares = fc.uniqueArray(fc.nat(24), { maxLength: 3 });
const wishes = fc.record(
  { lift: squares, uncross: squares, place: squares, cross: squares },
  { requiredKeys: [] },
);
const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');

test('whatever is played, undone and redone, the saved game is the played one', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(wishes, fc.constantFrom(-1, 1)), { size: 'medium' }), (actions) => {
      let played = newGame(PUZZLE, 0);
      let saved = played;
      for (const action of actions) {
        const move =
          typeof action === 'object' && legalMove(PUZZLE, positionAt(played, played.cursor), action);
        const cursor = Math.max(
          0,
          Math.min(played.moves.length, played.cursor + (typeof action === 'number' ? action : 0)),
        );
        const next = move ? withMove(played, move) : withCursor(played, cursor);
        const change = changeBetween(played, next);
        expect(change.newMoves.length).toBeLessThanOrEqual(1);
        [played, saved] = [next, applyChange(saved, structuredClone(change), 0)];
      }
      expect(saveFile.read(saveFile.write(saved))).toEqual({ ok: true, value: played });
      const { queens, crosses } = currentBoard(played);
      expect(new Set([...queens, ...crosses, 1, 2]).size).toBe(queens.length + crosses.length + 2);
    }),
  );
});

test('version 1 files open whole', () => {
  for (const [name, format] of [
    ['game-v1.queens', saveFile],
    ['settings-v1.json', settingsFile],
    ['statistics-v1.json', statisticsFile],
  ]) {
    const stored = JSON.parse(fixture(name));
    expect({ ...format.read(fixture(name)).value, format: stored.format, version: 1 }).toEqual(stored);
  }
  expect(currentBoard(saveFile.read(fixture('game-v1.queens')).value)).toMatchInlineSnapshot(`
    {
      "blocked": [
        4,
      ],
      "crosses": [
        2,
        3,
        9,
        8,
      ],
      "givens": [
        19,
      ],
      "queens": [
        6,
        14,
      ],
      "regions": [
        0,
        0,
        0,
        1,
        1,
        2,
        2,
        1,
        1,
        1,
        2,
        1,
        1,
        3,
        3,
        4,
        4,
        4,
        4,
        3,
        4,
        4,
        4,
        4,
        4,
      ],
      "size": 5,
    }
  `);
});

test('older versions pass through each migration, and newer ones are told apart from damage', () => {
  const format = storedFormat('demo', z.object({ c: z.number() }), [
    ({ a }) => ({ b: a + 1 }),
    ({ b }) => ({ c: b * 10 }),
  ]);
  expect(
    [
      { version: 1, a: 1 },
      { version: 2, b: 3 },
      { version: 3, c: 4 },
    ].map((data) => format.load({ format: 'demo', ...data }).value.c),
  ).toEqual([20, 30, 4]);
  expect(format.load({ format: 'demo', version: 4 })).toMatchObject({ ok: false, isNewer: true });
  expect(format.load({ format: 'demo', version: 3 })).not.toHaveProperty('isNewer');
});

test.each([
  [{ cursor: 5 }, 'cursor'],
  [{ moves: [{ place: [25] }] }, 'move 1 is off the board'],
  [{ moves: [{ place: ['a1'] }] }, 'moves.0.place.0'],
  [{ puzzle: { ...PUZZLE, regions: [0] } }, 'needs 5 regions'],
  [{ moves: Array(LIMITS.historyMoves + 1).fill({}) }, '200,000 moves'],
])('a save edited by hand is refused with the cause: %#', (edit, cause) => {
  expect(saveFile.read(saveFile.write({ ...newGame(PUZZLE, 0), ...edit })).message).toContain(cause);
});

test('the save loader survives any damage', () => {
  const text = fixture('game-v1.queens');
  const stored = JSON.parse(text);
  const cut = fc
    .tuple(fc.nat(text.length), fc.nat(5), fc.string({ maxLength: 3 }))
    .map(([at, length, insert]) => text.slice(0, at) + insert + text.slice(at + length));
  const edited = fc
    .tuple(fc.constantFrom(...Object.keys(stored)), fc.jsonValue())
    .map(([key, value]) => JSON.stringify({ ...stored, [key]: value }));
  fc.assert(
    fc.property(fc.oneof(cut, edited, fc.json()), (damaged) => {
      const loaded = saveFile.read(damaged);
      if (loaded.ok)
        expect(
          currentBoard(loaded.value).queens.every((queen) => queen < loaded.value.puzzle.size ** 2),
        ).toBe(true);
      else expect(loaded.message).toMatch(/^(It|The)/);
    }),
    { numRuns: 10 * fc.readConfigureGlobal().numRuns },
  );
});

test('statistics keep helped games apart', () => {
  const finish = (ms, help, daily = null) => ({
    gameId: 'a',
    kind: 'regions',
    size: 7,
    level: 'easy',
    daily,
    ms,
    help,
  });
  const finishes = [
    finish(50, 'none'),
    finish(1, 'solver', '2027-01-01'),
    finish(20, 'none'),
    finish(2, 'hints', '2027-01-02'),
    finish(30, 'none'),
  ];
  expect(tabulate(finishes)).toMatchObject([
    { counts: { none: 3, hints: 1, solver: 1 }, times: { first: 50, best: 20, last: 30 } },
  ]);
  expect([...solvedDailies(finishes)]).toEqual(['2027-01-02']);
});

test('a puzzle counts once, a free board each game, and a daily puzzle for its date', () => {
  const free = { ...PUZZLE, givens: [], blocked: [] };
  const finish = (id, board, origin) => finishOf(id, newGame(board, 0, origin));
  const earlier = [finish('a', PUZZLE), finish('b', free)];
  const daily = (id) => finish(id, PUZZLE, { daily: '2027-01-01' });
  expect(isRepeat(finish('c', PUZZLE), earlier)).toBe(true);
  expect(isRepeat(finish('c', { ...PUZZLE, blocked: [24] }), earlier)).toBe(false);
  expect(isRepeat(finish('b', free), earlier)).toBe(true);
  expect(isRepeat(finish('c', free), earlier)).toBe(false);
  expect(isRepeat(daily('c'), earlier)).toBe(false);
  expect(isRepeat(daily('d'), [daily('c')])).toBe(true);
});

test('queens that came with the board count as help, unless the player began again without them', () => {
  const imported = newGame({ ...PUZZLE, givens: [], blocked: [], queens: [1, 8] }, 0);
  expect(finishOf('a', imported).help).toBe('hints');
  expect(finishOf('a', withMove(withCursor(imported, 0), { place: [1] })).help).toBe('none');
});
