import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { statisticsFile } from '@shared/app/statistics-file';
import { saveFile } from '@shared/formats/save-file';
import { mergeFinishes } from '@shared/game/merge-finishes';
import { Storage } from '../../../electron/main/storage/storage';
import { savedGame } from '../../support/boards';
import { dataFolder } from '../../support/data-folder';
import { wonFinish } from '../../support/finishes';
import { board } from '../../support/oracle';

/** A solved 4×4 game as the first release saved it. Without a blocked square it is an empty board. */
const solved = (elapsedMs, blocked = []) =>
  savedGame({
    version: 1,
    puzzle: { size: 4, givens: [], blocked, regions: null },
    moves: [1, 7, 8, 14].map((square) => ({ place: [square] })),
    cursor: 4,
    hintsUsed: 0,
    usedSolver: false,
    elapsedMs,
  });
const open = () => Storage.open(data.root, data.notify);
const times = async (storage) => (await storage.finishes()).map(({ ms }) => ms).sort();
let data;
beforeEach(() => void (data = dataFolder()));

test('without statistics, every solved game counts once, and goes on counting when it is deleted', async () => {
  data.write('games/a.queens', solved(1));
  data.write('games/b.queens', solved(2, [0]));
  data.write('games/unsolved.queens', savedGame());
  const storage = await open();
  expect([await storage.storedFinishes(), await times(storage), await times(storage)]).toEqual([
    [],
    [1, 2],
    [1, 2],
  ]);
  await storage.library.delete('a');
  expect([await times(await open()), data.notices]).toEqual([[1, 2], []]);
});

test('games that are copied in or opened count, and copies of a game do not', async () => {
  data.write('games/a.queens', solved(1));
  const storage = await open();
  await storage.finishes();
  await storage.library.duplicate('a');
  data.write('games/A copy by hand.queens', solved(1));
  data.write('games/From a friend.queens', solved(2));
  expect(await times(storage)).toEqual([1, 2]);
  for (const ms of [3, 4]) await storage.library.adopt(saveFile.read(solved(ms)).value);
  expect(await times(storage)).toEqual([1, 2, 3, 4]);
  data.remove('statistics.json');
  data.remove('backups/statistics.json');
  expect(await times(await open())).toEqual([1, 2, 3, 4]);
});

test('a win that could not be written counts after the next launch', async () => {
  data.write('statistics.json/in-the-way', '');
  const storage = await open();
  await storage.library.create('a', saveFile.read(solved(1)).value, true);
  expect(await times(storage)).toEqual([1]);
  data.remove('statistics.json');
  expect(await times(await open())).toEqual([1]);
});

test('a replay of a puzzle that only a saved game remembers is no first win', async () => {
  data.write('games/a.queens', solved(1, [0]));
  const finishes = await (await open()).addFinish(wonFinish('b', board(4, { blocked: [0] })));
  expect(finishes.map(({ gameId }) => gameId)).toEqual(['a']);
});

test('counting leaves a damaged game for the library to report', async () => {
  data.write('games/a.queens', '{');
  expect([await times(await open()), data.text('games/a.queens'), data.notices]).toEqual([[], '{', []]);
});

test('merged finishes are in the order of their dates, and merging again changes nothing', () => {
  const [first, second, third] = [1, 2, 3].map((day) =>
    wonFinish(`g${day}`, board(4), { date: `2027-01-0${day}` }),
  );
  const merged = mergeFinishes([first, third], [second, third]);
  expect(merged).toEqual([first, second, third]);
  expect(mergeFinishes(merged, [third, second])).toBe(merged);
});

test('statistics of version 3 open whole', () => {
  const text = readFileSync('test/fixtures/statistics-v3.json', 'utf8');
  expect(statisticsFile.write(statisticsFile.read(text).value)).toBe(text);
});
