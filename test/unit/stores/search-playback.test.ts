import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { nextTick } from 'vue';
import { useEmptyBoard } from '../../../renderer/stores/empty-board';
import { useSearchPlayback } from '../../../renderer/stores/search-playback';
import { useSolver } from '../../../renderer/stores/solver';
import { board } from '../../support/oracle';
import { EIGHT, place, startPlay } from '../../support/play';

let main, kept, game, solver, search;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  ({ main, kept, game } = startPlay());
  globalThis.matchMedia = () => ({ matches: false });
  [solver, search] = [useSolver(), useSearchPlayback()];
  game.begin(board(8));
});
afterEach(() => vi.useRealTimers());

test.each([4, 8, 18, 25, 64])(
  'left alone on size %i, it plays to one move that solves the board',
  async (size) => {
    game.begin(board(size));
    await solver.solve();
    expect([search.playback.isPlaying, game.position.queens]).toEqual([true, []]);
    await vi.advanceTimersByTimeAsync(3_600);
    expect([game.isSolved, game.game.moves.length, search.isOpen]).toEqual([true, 1, false]);
    expect(game.game.result.help).toBe('solver');
  },
);

test('stepping shows the search’s queens and the squares that failed, forwards and back', async () => {
  game.begin(board(4));
  await solver.solve();
  const positions = [];
  while (search.step?.kind !== 'take-back') {
    positions.push(search.position);
    search.playback.forward();
  }
  const { queens } = positions.at(-1);
  expect(search.position).toEqual({ queens: queens.slice(0, -1), tried: queens.slice(-1) });
  search.playback.back();
  await vi.advanceTimersByTimeAsync(10_000);
  expect([search.position, game.isSolved]).toEqual([positions.at(-1), false]);
});

test('Solve again skips to the end', async () => {
  await solver.solve();
  await solver.solve();
  expect([game.isSolved, search.isOpen]).toEqual([true, false]);
});

test('nothing is shown until the help is saved', async () => {
  const release = main.holdNext('game:change');
  const solving = solver.solve();
  await main.settled();
  expect([search.isOpen, kept.games.get(game.id).usedSolver]).toEqual([false, true]);
  solver.dismiss();
  release();
  await solving;
  expect(search.isOpen).toBe(false);
});

test.each([
  ['Stop', () => solver.dismiss()],
  ['a move', () => place([EIGHT[1]])],
  ['Undo', () => game.undo()],
  ['Restart', () => game.restart()],
  ['another size', () => useEmptyBoard().choose({ size: 9 })],
])('%s ends the search, and a win by hand has then had help', async (_, interrupt) => {
  place([EIGHT[0]]);
  await solver.solve();
  await interrupt();
  await vi.advanceTimersByTimeAsync(10_000);
  await nextTick();
  expect([search.isOpen, game.isSolved]).toEqual([false, false]);
  await useEmptyBoard().choose({ size: 8 });
  place(EIGHT);
  expect(game.game.result.help).toBe('hints');
});

test('a board without a move is kept once its search has been seen', async () => {
  const { id } = game;
  await solver.solve();
  await useEmptyBoard().choose({ size: 9 });
  expect(main.sent('game:discard')).not.toContain(id);
});
