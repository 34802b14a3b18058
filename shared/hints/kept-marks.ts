import type { Square } from '../board/square';
import { without } from '../util/lists';
import type { Expired, Verdict, Work } from '../solvers/work';

/** The player's marks of one kind, and how to ask whether some of them can stay. */
export interface Marks {
  /** Oldest first. */
  squares: Square[];
  agrees: (mark: Square, solution: Set<Square>) => boolean;
  solveKeeping: (kept: Square[], rounds: number) => Work<Verdict>;
}

export interface KeptMarks {
  kept: Square[];
  /** A solution that agrees with every kept mark. */
  solution: Square[];
  /** The dropped marks that were not proved to be in the way. */
  doubtful: Square[];
}

/** The effort spent on each question at first, so that there is a good answer early. */
export const QUICK_ROUNDS = 5;

function agreeing(marks: Marks, squares: Square[], solution: Square[]): Square[] {
  const queens = new Set(solution);
  return squares.filter((mark) => marks.agrees(mark, queens));
}

/** Adds as much of the batch as it can, older marks first: all at once, or else half by half. */
function* admit(
  marks: Marks,
  keeping: KeptMarks,
  batch: Square[],
  rounds: number,
  expired: Expired,
): Work<void> {
  let verdict: Verdict = { status: 'undecided' };
  if (agreeing(marks, batch, keeping.solution).length === batch.length) {
    verdict = { status: 'solved', solution: keeping.solution };
  } else if (!expired()) {
    verdict = yield* marks.solveKeeping([...keeping.kept, ...batch], rounds);
  }

  if (verdict.status === 'solved') {
    keeping.kept.push(...batch);
    keeping.solution = verdict.solution;
  } else if (batch.length > 1) {
    const half = Math.ceil(batch.length / 2);
    yield* admit(marks, keeping, batch.slice(0, half), rounds, expired);
    yield* admit(marks, keeping, batch.slice(half), rounds, expired);
  } else if (verdict.status === 'undecided') {
    keeping.doubtful.push(...batch);
  }
}

/** Keeps marks, oldest first, for as long as a solution is found quickly. `solution` solves the bare puzzle. */
export function* keepOldest(marks: Marks, solution: Square[], expired: Expired): Work<KeptMarks> {
  const keeping: KeptMarks = { kept: [], solution, doubtful: [] };
  yield* admit(marks, keeping, marks.squares, QUICK_ROUNDS, expired);
  return keeping;
}

/** Tries the doubtful marks again, harder each time, until none is dropped needlessly or the time is up. */
export function* settleDoubts(marks: Marks, keeping: KeptMarks, expired: Expired): Work<void> {
  for (let rounds = QUICK_ROUNDS + 3; keeping.doubtful.length > 0 && !expired(); rounds += 3) {
    for (const mark of keeping.doubtful.splice(0)) yield* admit(marks, keeping, [mark], rounds, expired);
  }
  const free = agreeing(marks, keeping.doubtful, keeping.solution);
  keeping.kept.push(...free);
  keeping.doubtful = without(keeping.doubtful, free);
}

/** Searches for a larger set than `keeping` holds, and puts it there. Returns whether it is proved the largest. */
export function* keepMost(marks: Marks, keeping: KeptMarks, expired: Expired): Work<boolean> {
  const { squares } = marks;
  let isProved = true;
  function* visit(index: number, kept: Square[], solution: Square[]): Work<void> {
    if (kept.length + squares.length - index <= keeping.kept.length) return;
    if (index === squares.length) {
      Object.assign(keeping, { kept, solution });
      return;
    }
    if (expired()) {
      isProved = false;
      return;
    }
    const more = [...kept, squares[index]];
    const verdict: Verdict =
      agreeing(marks, [squares[index]], solution).length > 0
        ? { status: 'solved', solution }
        : yield* marks.solveKeeping(more, 2 * QUICK_ROUNDS);
    if (verdict.status === 'solved') yield* visit(index + 1, more, verdict.solution);
    if (verdict.status === 'undecided') isProved = false;
    yield* visit(index + 1, kept, solution);
  }
  yield* visit(0, [], keeping.solution);
  return isProved;
}
