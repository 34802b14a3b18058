import { beforeEach, expect, test } from 'vitest';
import { useEmptyBoard } from '../../../renderer/stores/empty-board';
import { board } from '../../support/oracle';
import { EIGHT, place, startPlay } from '../../support/play';

let main, kept, game, empty;
beforeEach(() => {
  ({ main, kept, game } = startPlay());
  main.answer('game:discard', (id) => void kept.games.delete(id));
  empty = useEmptyBoard();
  game.begin(board(8));
});

test('a size that was begun is resumed, and one that was only passed is not kept', async () => {
  place([27]);
  for (const size of [9, 10, 8]) await empty.choose({ size });
  await main.settled();
  expect([game.title, game.position.queens, kept.games.size]).toEqual(['Eight queens', [27], 1]);
});

test('a solved game, a puzzle and a game of another rule are left in the library', async () => {
  place(EIGHT);
  for (const parts of [{ givens: [0] }, { rule: 'amazons' }, { goal: { kind: 'corner' } }]) {
    game.begin(board(8, parts));
    place([12]);
  }
  game.begin(board(9));
  await empty.choose({ size: 8 });
  expect(game.board).toEqual(board(8));
});

test('a held key goes straight to the last size', async () => {
  for (let presses = 0; presses < 22; presses++) void empty.choose({ size: empty.choice.size + 1 });
  await main.settled();
  expect([game.title, main.sent('game:create').length]).toEqual(['30 queens', 2]);
});

test('a game that is opened meanwhile stays in play', async () => {
  const choosing = empty.choose({ size: 9 });
  game.begin(board(5));
  await choosing;
  expect([game.puzzle.size, empty.choice.size]).toEqual([5, 5]);
});
