import { verifiedQueens } from '../board/conflicts';
import type { Puzzle } from '../board/puzzle';
import type { Square } from '../board/square';
import type { Unit } from '../board/units';
import { Candidates, type Candidate } from '../solvers/complete/candidates';
import { towardsGoal } from '../solvers/complete/goal-search';
import { mostConstrained, tightestUnitOf } from '../solvers/complete/ranking';
import { DEAD_END } from '../solvers/complete/search';
import type { Work } from '../solvers/work';

export type SearchStep =
  /** A queen goes on one of the `free` squares of a unit, and no open unit has fewer. */
  | { kind: 'place'; square: Square; unit: Unit; free: Square[] }
  | { kind: 'place-for-goal'; square: Square }
  /** The unit needs a queen, and each of its squares is attacked, blocked or has been tried. */
  | { kind: 'dead-end'; unit: Unit }
  | { kind: 'goal-missed' }
  | { kind: 'take-back'; square: Square };

/** As many as can be played in a few seconds. */
export const MOST_SEARCH_STEPS = 750;

function placing(candidates: Candidates, choice: Candidate): SearchStep {
  const { squares, members, firstMember, isFree, freeCount } = candidates;
  const [square, unit] = [squares[choice], tightestUnitOf(candidates, choice)];
  if (freeCount[unit] > freeCount[candidates.tightestUnit()]) return { kind: 'place-for-goal', square };
  const free = [...members.subarray(firstMember[unit], firstMember[unit + 1])].filter((each) => isFree[each]);
  return { kind: 'place', square, unit, free: free.map((each) => squares[each]) };
}

/**
 * The most-constrained search, step by step, for a puzzle with one queen to a unit. It has no solution to give if
 * there is none, or if the steps ran out first.
 */
export function* searchSteps(puzzle: Puzzle): Work<{ steps: SearchStep[]; solution?: Square[] }> {
  const candidates = new Candidates(puzzle);
  const ranking = mostConstrained(candidates);
  const choose = towardsGoal(puzzle, candidates, () => ranking()[0] ?? DEAD_END);
  const steps: SearchStep[] = [];
  while (candidates.isConsistent && steps.length < MOST_SEARCH_STEPS) {
    if (candidates.isComplete) return { steps, solution: verifiedQueens(puzzle, candidates.queens()) };
    const unit = candidates.tightestUnit();
    const hasRoom = candidates.freeCount[unit] > 0;
    const choice = hasRoom ? choose() : DEAD_END;
    if (choice === DEAD_END) {
      steps.push(hasRoom ? { kind: 'goal-missed' } : { kind: 'dead-end', unit });
      if (candidates.placed.length === 0) break;
      const queen = candidates.takeBack();
      candidates.exclude(queen);
      steps.push({ kind: 'take-back', square: candidates.squares[queen] });
    } else {
      steps.push(placing(candidates, choice));
      candidates.place(choice);
    }
    yield;
  }
  return { steps: steps.slice(0, MOST_SEARCH_STEPS) };
}
