import { starsOf } from '../../board/rules';
import type { Square } from '../../board/square';
import type { Unit } from '../../board/units';
import { laddersOf } from '../../puzzles/ladder';
import { TECHNIQUES } from '../../puzzles/levels';
import { applyDeduction, isDeadEnd, placesQueen, type Deduction } from '../../solvers/deduce/deduction';
import type { Knowledge } from '../../solvers/deduce/knowledge';
import { hasSquare, squaresIn } from '../../solvers/deduce/patch';
import type { Expired, Work } from '../../solvers/work';
import { range } from '../../util/lists';

// An argument is a run of deductions that a player could follow without marking the board.

type Goal = (step: Deduction, knowledge: Knowledge) => boolean;

function isSettled(knowledge: Knowledge, unit: Unit): boolean {
  return knowledge.needs[unit] > 0 && knowledge.freeCount(unit) === knowledge.needs[unit];
}

/** A ladder names one deduction of each technique, and a player may have seen any. These two are listed in full. */
function plainSteps(knowledge: Knowledge): Deduction[] {
  const common = knowledge.free.slice();
  const units = range(knowledge.needs.length).filter((unit) => knowledge.needs[unit] > 0);
  return units
    .reverse()
    .sort((a, b) => knowledge.freeCount(a) - knowledge.freeCount(b))
    .flatMap((unit): Deduction[] => {
      if (isSettled(knowledge, unit))
        return [{ technique: 'last-square', squares: knowledge.freeIn(unit), places: true, units: [unit] }];
      return starsOf(knowledge.shape) === 1 && knowledge.attackedByAll(unit, common)
        ? [{ technique: 'common-attack', squares: squaresIn(common), units: [unit] }]
        : [];
    });
}

/** Easiest first. Crosses that only follow from a queen yet to be placed are no step of their own. */
function openSteps(knowledge: Knowledge): Deduction[] {
  const found = laddersOf(knowledge.shape).teaching.deducers.flatMap((deduce) => deduce(knowledge) ?? []);
  return [...found, ...plainSteps(knowledge)]
    .filter((step) => !isDeadEnd(step))
    .filter((step) => placesQueen(step) || !step.units.some((unit) => isSettled(knowledge, unit)))
    .sort((a, b) => TECHNIQUES.indexOf(a.technique) - TECHNIQUES.indexOf(b.technique));
}

/** Drops the steps on which the last does not rest: those that took no square from a unit that matters. */
function pruned(start: Knowledge, steps: Deduction[]): Deduction[] {
  const knowledge = start.copy();
  const changedUnits = steps.map((step) => {
    const before = knowledge.needs.map((_, unit) => knowledge.freeCount(unit));
    applyDeduction(knowledge, step);
    return range(before.length).filter((unit) => knowledge.freeCount(unit) < before[unit]);
  });
  const mattering = new Set<Unit>();
  const kept: Deduction[] = [];
  for (const [at, step] of [...steps.entries()].reverse()) {
    // With several queens to a unit, each queen changes what the next rules out.
    const fills = placesQueen(step) && starsOf(start.shape) > 1;
    if (kept.length > 0 && !fills && !changedUnits[at].some((unit) => mattering.has(unit))) continue;
    const { units, within = [], tally } = step;
    for (const unit of [...units, ...(tally ? [...within, ...tally.shares.map(({ region }) => region)] : [])])
      mattering.add(unit);
    kept.unshift(step);
  }
  return kept;
}

/**
 * Crosses out squares until a step meets the goal. Where the crosses run out, it may go on from the queens that are
 * forced by then, `leaps` times. Without the goal, it gives every step that it took.
 */
function* pursue(
  start: Knowledge,
  goal: Goal,
  leaps: number,
): Work<{ steps: Deduction[]; isMet: boolean; knowledge: Knowledge }> {
  const knowledge = start.copy();
  const steps: Deduction[] = [];
  for (let leapsLeft = leaps; ; yield) {
    const open = openSteps(knowledge);
    const last = open.find((step) => goal(step, knowledge));
    if (last) return { steps: pruned(start, [...steps, last]), isMet: true, knowledge };
    const crossing = open.find((step) => !placesQueen(step));
    if (!crossing && leapsLeft-- === 0) return { steps, isMet: false, knowledge };
    for (const step of crossing ? [crossing] : open) {
      if (!step.squares.every((square) => hasSquare(knowledge.free, square))) continue;
      applyDeduction(knowledge, step);
      steps.push(step);
    }
  }
}

/** Why a queen belongs here, with no what-if. It may rest on the queens that were due, as players place those in any order. */
export function* argumentFor(start: Knowledge, queen: Square): Work<Deduction[] | null> {
  const { steps, isMet } = yield* pursue(
    start,
    (step) => placesQueen(step) && step.squares.includes(queen),
    1,
  );
  return isMet ? steps : null;
}

/** Why no queen belongs on this free square, with no what-if. */
export function* argumentAgainst(start: Knowledge, square: Square): Work<Deduction[] | null> {
  const rulesOut: Goal = (step, knowledge) => {
    const after = knowledge.copy();
    applyDeduction(after, step);
    return !hasSquare(after.free, square);
  };
  const { steps, isMet } = yield* pursue(start, rulesOut, 0);
  return isMet ? steps : null;
}

/** The steps to the next queen, or to the what-if that comes before it. None if no deduction turns up. */
export function* stepsToNextQueen(start: Knowledge, expired: Expired): Work<Deduction[]> {
  const { steps, isMet, knowledge } = yield* pursue(start, placesQueen, 0);
  if (isMet) return steps;
  const { whatIf } = laddersOf(start.shape).teaching;
  const supposed = whatIf && (yield* whatIf(knowledge, expired));
  return supposed ? [...steps, supposed] : [];
}
