import { expect, test } from 'vitest';
import { imagesOfSolution } from '@shared/board/family';
import { boardOf, emptyBoard } from '@shared/board/puzzle';
import { compactForm, squaresOf } from '@shared/board/square';
import { useHints } from '../../../renderer/stores/hints';
import { useSolver } from '../../../renderer/stores/solver';
import { useWin } from '../../../renderer/views/play/use-win';
import { useReview } from '../../../renderer/views/review/use-review';
import { ONE_STAR } from '../../support/pictures';
import { EIGHT, place, startPlay } from '../../support/play';
import { mounted } from '../../support/stores';

test('a game records where its queens came from, and its finish the techniques of its hints', async () => {
  const { main, kept, game } = startPlay();
  game.begin(boardOf(ONE_STAR));
  const hints = useHints();
  while (game.position.queens.length === 0) {
    hints.advance();
    await main.settled();
  }
  game.toggleTrial();
  place([game.position.queens[0] ^ 1]);
  game.dropTrial();
  await useSolver().solve();
  await main.settled();

  const stored = kept.games.get(game.id);
  expect(stored.moves.flatMap(({ origin }) => origin ?? [])).toEqual(['hint', 'trial', 'solver']);
  expect(Object.values(stored.hintedTechniques).reduce((a, b) => a + b)).toBe(stored.hintsUsed);
  expect(kept.finishes).toMatchObject([{ hintedTechniques: { 'last-square': 1 }, date: expect.any(String) }]);

  const { review } = mounted(useReview);
  await main.settled();
  expect(review.value.judgedMoves.map(({ finding }) => finding)).toEqual(['hinted', 'tried', 'solver']);
});

test('a review ends at the player’s own finish, and can be stopped and begun again', async () => {
  const { main, game } = startPlay();
  game.begin(emptyBoard(8));
  place(EIGHT);
  await useSolver().another();
  const { job, review, moves, start } = mounted(useReview);
  job.cancel();
  await main.settled();
  expect([job.state, review.value, moves.length, game.game.cursor]).toEqual(['stopped', undefined, 8, 9]);
  await start();
  expect(review.value.judgedMoves).toHaveLength(8);
});

test('a win is set against the best before it, and a repeat or one with help against nothing', async () => {
  const { main, game } = startPlay();
  const unseen = imagesOfSolution(compactForm(8, EIGHT)).map((columns) => squaresOf(columns));
  async function win(elapsedMs, hintsUsed = 0, solution = unseen.shift()) {
    game.begin(emptyBoard(8));
    game.update({ elapsedMs, hintsUsed });
    place(solution);
    const shown = mounted(useWin);
    await main.settled();
    return shown.value;
  }
  expect(await win(90_000)).toMatchObject({ bestBefore: null, isBest: false });
  expect(await win(5_000, 2)).toMatchObject({
    bestBefore: undefined,
    shareText: 'Queenside\nEight queens\n👑 0:05 · 2 hints',
  });
  expect(await win(60_000)).toMatchObject({
    bestBefore: 90_000,
    shareText: expect.stringContaining('1:00 · no hints · personal best'),
  });
  expect(await win(70_000)).toMatchObject({ bestBefore: 60_000, isBest: false });
  expect(await win(1_000, 0, EIGHT)).toMatchObject({
    bestBefore: undefined,
    isBest: false,
    isFamiliar: true,
  });
});
