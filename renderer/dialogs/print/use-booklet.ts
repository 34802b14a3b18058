import { computed, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue';
import { boardOf, puzzleOf, type Board } from '@shared/board/puzzle';
import type { BookletPuzzle } from '@shared/formats/booklet';
import type { Entry } from '@shared/game/collection';
import { unseenSeed, withSeen, type Design } from '@shared/puzzles/generate/design';
import type { Recipe } from '@shared/puzzles/generate/recipe';
import { range, without } from '@shared/util/lists';
import { randomSeed, type Job } from '../../app/use-job';
import { useSeries, type Progress } from '../../app/use-series';
import { makePuzzle } from '../../stores/generator';
import { levelIn, useGrades } from '../../stores/grades';

const SOLVING_MS = 5_000;

/** A puzzle that is still to be made, or one that is there already, perhaps with marks on it. */
export type Wanted = { recipe: Recipe } | (Entry & { board?: Board });

export interface Booklet {
  job: Progress;
  puzzles: ShallowRef<BookletPuzzle[]>;
  /** How many puzzles are ready to print. */
  readyCount: ComputedRef<number>;
  /** Goes on from wherever it stopped, and resolves to whether everything is ready. */
  prepare(): Promise<boolean>;
  startOver(): void;
}

/** Makes, grades and solves a booklet's puzzles, one after another, as soon as they are wanted. */
export function useBooklet(wanted: () => Wanted[], hasAnswers: () => boolean): Booklet {
  const series = useSeries();
  const grades = useGrades();
  const puzzles = shallowRef<BookletPuzzle[]>([]);
  let seen: Design[] = [];

  const readyCount = computed(() => {
    const waiting = puzzles.value.findIndex(({ answer }) => hasAnswers() && !answer);
    return waiting < 0 ? puzzles.value.length : waiting;
  });

  async function made(job: Job, wish: Wanted): Promise<BookletPuzzle | undefined> {
    if ('recipe' in wish) {
      const seed = unseenSeed(wish.recipe, randomSeed(), seen);
      const puzzle = await makePuzzle(job, wish.recipe, seed);
      if (puzzle) seen = withSeen(seen, wish.recipe, seed);
      return puzzle && { puzzle, board: boardOf(puzzle), name: null, level: wish.recipe.level };
    }
    const grade = wish.level ? null : await grades.find(job, puzzleOf(wish.puzzle));
    if (grade === undefined) return undefined;
    const level = wish.level ?? levelIn(grade);
    return { board: boardOf(wish.puzzle), ...wish, level, hasSeveral: grade?.solutions === 2 };
  }

  async function answered(job: Job, each: BookletPuzzle): Promise<BookletPuzzle | undefined> {
    const { board, puzzle } = each;
    const found = await job.run({ type: 'auto-solve', board, seed: 1, budgetMs: SOLVING_MS });
    if (!found) return undefined;
    if (found.status === 'solved')
      return { ...each, answer: boardOf(puzzle, { queens: without(found.solution, puzzle.givens) }) };
    // The marks may be all that stands in the way.
    if (board.queens.length + board.crosses.length === 0)
      return { ...each, answer: found.status === 'impossible' ? 'impossible' : 'undecided' };
    const unmarked = await answered(job, { ...each, board: boardOf(puzzle) });
    return unmarked && { ...unmarked, board };
  }

  async function readied(job: Job, index: number): Promise<BookletPuzzle | undefined> {
    const each = puzzles.value.at(index) ?? (await made(job, wanted()[index]));
    return each && hasAnswers() && !each.answer ? answered(job, each) : each;
  }

  function prepare(): Promise<boolean> {
    return series.run(range(wanted().length).slice(readyCount.value), readied, (each, index) => {
      puzzles.value = puzzles.value.toSpliced(index, 1, each);
    });
  }

  function startOver(): void {
    puzzles.value = [];
    void prepare();
  }

  watch(() => JSON.stringify(wanted()), startOver, { immediate: true });
  watch(hasAnswers, prepare);

  return { job: series, puzzles, readyCount, prepare, startOver };
}
