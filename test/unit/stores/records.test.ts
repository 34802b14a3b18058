import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { effectScope } from 'vue';
import { boardOf } from '@shared/board/puzzle';
import { headlineOf, verdictOf } from '@shared/hints/review/summary';
import { without } from '@shared/util/lists';
import { Storage } from '../../../electron/main/storage/storage';
import { today } from '../../../renderer/app/dates';
import { useGame } from '../../../renderer/stores/game';
import { useHints } from '../../../renderer/stores/hints';
import { useLibrary } from '../../../renderer/stores/library';
import { useSolver } from '../../../renderer/stores/solver';
import { useWin } from '../../../renderer/views/play/use-win';
import { useReview } from '../../../renderer/views/review/use-review';
import { dataFolder } from '../../support/data-folder';
import { allSolutions, board, regionsBoard, squaresIn } from '../../support/oracle';
import { startStores } from '../../support/stores';

const PUZZLE = regionsBoard('AABB AABC BBBD DDDD'.split(' '));
const FREE = board(4);
const ascending = (squares) => squares.toSorted((a, b) => a - b);

/** The real stores before the real storage, and a diary of what the player did that shares no code with either. */
class Player {
  data = dataFolder();
  /** By game id: the queens put down, the time on its clock, its first win, and the puzzle's entry. */
  games = new Map();
  /** What a puzzle's games have in common. An empty board has an entry for each game and its copies. */
  puzzles = [];

  get diary() {
    return this.games.get(this.game.id);
  }

  async launch() {
    const id = this.game?.id;
    await this.quit();
    const storage = (this.storage = await Storage.open(this.data.root, this.data.notify));
    const { library } = storage;
    const main = (this.main = startStores());
    for (const verb of ['list', 'open', 'delete', 'discard'])
      main.answer(`game:${verb}`, (id) => library[verb](id));
    main.answer('game:create', ({ id, game, isCurrent }) => library.create(id, game, isCurrent));
    main.answer('game:change', ({ id, change }) => library.change(id, change));
    main.answer('help:pool', (record) => storage.poolHelp(record));
    main.answer('statistics:list', () => storage.finishes());
    main.answer('statistics:stored', () => storage.storedFinishes());
    main.answer('statistics:add', (finish) => storage.addFinish(finish));
    this.game = useGame();
    if (id) this.game.show(await library.open(id));
  }

  async quit() {
    await this.main?.settled();
    await this.storage?.flush();
  }

  begin(start) {
    let puzzle = start === PUZZLE && this.puzzles.find((each) => each.start === PUZZLE);
    if (!puzzle) {
      puzzle = { start, told: new Set(), hints: 0, sawSolver: false, ms: 0, games: 0, wins: [], finds: [] };
      this.puzzles.push(puzzle);
    }
    puzzle.games++;
    // It has a name so that it is kept even while it is empty.
    this.game.begin(start, { name: 'Mine' });
    this.games.set(this.game.id, { puzzle, placed: [], ms: 0, bySolver: new Set() });
  }

  async duplicate() {
    const { id } = await this.storage.library.duplicate(this.game.id);
    const { puzzle, ...own } = this.diary;
    puzzle.games++;
    this.games.set(id, { ...structuredClone(own), puzzle });
  }

  open(pick) {
    const ids = [...this.games.keys()];
    return useLibrary().open(ids[pick % ids.length]);
  }

  think(ms) {
    if (this.game.isSolved) return;
    this.game.update({ elapsedMs: this.game.game.elapsedMs + ms });
    this.diary.ms += ms;
    this.diary.puzzle.ms += ms;
  }

  click(square) {
    const { game, diary } = this;
    const isLift = game.position.queens.includes(square);
    if (!game.isSolved && !isLift) {
      const wasTold = [`place ${square}`, `solve ${square}`].some((each) => diary.puzzle.told.has(each));
      diary.placed.push({ square, wasTold });
    }
    game.play(isLift ? { lift: [square] } : { place: [square] });
  }

  /** Two taps of the cycle erase an old cross. */
  eraseCross(square) {
    if (this.game.position.queens.length > 2 || this.game.position.queens.includes(square)) return;
    for (const move of [{ cross: [square, 15 - square] }, { note: [square % 3] }, { unnote: [square % 3] }])
      this.game.play(move);
    for (const move of [{ place: [square] }, { lift: [square] }]) this.game.play(move, 'cycle');
  }

  tell(kind, squares) {
    const { puzzle } = this.diary;
    const { size } = puzzle.told;
    for (const square of squares) puzzle.told.add(`${kind} ${square}`);
    if (puzzle.told.size > size && kind !== 'solve') puzzle.hints++;
  }

  async hint() {
    const hints = useHints();
    hints.dismiss();
    hints.advance();
    await this.main.settled();
    if (hints.hint) this.tell(hints.hint.kind, hints.hint.squares);
  }

  async solve() {
    const solver = useSolver();
    const before = this.game.position.queens;
    await solver.solve();
    if (solver.proposal) this.tell('remove', solver.proposal.dropped);
    solver.accept();
    const added = without(this.game.position.queens, before);
    if (added.length === 0) return;
    this.tell('solve', added);
    this.diary.puzzle.sawSolver = true;
    this.noteWin('solver');
  }

  /** Wins by hand from the start of the history, so that no queen of the solver's is left. */
  finish(pick) {
    const { game, diary } = this;
    if (game.isSolved) return;
    const solutions = allSolutions(boardOf(game.puzzle)).map(squaresIn);
    const solution = solutions[pick % solutions.length];
    for (const square of game.position.queens) this.click(square);
    for (const square of solution) this.click(square);
    this.noteWin(diary.puzzle.hints > 0 || diary.puzzle.sawSolver ? 'hints' : 'none');
  }

  noteWin(help) {
    const { diary } = this;
    const { puzzle, win, ms, placed } = diary;
    const queens = ascending(this.game.position.queens);
    const isSame = (other) => String(other.queens) === String(queens);
    const isSeen = this.puzzles.some(
      ({ start, wins, finds }) => start === puzzle.start && [...wins, ...finds].some(isSame),
    );
    if (help !== 'solver' && !puzzle.finds.some(isSame)) puzzle.finds.push({ help, ms, queens });
    if (win && (win.help !== 'solver' || help === 'solver')) return;
    const isAlone = puzzle.games === 1 && !win && !isSeen;
    const isWholeTime = ms === puzzle.ms && puzzle.wins.length === 0;
    diary.win = { help, ms, hintsUsed: puzzle.hints, placed: [...placed], queens, isAlone, isWholeTime };
    puzzle.wins.push(diary.win);
  }

  /** What the win card and the review show of the game in play. */
  async look() {
    const scope = effectScope();
    const [card, { review }] = scope.run(() => [useWin(), useReview()]);
    await this.main.settled();
    const seen = { card: card.value, review: review.value };
    scope.stop();
    return seen;
  }
}

const pick = fc.nat(15);
const ACTIONS = {
  think: [fc.integer({ min: 1, max: 99_999 }), (player, ms) => player.think(ms)],
  // A click that would win is left to `finish`, which keeps the diary.
  click: [
    pick,
    (player, square) =>
      player.game.position.queens.length !== 3 &&
      player.game.position.queens.length < 5 &&
      player.click(square),
  ],
  eraseCross: [pick, (player, square) => player.eraseCross(square)],
  undo: [pick, (player) => player.game.undo()],
  redo: [pick, (player) => player.game.redo()],
  hint: [pick, (player) => player.hint()],
  solve: [pick, (player, chance) => chance % 2 && player.solve()],
  finish: [pick, (player, which) => player.finish(which)],
  duplicate: [pick, (player) => player.duplicate()],
  open: [pick, (player, which) => player.open(which)],
  begin: [pick, (player, which) => player.begin(which % 2 ? FREE : PUZZLE)],
  relaunch: [pick, (player) => player.launch()],
};
const actions = fc.array(
  fc.oneof(...Object.entries(ACTIONS).map(([name, [value]]) => fc.tuple(fc.constant(name), value))),
  { maxLength: 24, size: 'max' },
);

async function playing(start) {
  const player = new Player();
  onTestFinished(() => player.quit());
  await player.launch();
  player.begin(start);
  return player;
}

async function perform(player, steps) {
  for (const [name, value] of steps) {
    await player.main.settled();
    await ACTIONS[name][1](player, value);
  }
  await player.main.settled();
}

async function expectTruth(player, id, { win, puzzle }, finishes) {
  await useLibrary().open(id);
  const { card, review } = await player.look();
  const { help, ms, hintsUsed } = win;
  expect(card).toMatchObject({ help, ms, hintsUsed, date: today() });

  const setsTime = card.bestBefore !== undefined;
  expect(setsTime).toBe(card.help === 'none' && !card.isFamiliar);
  if (setsTime) expect(win.isWholeTime).toBe(true);
  if (setsTime) expect(finishes).toContainEqual(expect.objectContaining({ ms, help, isFamiliar: false }));
  if (win.isAlone) expect(setsTime).toBe(help === 'none');

  const byHand = review.judgedMoves.filter(({ finding }) => finding !== 'solver');
  expect(byHand.map(({ squares }) => squares)).toEqual(win.placed.map(({ square }) => [square]));
  for (const [at, { square, wasTold }] of win.placed.entries()) {
    const verdict = verdictOf(byHand[at]);
    if (puzzle.start === PUZZLE) expect(verdict === 'mistake').toBe(!win.queens.includes(square));
    if (verdict !== 'mistake') expect(verdict === 'helped').toBe(wasTold);
  }
  if (help !== 'none') expect(['errors', 'mixed']).toContain(headlineOf(review, card.help).kind);
}

test(
  'after any play, the win card, the review and the statistics say what happened',
  { timeout: 600_000 },
  async () => {
    const property = fc.asyncProperty(fc.constantFrom(PUZZLE, FREE), actions, async (start, steps) => {
      const player = await playing(start);
      await perform(player, [['think', 1], ...steps, ['finish', 0], ['relaunch']]);
      const finishes = await player.storage.finishes();
      for (const [id, diary] of player.games) if (diary.win) await expectTruth(player, id, diary, finishes);

      // A puzzle counts by its first win, and once more if the player won it back from the solver.
      // On an empty board, so does each further solution.
      const counted = player.puzzles.flatMap(({ start, wins, finds }) => {
        const own = wins.find(({ help }) => help !== 'solver');
        return [...new Set([wins[0], own, ...finds.slice(1)])].flatMap((win) =>
          win ? JSON.stringify([win.help, win.ms, start === FREE ? win.queens : null]) : [],
        );
      });
      const recorded = finishes.map(({ help, ms, solution = null }) => JSON.stringify([help, ms, solution]));
      expect(recorded.sort()).toEqual(counted.sort());
      expect(player.data.notices).toEqual([]);
      await player.quit();
    });
    await fc.assert(property, { numRuns: fc.readConfigureGlobal().numRuns / 5 });
  },
);

test.each([
  ['a puzzle', PUZZLE],
  ['an empty board', FREE],
])('a copy of %s knows of a hint taken in the original, even once that is deleted', async (_, start) => {
  const player = await playing(start);
  await perform(player, [['duplicate'], ['hint'], ['relaunch']]);
  await useLibrary().remove({ id: player.game.id, name: 'Mine' });
  await perform(player, [['relaunch'], ['open', 1], ['finish', 0]]);
  expect((await player.look()).card).toMatchObject({ help: 'hints', hintsUsed: 1, bestBefore: undefined });
});

test('a new empty board starts clean, whatever help an earlier one had', async () => {
  const player = await playing(FREE);
  await perform(player, [['hint'], ['begin', 1], ['finish', 0]]);
  expect((await player.look()).card).toMatchObject({ help: 'none', bestBefore: null });
});

test('Undo and then Solve or Hint leave an unaided win as it was', async () => {
  const player = await playing(PUZZLE);
  await perform(player, [['think', 5], ['finish', 0], ['undo'], ['think', 5], ['hint'], ['solve', 1]]);
  const { card, review } = await player.look();
  expect(card).toMatchObject({ help: 'none', hintsUsed: 0, ms: 5, bestBefore: null, isEarlier: true });
  expect(review.judgedMoves.map(verdictOf)).not.toContain('helped');
});
