import { isBare, type Puzzle } from '../../board/puzzle';
import { mayUse } from '../../board/rules';
import { SYMMETRIES } from '../../board/symmetry';
import { LIMITS } from '../../util/limits';
import type { Work } from '../work';
import { borderClasses, taskOf, type Border, type BorderClass } from './borders';
import { imagesOf, type Image } from './images';
import { KERNEL_MIN_ROWS, kernelCounter, type TaskCounter } from './kernel';
import { countSymmetric } from './symmetric';
import { tasksOfPart, type Part, type SolutionCount } from './parts';
import { countTask } from './plain-kernel';

/** With fewer rows to fill, meeting each solution takes less time than listing the borders. */
const ROWS_WORTH_BORDERS = 10;

let cached: { size: number; classes: BorderClass[] } | undefined;

/** A worker is handed many parts of one count, and lists its borders once. */
function classesOf(size: number): BorderClass[] {
  if (cached?.size !== size) cached = { size, classes: borderClasses(size) };
  return cached.classes;
}

/** The mean number of completions over a border's class. Turning the board, not the border, keeps the fastest direction of search. */
function* countCompletions(border: Border, images: Image[], countInKernel: TaskCounter): Work<number> {
  let total = 0;
  for (let at = 0; at < images.length; at++) {
    const { rows, symmetries } = images[at];
    const task = taskOf(rows, border);
    if (!task) continue;
    const found = task.masks.length < KERNEL_MIN_ROWS ? countTask(task) : yield* countInKernel(task);
    total += found * symmetries;
  }
  return total / SYMMETRIES.length;
}

/** Burnside's lemma, over the turns that keep the border in place. No reflection keeps any. */
function* countDistinct(size: number, border: BorderClass, completions: number): Work<number> {
  if (border.images === 8) return completions;
  const halfTurn = yield* countSymmetric(size, border, 2);
  if (border.images === 4) return (completions + halfTurn) / 2;
  return (completions + halfTurn + 2 * (yield* countSymmetric(size, border, 4))) / 4;
}

/** Whether the kernel should count this board. It finds distinct solutions by Burnside's lemma, which needs an empty one. */
export function suitsBorders(puzzle: Puzzle, wantsDistinct: boolean): boolean {
  if (!mayUse('counting', puzzle) || puzzle.goal || puzzle.size > LIMITS.countSize) return false;
  if (isBare(puzzle)) return puzzle.size > 1;
  return !wantsDistinct && puzzle.size - puzzle.givens.length >= ROWS_WORTH_BORDERS;
}

/** Counts one part of the solutions of a classic board. */
export function* countByBorders(puzzle: Puzzle, part: Part, wantsDistinct: boolean): Work<SolutionCount> {
  const { size } = puzzle;
  const images = imagesOf(puzzle);
  const borders = tasksOfPart(classesOf(size), part);
  const counted = { solutions: 0, distinct: 0 };
  const countInKernel: TaskCounter = kernelCounter(size);
  for (let done = 0; done < borders.length; done++) {
    const border = borders[done];
    const completions = yield* countCompletions(border, images, countInKernel);
    counted.solutions += completions * border.images;
    if (wantsDistinct) counted.distinct += yield* countDistinct(size, border, completions);
    yield (done + 1) / borders.length;
  }
  return counted;
}
