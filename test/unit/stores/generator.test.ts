import { beforeEach, expect, test } from 'vitest';
import { puzzleOfCode } from '@shared/formats/share-code';
import { solvedDailies } from '@shared/game/statistics';
import { ask } from '../../../renderer/app/bridge';
import { useNavigation } from '../../../renderer/stores/navigation';
import { useSettings } from '../../../renderer/stores/settings';
import { useSolver } from '../../../renderer/stores/solver';
import { useGenerator } from '../../../renderer/stores/generator';
import { allSolutions, board, squaresIn } from '../../support/oracle';
import { place, startPlay } from '../../support/play';

const MONDAY = '2027-03-29';
const RECIPE = { rule: 'regions', size: 5, level: 'easy', stars: 1, style: 'any' };
let main, kept, game, generator;
beforeEach(() => {
  ({ main, kept, game } = startPlay());
  generator = useGenerator();
  game.begin(board(8));
});

test('the next puzzle of a kind is ready at once', async () => {
  await generator.start(RECIPE);
  await main.settled();
  const first = game.id;
  generator.startAnother();
  expect(game.id).not.toBe(first);
  expect(game.game).toMatchObject({ level: 'easy', puzzle: { size: 5 } });
});

test('another game keeps the number of queens, and is the puzzle that was shown as next', async () => {
  await generator.start({ ...RECIPE, size: 9, stars: 2 });
  await main.settled();
  const next = generator.nextPuzzle;
  generator.startAnother();
  expect(next).toMatchObject({ size: 9, stars: 2 });
  expect(game.game.puzzle).toEqual(next);
});

test('no puzzle has the style of the one before', async () => {
  await generator.start(RECIPE);
  for (let dealt = 1; dealt < 6; dealt++) {
    await main.settled();
    generator.startAnother();
  }
  const styles = useSettings().preferences.seenDesigns.map(({ style }) => style);
  expect(styles).toHaveLength(6);
  expect(styles.filter((style, at) => style === styles[at - 1])).toEqual([]);
});

test('a puzzle that is no longer wanted does not take over', async () => {
  const { id } = game;
  const starting = generator.start(RECIPE);
  useNavigation().go('library');
  await starting;
  expect([game.id, useNavigation().view]).toEqual([id, 'library']);
});

test('a day has one game, however eagerly it is asked for', async () => {
  await Promise.all([generator.startDaily(MONDAY), generator.startDaily(MONDAY)]);
  const { id } = game;
  game.begin(board(4));
  await generator.startDaily(MONDAY);
  expect(game.id).toBe(id);
  expect([...kept.games.values()].filter(({ daily }) => daily === MONDAY)).toHaveLength(1);
});

test('a day begun when its date dealt another puzzle reopens as it was, and can be won', async () => {
  const earlier = puzzleOfCode('QS1-3yxq7ceiialqgub4dgefr6on');
  game.begin(earlier, { level: 'easy', daily: MONDAY });
  const [first, ...rest] = squaresIn(allSolutions(earlier)[0]);
  place([first]);
  game.begin(board(4));
  await generator.startDaily(MONDAY);
  expect(game.board).toMatchObject({ regions: earlier.regions, queens: [first] });
  place(rest);
  await main.settled();
  expect(solvedDailies(await ask('statistics:list', null))).toEqual(new Set([MONDAY]));
});

test('a day that is won opens its solved board, and not the replay', async () => {
  await generator.startDaily(MONDAY);
  place(squaresIn(allSolutions(game.board)[0]));
  game.restart();
  await main.settled();
  await generator.startDaily(MONDAY);
  expect(game.isSolved).toBe(true);
});

test('a day that only the solver finished opens the game that can still win it', async () => {
  await generator.startDaily(MONDAY);
  await useSolver().solveNow();
  game.restart();
  const { id } = game;
  game.begin(board(4));
  await generator.startDaily(MONDAY);
  expect(game.id).toBe(id);
});
