import { beforeEach, expect, test } from 'vitest';
import { solvedDailies, tabulate } from '@shared/game/statistics';
import { useSolver } from '../../../renderer/stores/solver';
import { board } from '../../support/oracle';
import { EIGHT, place, startPlay } from '../../support/play';

const DAY = '2027-01-01';
let main, kept, game, solver;
beforeEach(() => {
  ({ main, kept, game } = startPlay());
  solver = useSolver();
  game.begin(board(8));
});

async function solvedDaily() {
  game.begin(board(8, { givens: [0, 12] }), { daily: DAY });
  await solver.solve();
  await solver.solveNow();
  return game.position.queens;
}

test('another solution takes nothing from the player’s own win', async () => {
  place(EIGHT);
  await solver.another();
  expect(game.position.queens.toSorted()).not.toEqual(EIGHT.toSorted());
  expect([game.isSolved, solver.showsAnother]).toEqual([true, true]);
  game.undo();
  expect([solver.showsAnother, game.game.result.help]).toEqual([false, 'none']);
  expect(main.sent('statistics:add')).toMatchObject([{ help: 'none' }]);
});

test('every other solution keeps the player’s queens, through undo, redo and reopening', async () => {
  place([27]);
  await solver.solve();
  const reopen = () => game.show({ id: game.id, game: structuredClone(game.game) });
  for (const step of [game.undo, game.redo, solver.another, game.undo, game.redo, reopen, solver.another]) {
    await step();
    expect(game.position.queens).toContain(27);
    expect(solver.kept).toEqual(game.isSolved ? [27] : []);
  }
});

test('being told which queens must go is one hint, even if the proposal is turned down', async () => {
  place([27, 21]);
  await solver.solve();
  await solver.solve();
  expect(solver.proposal.dropped).toEqual([21]);
  solver.dismiss();
  expect(game.game).toMatchObject({ hintsUsed: 1, usedSolver: false });
});

test('a move calls off a search', async () => {
  const solving = solver.solve();
  place([0]);
  await solving;
  expect([game.position.queens, game.game.usedSolver]).toEqual([[0], false]);
});

test('Solve asks before it finishes a daily puzzle, however often it is pressed', async () => {
  game.begin(board(8, { givens: [0] }), { daily: DAY });
  await solver.solve();
  await solver.solve();
  expect([solver.isAsking, game.isSolved, game.game.usedSolver]).toEqual([true, false, false]);
  place([12]);
  expect(solver.isAsking).toBe(false);
});

test.each(['undo', 'restart'])(
  'after Solve and %s, solving by hand wins the day without a time',
  async (way) => {
    const solution = await solvedDaily();
    game[way]();
    place(solution);
    await main.settled();
    expect([...solvedDailies(kept.finishes)]).toEqual([DAY]);
    expect(tabulate(kept.finishes)).toMatchObject([{ times: null }]);
    expect(game.game.result).toMatchObject({ isFamiliar: true });
  },
);

test('redoing the solver’s move, or solving again, wins no day', async () => {
  await solvedDaily();
  game.undo();
  game.redo();
  game.undo();
  await solver.solve();
  await main.settled();
  expect([game.isSolved, game.game.usedSolver]).toEqual([true, true]);
  expect(kept.finishes).toMatchObject([{ help: 'solver' }]);
});
