import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { identityOf } from '@shared/board/identity';
import { puzzleOfCode } from '@shared/formats/share-code';
import * as z from 'zod';
import {
  applyChange,
  changeBetween,
  currentBoard,
  labelOf,
  newGame,
  positionAt,
  withCursor,
  withMove,
} from '@shared/game/game';
import { legalMove } from '@shared/game/move';
import { everyNote } from '@shared/game/note';
import { resultOf } from '@shared/game/result';
import { saveFile } from '@shared/formats/save-file';
import { statisticsFile } from '@shared/app/statistics-file';
import { LIMITS } from '@shared/util/limits';
import { en } from '@shared/words/en';
import { settingsFile } from '@shared/app/settings';
import { storedFormat } from '@shared/formats/stored-format';
import { board } from '../../support/oracle';

const PUZZLE = board(5, { givens: [1], blocked: [2] });
const squares = fc.uniqueArray(fc.nat(24), { maxLength: 3 });
const notes = fc.subarray(everyNote(5).slice(0, 4));
const colourMarks = fc.uniqueArray(fc.nat(11), { maxLength: 3 });
const wishes = fc.record(
  {
    lift: squares,
    uncross: squares,
    place: squares,
    cross: squares,
    note: notes,
    unnote: notes,
    colour: colourMarks,
    uncolour: colourMarks,
  },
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

test('files of every version open whole', () => {
  const stored = (name) => ({ ...JSON.parse(fixture(name)), format: undefined, version: undefined });
  const unfamiliar = (fields) => ({ ...fields, isFamiliar: false });
  const game = saveFile.read(fixture('game-v1.queens')).value;
  const first = unfamiliar(stored('game-v1.queens'));
  expect(game).toEqual({
    ...first,
    puzzle: { ...first.puzzle, rule: 'regions' },
    name: null,
    hintedTechniques: {},
    advice: { place: [], solve: [] },
    result: null,
  });
  expect(currentBoard(game)).toEqual({ ...game.puzzle, queens: [6, 14], crosses: [2, 3, 9, 8] });
  expect(statisticsFile.read(fixture('statistics-v1.json')).value).toEqual({
    finishes: stored('statistics-v1.json').finishes.map(({ code, ...finish }) => ({
      ...unfamiliar(finish),
      identity: code && identityOf(puzzleOfCode(code)),
    })),
  });
  for (const [name, format] of [
    ['statistics-v2.json', statisticsFile],
    ['statistics-v2-upgraded.json', statisticsFile],
  ]) {
    expect(JSON.parse(fixture(name)).version).toBe(2);
    expect(format.read(fixture(name)).value).toEqual(stored(name));
  }
  for (const [name, result] of [
    ['game-v2.queens', { help: 'none', ms: 1505, isFamiliar: true, moveCount: 9 }],
    ['game-v2-two-queens.queens', null],
    [
      'game-v2-hinted.queens',
      { help: 'hints', hintsUsed: 4, isFamiliar: false, hintedTechniques: { 'last-square': 4 } },
    ],
  ]) {
    const { format, version, isFamiliar, isNamed, ...kept } = JSON.parse(fixture(name));
    expect([format, version, typeof isNamed]).toEqual(['queenside', 2, 'boolean']);
    expect(en.titles.game(labelOf(saveFile.read(fixture(name)).value))).toBe(kept.name);
    expect(saveFile.read(fixture(name)).value).toMatchObject({
      ...kept,
      name: null,
      isFamiliar: isFamiliar || !!result,
      result,
    });
  }
  expect(saveFile.read(fixture('game-v3.queens')).value).toEqual(stored('game-v3.queens'));
  const drawn = stored('settings-v1.json');
  drawn.preferences.draft.rule = 'classic';
  expect(settingsFile.read(fixture('settings-v1.json')).value).toEqual(drawn);
  expect(settingsFile.read(fixture('settings-v1-journey.json')).value).toEqual(
    stored('settings-v1-journey.json'),
  );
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
  expect(format.load({ format: 'demo', version: 4 })).toMatchObject({ problem: { kind: 'newer' } });
  expect(format.load({ format: 'demo', version: 3 })).toMatchObject({ problem: { kind: 'bad-value' } });
});

test.each([
  [{ cursor: 5 }, 'cursor'],
  [{ moves: [{ undone: [{ place: [25] }] }] }, 'move 1 is off the board'],
  [{ result: resultOf(newGame(PUZZLE, 0)) }, 'not borne out'],
  [{ moves: [{ place: [25] }] }, 'move 1 is off the board'],
  [{ moves: [{ colour: [75] }] }, 'move 1'],
  [{ moves: [{ note: [12] }] }, 'move 1 has a note off the board'],
  [{ moves: [{ place: ['a1'] }] }, 'Its move no. 1 is not valid.'],
  [{ puzzle: { ...PUZZLE, rule: 'regions', regions: [0] } }, 'needs 5 regions'],
  [{ moves: Array(LIMITS.historyMoves + 1).fill({}) }, '200,000 moves'],
])('a save edited by hand is refused with the cause: %#', (edit, cause) => {
  const { problem } = saveFile.read(saveFile.write({ ...newGame(PUZZLE, 0), ...edit }));
  expect(en.storage.damage(problem)).toContain(cause);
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
      else expect(en.storage.damage(loaded.problem)).toMatch(/^Its? (?!.*(undefined|expected|JSON))/);
    }),
    { numRuns: 10 * fc.readConfigureGlobal().numRuns },
  );
});
