import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { identityOf } from '@shared/board/identity';
import { puzzleOfCode } from '@shared/formats/share-code';
import { newGame, withCursor, withMove } from '@shared/game/game';
import { resultOf } from '@shared/game/result';
import {
  finishesByDate,
  hintsByTechnique,
  standingOf,
  solvedDailies,
  tabulate,
  withFinish,
} from '@shared/game/statistics';
import { en } from '@shared/words/en';
import { statisticsFile } from '@shared/app/statistics-file';
import { wonFinish as finish } from '../../support/finishes';
import { board } from '../../support/oracle';

const PUZZLE = board(5, { givens: [1, 8], blocked: [2, 24] });
const DAY = '2027-01-01';
const counts = (earlier, next) => withFinish(earlier, next).length > earlier.length;

test('statistics keep helped games apart, and take no time from a familiar puzzle', () => {
  const timed = (ms, fields = {}) => ({ ...finish('a', PUZZLE), ms, ...fields });
  const finishes = [
    timed(50),
    timed(1, { help: 'solver', daily: DAY }),
    timed(20),
    timed(2, { help: 'hints', daily: '2027-01-02' }),
    timed(30),
    timed(3, { isFamiliar: true }),
  ];
  expect(tabulate(finishes)).toMatchObject([
    { counts: { none: 4, hints: 1, solver: 1 }, times: { first: 50, best: 20, last: 30 } },
  ]);
  expect([...solvedDailies(finishes)]).toEqual(['2027-01-02']);
});

test('a puzzle counts once, in whatever order its clues come, and an empty board each game', () => {
  const earlier = [finish('a', PUZZLE), finish('b', board(5))];
  expect(counts(earlier, finish('c', board(5, { givens: [8, 1], blocked: [24, 2] })))).toBe(false);
  expect(counts(earlier, finish('c', { ...PUZZLE, blocked: [24] }))).toBe(true);
  expect(counts(earlier, finish('b', board(5)))).toBe(false);
  expect(counts(earlier, finish('c', board(5)))).toBe(true);
});

test('a puzzle in version 1 statistics is known under other names for its regions', () => {
  const text = readFileSync('test/fixtures/statistics-v1.json', 'utf8');
  const { finishes } = statisticsFile.read(text).value;
  const stored = puzzleOfCode(JSON.parse(text).finishes[1].code);
  const renamed = finish('c', { ...stored, regions: stored.regions.map((region) => (region + 1) % 6) });
  expect(counts(finishes, renamed)).toBe(false);
  expect(counts(finishes, finish('c', { ...stored, blocked: [0] }))).toBe(true);
  expect(counts(statisticsFile.read(text.replace('QS1-1', 'QS1-2')).value.finishes, renamed)).toBe(true);
});

test('a puzzle in version 2 statistics is known by the identity that it has today', () => {
  const stored = (name) => JSON.parse(readFileSync(`test/fixtures/${name}`, 'utf8'));
  expect(stored('statistics-v2.json').finishes[0].identity).toBe(
    identityOf({ ...stored('game-v2.queens').puzzle, rule: 'regions' }),
  );
});

test('different puzzles have different identities', () => {
  const variants = [
    {},
    { size: 5 },
    { givens: [1] },
    { blocked: [1] },
    { regions: [0, 0, 1, 1] },
    { regions: [0, 1, 0, 1] },
  ];
  expect(new Set(variants.map((clues) => identityOf(board(2, clues)))).size).toBe(variants.length);
});

test.each([
  ['the solver', finish('a', PUZZLE, { daily: DAY, help: 'solver' })],
  ['a friend’s share code', finish('a', PUZZLE)],
])('after %s, a daily puzzle still wins its day, once, and sets no time', (_, first) => {
  const own = { ...finish('b', PUZZLE, { daily: DAY }), ms: 5 };
  expect(counts([first], { ...own, help: 'solver' })).toBe(false);
  const finishes = withFinish([first], own);
  expect([...solvedDailies(finishes)]).toEqual([DAY]);
  expect(tabulate(finishes)[0].times).toEqual(tabulate([first])[0].times);
  expect(counts(finishes, { ...own, gameId: 'c' })).toBe(false);
});

test('queens that came with the board count as help, even if the player undid them', () => {
  const imported = newGame(board(5, { queens: [1, 8] }), 0);
  expect(resultOf(imported).help).toBe('hints');
  expect(resultOf(withMove(withCursor(imported, 0), { place: [1] })).help).toBe('hints');
});

test('a time stands against the earlier times of its class alone', () => {
  const timed = (id, ms, fields = {}) => ({ ...finish(id, PUZZLE), ms, ...fields });
  const finishes = [
    timed('a', 50),
    timed('b', 1, { level: 'hard' }),
    timed('c', 2, { stars: 2 }),
    timed('d', 3, { help: 'hints' }),
    timed('e', 40),
    timed('f', 4),
  ];
  expect(['a', 'd', 'e'].map((id) => standingOf(finishes, id))).toEqual([
    { ms: 50, bestBefore: null },
    null,
    { ms: 40, bestBefore: 50 },
  ]);
});

test('the charts add up hints and days, and take nothing from finishes that lack them', () => {
  const old = statisticsFile.read(readFileSync('test/fixtures/statistics-v1.json', 'utf8')).value.finishes;
  const on = (fields) => finish('a', PUZZLE, { ...fields, date: DAY });
  const finishes = [
    ...old,
    on({ hintedTechniques: { counting: 1, 'what-if': 1 } }),
    on({ hintedTechniques: { 'what-if': 2 }, help: 'solver' }),
  ];
  expect(hintsByTechnique(finishes)).toEqual([
    ['what-if', 3],
    ['counting', 1],
  ]);
  expect([...finishesByDate(finishes)]).toEqual([[DAY, 1]]);
});

test('a result owns up to a head start and a familiar puzzle, and gives no code for a daily one', () => {
  const game = newGame({ ...PUZZLE, queens: [10, 17] }, 0, { daily: DAY, isFamiliar: true });
  const win = { ...resultOf(game), ms: 61_000, isBest: false, streak: 4 };
  expect(en.play.win.shareText(win, { title: 'Classic 5×5', daily: DAY, code: 'QS1-1' }).split('\n')).toEqual(
    [
      'Queenside daily, 2027-01-01',
      'Classic 5×5',
      '👑 1:01 · with a head start · seen before',
      '🔥 4 days in a row',
    ],
  );
});
