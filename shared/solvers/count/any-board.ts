import { narrowed, type Puzzle } from '../../board/puzzle';
import { fatalDivisor, starsOf } from '../../board/rules';
import { isFirstOfItsKind } from '../../board/symmetry';
import { solutionsByStepper } from '../textbook/solutions';
import { Candidates } from '../complete/candidates';
import { solutionsAroundOne, solutionsOf } from '../complete/enumerate';
import { Knowledge } from '../deduce/knowledge';
import type { CountingMethod } from '../methods';
import type { SearchOptions } from '../search-options';
import type { Work } from '../work';
import { tasksOfPart, type Part, type SolutionCount } from './parts';

/** Enough tasks for smooth progress and for even parts. It is fixed, so that all parts agree on the list. */
const TASKS = 200;
const ITEMS_BETWEEN_PAUSES = 16;

/** One puzzle for each square that can hold the queen of the tightest unit. Null if no queen is missing. */
function byOnlyQueen(puzzle: Puzzle): Puzzle[] | null {
  const candidates = new Candidates(puzzle);
  if (!candidates.isConsistent) return [];
  if (candidates.isComplete) return null;
  const { members, firstMember, squares } = candidates;
  const unit = candidates.tightestUnit();
  return Array.from(members.subarray(firstMember[unit], firstMember[unit + 1]), (member) =>
    narrowed(puzzle, [squares[member]]),
  );
}

/** The same where the unit takes several: each square in turn holds the first of them. */
function byFirstQueen(puzzle: Puzzle): Puzzle[] | null {
  const knowledge = Knowledge.of(puzzle);
  const unit = knowledge.tightestUnit();
  if (unit < 0) return null;
  return knowledge
    .freeIn(unit)
    .map((square, index, free) => narrowed(puzzle, [square], free.slice(0, index)));
}

/** Splits on the tightest unit, breadth first, into puzzles that have this one's solutions between them. */
function* split(puzzle: Puzzle): Work<Puzzle[]> {
  const settled: Puzzle[] = [];
  const open = [puzzle];
  for (let next, splits = 0; open.length < TASKS && splits++ < TASKS && (next = open.shift());) {
    const branches = starsOf(next) > 1 ? byFirstQueen(next) : byOnlyQueen(next);
    if (branches) open.push(...branches);
    else settled.push(next);
    yield;
  }
  return [...settled, ...open];
}

interface CountPlan {
  method: CountingMethod;
  options?: SearchOptions;
  distinct: boolean;
  limit: number | null;
}

/** Counts one part of any puzzle's solutions by meeting each of them. */
export function* countAnyBoard(
  puzzle: Puzzle,
  part: Part,
  { method, options, distinct, limit }: CountPlan,
): Work<SolutionCount> {
  if (fatalDivisor(puzzle)) return { solutions: 0, distinct: 0 };
  const isSplit = part.of > 1 || (limit === null && method === 'auto');
  const tasks = isSplit ? tasksOfPart(yield* split(puzzle), part) : [puzzle];
  const counted: SolutionCount = { solutions: 0, distinct: 0 };
  let items = 0;
  const solutionsIn = (task: Puzzle): Iterable<number[] | undefined> => {
    if (method !== 'auto') return solutionsByStepper(task, method, options, counted);
    return limit === null ? solutionsOf(task, 'any') : solutionsAroundOne(task);
  };
  for (const [done, task] of tasks.entries()) {
    for (const columns of solutionsIn(task)) {
      if (columns && distinct && isFirstOfItsKind(puzzle, columns)) counted.distinct++;
      if (columns && ++counted.solutions === limit) return counted;
      if (++items % ITEMS_BETWEEN_PAUSES === 0) yield;
    }
    yield (done + 1) / tasks.length;
  }
  return counted;
}
