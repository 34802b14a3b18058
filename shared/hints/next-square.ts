import { neighbourCount } from '../board/attacks';
import { narrowed, type Puzzle } from '../board/puzzle';
import { mayUse } from '../board/rules';
import type { Square } from '../board/square';
import { unitSquares, type Unit } from '../board/units';
import { Candidates, type Candidate } from '../solvers/complete/candidates';
import { complete } from '../solvers/complete/complete';
import { SEARCHED_TORUS_SIZE } from '../solvers/complete/even-steps';
import { mostConstrained, tightestUnitOf } from '../solvers/complete/ranking';
import { Knowledge } from '../solvers/deduce/knowledge';
import type { Expired, Work } from '../solvers/work';
import type { HintFact, LookFact } from './facts';
import type { Hint } from './hint';
import { QUICK_ROUNDS } from './kept-marks';

function lookAt(puzzle: Puzzle, unit: Unit): LookFact {
  return { kind: 'unit', units: [unit], squares: unitSquares(puzzle, unit) };
}

interface Choice {
  candidate: Candidate;
  solution: Square[];
  /** Of the squares that rank higher, those that are proved to lead nowhere, and whether that is all of them. */
  passedOver: Square[];
  isFirstThatWorks: boolean;
}

/** The search ends at the latest in the tightest unit, because the known solution has a queen there. */
function* choose(candidates: Candidates, known: Square[], expired: Expired): Work<Choice> {
  const knownSquares = new Set(known);
  // On a wide open torus, a search succeeds only by luck, which the next hint could not repeat.
  const keepsToSteps = mayUse('even-steps', candidates.puzzle) && candidates.queensLeft > SEARCHED_TORUS_SIZE;
  const rounds = keepsToSteps ? 0 : QUICK_ROUNDS;
  const choice: Choice = { candidate: 0, solution: known, passedOver: [], isFirstThatWorks: true };
  for (choice.candidate of mostConstrained(candidates)()) {
    const square = candidates.squares[choice.candidate];
    if (knownSquares.has(square)) break;
    const through = expired()
      ? null
      : yield* complete(narrowed(candidates.puzzle, [square]), { rounds, expired });
    if (through?.status === 'solved') return { ...choice, solution: through.solution };
    if (through?.status === 'impossible') choice.passedOver.push(square);
    else choice.isFirstThatWorks = false;
  }
  return choice;
}

/** The most constrained square through which a whole solution is found. `hasCrosses`: some blocked squares are the player's. */
export function* nextSquareHint(
  puzzle: Puzzle,
  known: Square[],
  expired: Expired,
  hasCrosses: boolean,
): Work<Hint> {
  const candidates = new Candidates(puzzle);
  const { candidate, solution, passedOver, isFirstThatWorks } = yield* choose(candidates, known, expired);
  const squares = [candidates.squares[candidate]];
  const unit = tightestUnitOf(candidates, candidate);
  const free = new Set(candidates.squares);
  const cause = unitSquares(puzzle, unit).filter((each) => free.has(each));
  const hint = { kind: 'place', squares, look: lookAt(puzzle, unit), cause, solution, passedOver } as const;
  if (cause.length === 1) return { ...hint, reason: [{ kind: 'last-square', units: [unit], squares }] };

  const isTie = candidates.freeCount.every(
    (count, other) => candidates.hasQueen[other] || count === cause.length,
  );
  const reason: HintFact[] = [
    isTie
      ? { kind: 'all-alike', free: cause.length }
      : { kind: 'tightest', units: [unit], free: cause.length },
  ];
  // A square that was passed over for the goal's sake may well lead to some other solution.
  if (puzzle.goal)
    return {
      ...hint,
      passedOver: [],
      reason: [...reason, { kind: 'leads-to-goal', squares, goal: puzzle.goal.kind }],
    };
  if (passedOver.length > 0) reason.unshift({ kind: 'passed-over', squares: passedOver, hasCrosses });
  const isOfTheRest = passedOver.some((square) => cause.includes(square));
  const attacks = neighbourCount(puzzle, squares[0]);
  reason.push(
    isFirstThatWorks
      ? { kind: 'attacks-most', squares, attacks, isOfTheRest }
      : { kind: 'leads-on', squares },
  );
  return { ...hint, reason };
}

/** With several queens to a unit there is no time to try squares, so this one is from the known solution. */
export function knownSquareHint(puzzle: Puzzle, solution: Square[]): Hint {
  const knowledge = Knowledge.of(puzzle);
  const unit = knowledge.tightestUnit();
  const cause = knowledge.freeIn(unit);
  const squares = cause.filter((square) => solution.includes(square)).slice(0, 1);
  const fact: HintFact = { kind: 'no-deduction', units: [unit], squares };
  return { kind: 'place', squares, reason: [fact], look: lookAt(puzzle, unit), cause, solution };
}
