import { beforeEach, expect, test, vi } from 'vitest';
import { en } from '@shared/words/en';
import { useHints } from '../../../renderer/stores/hints';
import { useSettings } from '../../../renderer/stores/settings';
import { board, regionsBoard } from '../../support/oracle';
import { place, startPlay } from '../../support/play';

let main, kept, game, hints;
beforeEach(() => {
  ({ main, kept, game } = startPlay());
  hints = useHints();
  game.begin(board(8));
});

async function press(action = hints.advance) {
  action();
  await main.settled();
}

test('a hint says where, then why, and then moves', async () => {
  for (const stage of ['look', 'why']) {
    await press();
    expect([hints.stage, game.position.queens]).toEqual([stage, []]);
  }
  await press();
  expect([hints.hint, game.position.queens, game.game.hintsUsed]).toEqual([null, [27], 1]);
});

test('each hint is told the solution of the last', async () => {
  await press();
  const { solution } = hints.hint;
  place([27]);
  await press();
  expect(main.sent('job:run').map(({ request }) => request.earlier)).toContainEqual(solution);
});

test('a mistake is named at once, and counts once however often it is asked about', async () => {
  place([27, 21]);
  await press();
  hints.dismiss();
  await press();
  expect([hints.stage, hints.move, game.game.hintsUsed]).toEqual(['why', { lift: [21] }, 1]);
});

test('a hint for a board that has changed is neither shown nor counted', async () => {
  hints.advance();
  await press(() => place([0]));
  expect([hints.hint, game.game.hintsUsed]).toEqual([null, 0]);
});

test('a hint that was worked out ahead shows at once, and is no help until then', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  place([27, 21]);
  await vi.advanceTimersByTimeAsync(100);
  vi.useRealTimers();
  await main.settled();
  expect([hints.hint, hints.job.isRunning, game.game.hintsUsed]).toEqual([null, false, 0]);
  hints.advance();
  expect([hints.move, game.game.hintsUsed]).toEqual([{ lift: [21] }, 1]);
});

test('to be told that there is no solution costs no hint', async () => {
  game.begin(board(3));
  await press();
  expect([hints.hint.kind, game.game.hintsUsed]).toEqual(['impossible', 0]);
});

test('a hint names and labels a region by the colour on the screen, and by its letter when letters are', async () => {
  const colours = ['#f08f87', '#bba3e2', '#b3dfa0', '#96beff', '#fbe991', '#dfdfdf'];
  game.begin(regionsBoard('AABBBB ACCDDD CCCDDD CCEEDD CCEFDD CCEFFD'.split(' ')), { colours });
  await press();
  await press();
  expect(en.hints.reason(hints.hint.reason, hints.naming)).toContain('of the purple region lies');
  expect(hints.labels).toEqual([{ region: 1, text: 'purple' }]);
  await press(() => useSettings().change({ regionLetters: true }));
  expect(en.hints.reason(hints.hint.reason, hints.naming)).toContain('of region B lies');
  expect([hints.labels, hints.stage, game.game.hintsUsed]).toEqual([[], 'why', 1]);
});

test('a walk goes on to the end', async () => {
  for (let step = 0; step <= 8; step++) await press(hints.walk);
  expect([game.isSolved, hints.isWalking]).toEqual([true, false]);
  expect(kept.finishes).toMatchObject([{ help: 'hints' }]);
});

test('a hint of several squares stays while it is followed by hand, and is one hint however often it is asked for', async () => {
  game.begin(regionsBoard('AABBBB ACCDDD CCCDDD CCEEDD CCEFDD CCEFFD'.split(' ')));
  await press();
  const { hint } = hints;
  const [first, ...rest] = hint.squares;
  game.play({ cross: [first] });
  expect([hints.hint, hints.move]).toEqual([hint, { cross: rest }]);
  hints.dismiss();
  await press();
  expect([hints.move, game.game.hintsUsed]).toEqual([{ cross: rest }, 1]);
  game.play({ cross: rest });
  expect(hints.hint).toBeNull();
});
