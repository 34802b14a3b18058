import { familyOf } from '../../board/family';
import { CHALLENGES, type Challenge } from '../../board/puzzle';
import { puzzleOfPage } from '../../game/album';
import { complete } from '../../solvers/complete/complete';
import { solutionsOf } from '../../solvers/complete/enumerate';
import type { Work } from '../../solvers/work';
import { LIMITS } from '../../util/limits';
import type { RequestOf } from '../requests';

/** The effort for each question. Unlike a deadline, it makes the same offers on every machine. */
const ROUNDS = 12;

export interface AlbumTotal {
  solutions: number;
  families: number;
}

/** Meets every solution of an empty board. */
export function* albumTotal(page: RequestOf<'album-total'>): Work<AlbumTotal> {
  const total = { solutions: 0, families: 0 };
  for (const columns of solutionsOf(puzzleOfPage(page), 'any')) {
    if (!columns) {
      yield;
      continue;
    }
    total.solutions++;
    if (familyOf(columns).every((column, row) => column === columns[row])) total.families++;
  }
  return total;
}

/** The sizes from `from` on that are not proved to have no solution, as many as were asked for. */
export function* ladder({ rule, from, steps }: RequestOf<'ladder'>): Work<number[]> {
  const sizes: number[] = [];
  for (let size = from; size <= LIMITS.playSize && sizes.length < steps; size++) {
    const { status } = yield* complete(puzzleOfPage({ rule, size }), { rounds: ROUNDS });
    if (status !== 'impossible') sizes.push(size);
  }
  return sizes;
}

/** The challenges to which the solver has found an answer. `apart` needs a solution to keep away from. */
export function* challenges({ solution, ...page }: RequestOf<'challenges'>): Work<Challenge[]> {
  const answered: Challenge[] = [];
  for (const kind of CHALLENGES) {
    const goal = kind === 'apart' ? solution && { kind, squares: solution } : { kind };
    if (!goal) continue;
    const { status } = yield* complete(puzzleOfPage(page, goal), { rounds: ROUNDS });
    if (status === 'solved') answered.push(goal);
  }
  return answered;
}
