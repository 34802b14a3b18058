import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { boardOf, isBare, type Puzzle } from '@shared/board/puzzle';
import type { Game, GameOrigin, GameSummary } from '@shared/game/game';
import { solvedDailies } from '@shared/game/statistics';
import { dailyPuzzle } from '@shared/puzzles/daily';
import { nearestRecipe, recipeProblem, type Recipe } from '@shared/puzzles/generate/recipe';
import { ask } from '../app/bridge';
import { randomSeed, useJob, type Job } from '../app/use-job';
import { words } from '../app/words';
import { useGame } from './game';
import { useLibrary } from './library';
import { useNavigation } from './navigation';
import { useSettings } from './settings';

export async function makePuzzle(job: Job, recipe: Recipe, seed = randomSeed()): Promise<Puzzle | undefined> {
  const puzzle = await job.run({ type: 'generate', ...recipe, seed, budgetMs: null });
  if (puzzle === null) job.error = words.puzzles.noneMade;
  return puzzle ?? undefined;
}

/** Of a day's games, the latest solved one if the day is won, and otherwise the latest that can still win it. */
export async function findDaily(date: string): Promise<GameSummary | undefined> {
  const [summaries = [], finishes = []] = await Promise.all([
    ask('game:list', null),
    ask('statistics:list', null),
  ]);
  const games = summaries.filter(({ daily }) => daily === date).sort((a, b) => b.updatedAt - a.updatedAt);
  const isWon = solvedDailies(finishes).has(date);
  return games.find(({ isSolved }) => isSolved === isWon) ?? games[0];
}

/** Makes puzzles, and keeps the next one ready. */
export const useGenerator = defineStore('generator', () => {
  const game = useGame();
  const navigation = useNavigation();
  const job = useJob();
  const preparingJob = useJob();
  const prepared = shallowRef<{ key: string; puzzle?: Puzzle }>();

  const keyOf = ({ rule, size, level, stars, style }: Recipe): string =>
    [rule, size, level, stars, style].join();

  async function prepare(recipe: Recipe): Promise<void> {
    const key = keyOf(recipe);
    if (prepared.value?.key === key && (prepared.value.puzzle || preparingJob.isRunning)) return;
    const next = (prepared.value = { key });
    const puzzle = await makePuzzle(preparingJob, recipe);
    if (prepared.value === next) prepared.value = { key, puzzle };
  }

  function begin(puzzle: Puzzle, origin: GameOrigin): void {
    game.begin(boardOf(puzzle), origin);
    navigation.go('play');
  }

  async function start(recipe: Recipe): Promise<void> {
    const ready = prepared.value?.key === keyOf(recipe) ? prepared.value.puzzle : undefined;
    prepared.value = undefined;
    preparingJob.cancel();
    const puzzle = ready ?? (await makePuzzle(job, recipe));
    if (!puzzle) return;
    begin(puzzle, { level: recipe.level });
    void prepare(recipe);
  }

  /** Goes back to that day's game if it was begun before. */
  async function startDaily(date: string): Promise<void> {
    const begun = await findDaily(date);
    if (begun) return useLibrary().open(begun.id);
    const { recipe, seed } = dailyPuzzle(date);
    const puzzle = await makePuzzle(job, recipe, seed);
    if (puzzle) begin(puzzle, { level: recipe.level, daily: date });
  }

  /** Another game of the current one's kind, size and level, where there is such a thing. */
  function startAnother(): void {
    const { recipe, freeBoard } = successorOf(game.game);
    if (recipe) void start(recipe);
    else if (freeBoard) begin(freeBoard, {});
    else navigation.goToPuzzles('new');
  }

  // Whoever has moved on to something else no longer wants the puzzle that is being made.
  watch([() => game.id, () => navigation.view], job.cancel);

  return {
    job,
    nextPuzzle: computed(() => prepared.value?.puzzle),
    prepare,
    start,
    startDaily,
    startAnother,
  };
});

export function successorOf({ puzzle, level }: Game): { recipe?: Recipe; freeBoard?: Puzzle } {
  const recipe: Recipe | null = level && {
    rule: puzzle.rule,
    size: puzzle.size,
    level,
    stars: puzzle.stars,
  };
  const { style } = useSettings().preferences.newGame;
  if (recipe && !recipeProblem(recipe)) return { recipe: nearestRecipe({ ...recipe, style }) };
  return isBare(puzzle) ? { freeBoard: puzzle } : {};
}
