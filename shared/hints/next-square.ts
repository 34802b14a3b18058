import { narrowed, type Puzzle } from '../board/puzzle';
import type { Square } from '../board/square';
import { unitSquares, type Unit } from '../board/units';
import { Candidates } from '../solvers/complete/candidates';
import { complete } from '../solvers/complete/complete';
import { mostConstrained, tightestUnitOf } from '../solvers/complete/ranking';
import { Knowledge } from '../solvers/deduce/knowledge';
import type { Expired, Work } from '../solvers/work';
import type { HintFact, LookFact } from './facts';
import type { Hint } from './hint';
import { QUICK_ROUNDS } from './kept-marks';

function lookAt(puzzle: Puzzle, unit: Unit): LookFact {
  return { kind: 'unit', units: [unit], squares: unitSquares(puzzle, unit) };
}

/**
 * The most constrained square through which a whole solution is found. The search ends at the
 * latest in the tightest unit, because the known solution has a queen there.
 */
export function* nextSquareHint(puzzle: Puzzle, known: Square[], expired: Expired): Work<Hint> {
  const candidates = new Candidates(puzzle);
  const knownSquares = new Set(known);
  let solution = known;
  let choice = 0;
  for (choice of mostConstrained(candidates)()) {
    if (knownSquares.has(candidates.squares[choice])) break;
    if (expired()) continue;
    const through = yield* complete(narrowed(puzzle, [candidates.squares[choice]]), {
      rounds: QUICK_ROUNDS,
      expired,
    });
    if (through.status !== 'solved') continue;
    solution = through.solution;
    break;
  }

  const square = candidates.squares[choice];
  const unit = tightestUnitOf(candidates, choice);
  const free = new Set(candidates.squares);
  const cause = unitSquares(puzzle, unit).filter((each) => free.has(each));
  const isTie = candidates.freeCount.every(
    (count, other) => candidates.hasQueen[other] || count === cause.length,
  );
  const [units, squares] = [[unit], [square]];
  let fact: HintFact = { kind: 'tightest', units, free: cause.length, squares };
  if (isTie) fact = { kind: 'all-alike', free: cause.length, squares };
  if (cause.length === 1) fact = { kind: 'last-square', units, squares };
  return { kind: 'place', squares, reason: [fact], look: lookAt(puzzle, unit), cause, solution };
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
