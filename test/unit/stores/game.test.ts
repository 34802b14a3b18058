import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { winningMoves } from '@shared/game/result';
import { useNotices } from '../../../renderer/app/notices';
import { wonFinish } from '../../support/finishes';
import { board } from '../../support/oracle';
import { EIGHT, place, startPlay } from '../../support/play';

const PUZZLE = board(8, { givens: EIGHT.slice(0, 2) });
const REST = EIGHT.slice(2);
let main, kept, game;
beforeEach(() => {
  ({ main, kept, game } = startPlay());
  game.begin(board(8));
});

test('what is stored follows every move, undo and redo', async () => {
  place([0, 12]);
  game.undo();
  game.play({ cross: [1] });
  game.undo();
  game.redo();
  await main.settled();
  expect(game.position).toEqual({ queens: [0], crosses: [1] });
  expect(kept.games.get(game.id)).toEqual({ ...game.game, updatedAt: expect.any(Number) });
});

test('a solved board takes no move, and keeps the crosses that it hides', () => {
  game.play({ cross: [2] });
  place(EIGHT);
  const solved = game.game;
  for (const move of [
    { cross: [1] },
    { lift: [0], cross: [0] },
    { uncross: [2] },
    { lift: [0] },
    { place: [1] },
  ])
    game.play(move);
  expect(game.game).toBe(solved);
});

test('redoing the last move ends a trial, as making it does', () => {
  place(EIGHT);
  game.undo();
  game.toggleTrial();
  game.redo();
  expect([game.isSolved, game.beforeTrial, game.game.trialFrom]).toEqual([true, null, null]);
  game.undo();
  expect(game.beforeTrial).toBeNull();
  expect(useNotices().shown).toEqual([]);
});

test('a solved game that was stored in a trial opens outside it', () => {
  place(EIGHT);
  game.show({ id: game.id, game: { ...game.game, trialFrom: 7 } });
  expect(game.beforeTrial).toBeNull();
  game.undo();
  expect(game.beforeTrial).toBeNull();
});

test('a first finish sets a time, also when it is undone and made again', async () => {
  game.begin(PUZZLE);
  place(REST);
  game.undo();
  place(REST.slice(-1));
  await main.settled();
  expect(kept.finishes).toMatchObject([{ help: 'none', isFamiliar: false }]);
  expect(game.game.result.isFamiliar).toBe(false);
});

test('a puzzle finished before the launch is familiar, also with its clues in another order', async () => {
  kept.finishes = [wonFinish('earlier', PUZZLE)];
  game.begin({ ...PUZZLE, givens: PUZZLE.givens.toReversed() });
  await main.settled();
  place(REST);
  await main.settled();
  expect(kept.finishes).toHaveLength(1);
  expect(game.game.result.isFamiliar).toBe(true);
});

test('a puzzle that was studied in another game sets no time', async () => {
  game.begin(PUZZLE);
  game.begin({ ...PUZZLE, givens: PUZZLE.givens.toReversed() });
  await main.settled();
  place(REST);
  await main.settled();
  expect(kept.finishes).toMatchObject([{ isFamiliar: true }]);
});

test('a puzzle that arrived solved is familiar after a restart, and an empty board never is', async () => {
  for (const start of [{ ...PUZZLE, queens: REST }, board(8, { queens: EIGHT })]) {
    game.begin(start);
    game.restart();
    await main.settled();
    place(start.queens);
  }
  await main.settled();
  expect(kept.finishes).toMatchObject([{ isFamiliar: true }, { isFamiliar: false }]);
});

test('a wrong queen that was undone and replaced is still among the moves of the win', () => {
  place([1]);
  game.undo();
  place(EIGHT);
  for (let step = 0; step < 3; step++) game.undo();
  place([2]);
  expect(winningMoves(game.game)).toEqual([
    { place: [1] },
    { lift: [1], origin: 'undo' },
    ...EIGHT.map((queen) => ({ place: [queen] })),
  ]);
});

test.each([
  ['an old cross is erased, however slowly', [{ cross: [1] }, { cross: [2] }], 5_000, 'cycle'],
  ['a new cross is erased at once', [{ cross: [1] }], 100, 'cycle'],
  ['a queen is placed, looked at and taken off', [{ cross: [1] }], 5_000, undefined],
  ['a queen is placed on an empty square', [], 100, undefined],
])('the tap cycle passes through a queen, or not, when %s', (_, crosses, pauseMs, origin) => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  for (const move of [...crosses, { place: [1] }]) game.play(move, 'cycle');
  now.mockReturnValue(pauseMs);
  game.play({ lift: [1] }, 'cycle');
  expect(game.game.moves.at(-1)).toEqual({ lift: [1], origin });
});
