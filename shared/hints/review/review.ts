import { freeSquares } from '../../board/attacks';
import { barredSquares, breachesOf, wantedSquares } from '../../board/goals';
import { narrowed, type Position, type Puzzle } from '../../board/puzzle';
import type { Square } from '../../board/square';
import { unitSquares, unitsOf } from '../../board/units';
import { applyMoves, START, type Move } from '../../game/move';
import { anotherSolution } from '../../solvers/complete/another';
import { applyDeduction, type Deduction } from '../../solvers/deduce/deduction';
import { Knowledge } from '../../solvers/deduce/knowledge';
import { withoutProgress, type Expired, type Work } from '../../solvers/work';
import { LIMITS } from '../../util/limits';
import { without } from '../../util/lists';
import { explain } from '../explain';
import { moveOfHint, type Hint } from '../hint';
import { argumentAgainst, argumentFor, stepsToNextQueen } from './argument';
import { Solutions } from './solutions';
import type { Finding } from './verdicts';

/** A deduction, on the board as the steps before it leave it. */
export interface ReviewStep {
  position: Position;
  hint: Hint;
}

/** A move that placed queens. */
export interface JudgedMove {
  /** How many moves are in effect once it is made. */
  cursor: number;
  squares: Square[];
  finding: Finding;
  /** What proves the queen or rules it out, or else the way on that was open. */
  steps: ReviewStep[];
}

export interface Review {
  judgedMoves: JudgedMove[];
  /** How many earlier ones were left out of a very long game. */
  skipped: number;
}

interface Judgement {
  finding: Finding;
  deductions: Deduction[];
}

/** What the player could rely on before a move. */
interface Premises {
  position: Position;
  /** The puzzle with those marks for clues, and what it tells. On a very large board nothing is deduced. */
  puzzle: Puzzle;
  knowledge: Knowledge | null;
}

/** Wrong marks prove nothing. Where there are many solutions a cross is only a choice, so none counts. */
function* premisesOf(
  puzzle: Puzzle,
  marks: Position,
  solutions: Solutions,
  expired: Expired,
): Work<Premises> {
  const queens = yield* solutions.soundAmong(marks.queens, expired);
  const crosses: Square[] = [];
  for (const cross of solutions.isUnique ? marks.crosses : [])
    if (yield* solutions.allow([], [cross], expired)) crosses.push(cross);
  const known = narrowed(puzzle, queens, crosses);
  const knowledge =
    puzzle.size <= LIMITS.deductionSize ? Knowledge.of(narrowed(known, [], barredSquares(puzzle))) : null;
  return { position: { queens, crosses }, puzzle: known, knowledge };
}

function keepsGoal(puzzle: Puzzle, queen: Square): boolean {
  return breachesOf(puzzle, [...puzzle.givens, queen]).length === 0;
}

/** Whether a unit or the goal leaves no other place for a queen. A square that would break the goal is no place. */
function isLastSquare(puzzle: Puzzle, free: Square[], queen: Square): boolean {
  const others = new Set(without(free, [queen]).filter((square) => keepsGoal(puzzle, square)));
  const wanted = wantedSquares(puzzle, puzzle.givens);
  const hasRival = puzzle.goal?.kind === 'corner' && wanted.some((square) => others.has(square));
  if (wanted.includes(queen) && !hasRival) return true;
  return unitsOf(puzzle, queen).some((unit) => !unitSquares(puzzle, unit).some((each) => others.has(each)));
}

function* judge(
  { place = [], origin }: Move,
  { position, puzzle, knowledge }: Premises,
  solutions: Solutions,
  expired: Expired,
): Work<Judgement> {
  const plain = (finding: Finding): Judgement => ({ finding, deductions: [] });
  function* missed(finding: Finding): Work<Judgement> {
    // A what-if on a board with many solutions is a long search for what is seldom there.
    const isWorthIt = knowledge && solutions.isUnique;
    return { finding, deductions: isWorthIt ? yield* stepsToNextQueen(knowledge, expired) : [] };
  }
  const [queen] = place;
  if (origin === 'solver') return plain('solver');
  if (origin !== 'hint' && place.length > 1) return plain('several');

  const free = freeSquares(puzzle);
  if (!free.includes(queen)) return yield* missed(origin === 'trial' ? 'tried' : 'clash');
  if (!keepsGoal(puzzle, queen)) return plain(origin === 'trial' ? 'tried' : 'breach');
  const canStay = yield* solutions.allow([...position.queens, ...place], [], expired);
  if (canStay === null) return plain('out-of-time');
  if (!canStay) {
    const against = knowledge && (yield* argumentAgainst(knowledge, queen));
    if (origin === 'trial')
      return against ? { finding: 'tried', deductions: against } : yield* missed('tried');
    return against ? { finding: 'ruled-out', deductions: against } : yield* missed('dead-end');
  }

  const proof = knowledge && (yield* argumentFor(knowledge, queen));
  if (origin === 'hint') return { finding: 'hinted', deductions: proof ?? [] };
  if (proof || isLastSquare(puzzle, free, queen)) return { finding: 'proved', deductions: proof ?? [] };
  const hasRival = yield* solutions.allow(position.queens, [queen], expired);
  if (hasRival !== false) return plain(hasRival ? 'choice' : 'out-of-time');
  if (!knowledge) return plain('too-large');
  const deductions = yield* stepsToNextQueen(knowledge, expired);
  const isDue = deductions.at(-1)?.places;
  return { finding: isDue ? 'early' : 'unproved', deductions };
}

function stepsOf({ position, knowledge }: Premises, deductions: Deduction[]): ReviewStep[] {
  if (!knowledge) return [];
  const known = knowledge.copy();
  let marks = position;
  return deductions.map((deduction) => {
    const step = { position: marks, hint: explain(known, deduction) };
    applyDeduction(known, deduction);
    marks = applyMoves(marks, [moveOfHint(step.hint) ?? {}]);
    return step;
  });
}

/** Judges each queen of a game whose moves end in a solution. `allowance` starts the time that one queen may take. */
export function* reviewGame(puzzle: Puzzle, moves: readonly Move[], allowance: () => Expired): Work<Review> {
  const solution = [...puzzle.givens, ...applyMoves(START, moves).queens];
  const other = yield* withoutProgress(anotherSolution(puzzle, solution, 0, allowance()));
  const solutions = new Solutions(puzzle, solution, other.status === 'impossible');
  const all = moves.flatMap(({ place, origin }, at) => {
    const isMeant = origin !== 'undo' && moves[at + 1]?.origin !== 'cycle';
    return place?.length && isMeant ? [at + 1] : [];
  });
  const cursors = all.slice(-LIMITS.reviewedMoves);

  const judgedMoves: JudgedMove[] = [];
  let marks = START;
  for (const cursor of cursors) {
    marks = applyMoves(marks, moves.slice(judgedMoves.at(-1)?.cursor ?? 0, cursor));
    const move = moves[cursor - 1];
    const squares = move.place ?? [];
    const expired = allowance();
    const before = { queens: without(marks.queens, squares), crosses: marks.crosses };
    const premises = yield* premisesOf(puzzle, before, solutions, expired);
    const { finding, deductions } = yield* withoutProgress(judge(move, premises, solutions, expired));
    judgedMoves.push({ cursor, squares, finding, steps: stepsOf(premises, deductions) });
    yield judgedMoves.length / cursors.length;
  }
  return { judgedMoves, skipped: all.length - cursors.length };
}
