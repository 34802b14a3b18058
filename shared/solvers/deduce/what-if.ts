import { areNeighbours } from '../../board/attacks';
import type { Square } from '../../board/square';
import { unitsOf, type Unit } from '../../board/units';
import { sum, without } from '../../util/lists';
import type { Expired, Work } from '../work';
import {
  applyDeduction,
  firstDeduction,
  isDeadEnd,
  placesQueen,
  type Deducer,
  type Deduction,
  type SlowDeducer,
} from './deduction';
import type { Knowledge } from './knowledge';

/** The units on whose free squares a step rests, and those of which it only counts the queens. */
export function premisesOf({ shape }: Knowledge, step: Deduction): { seen: Unit[]; counted: Unit[] } {
  const { units, within = [], tally, quota, squares } = step;
  // A queen in the core rules a square out from afar only by filling a unit that the two share.
  const filled = squares.flatMap((square) => {
    const far = quota?.core.filter((each) => each !== square && !areNeighbours(shape, each, square)) ?? [];
    return unitsOf(shape, square).filter((unit) => far.some((each) => unitsOf(shape, each).includes(unit)));
  });
  if (!tally) return { seen: units, counted: filled };
  const regions = [...units, ...tally.shares.map(({ region }) => region)];
  const [seen, counted] = tally.bound === 'most' ? [within, regions] : [regions, within];
  return { seen, counted: [...counted, ...filled] };
}

/** Drops the steps of a what-if's chain that its dead end does not rest on. */
export function essentialSteps(start: Knowledge, whatIf: Deduction): Deduction[] {
  const { squares, units, chain = [], deadEnd = { technique: 'what-if', squares: [], units } } = whatIf;
  const { shape } = start;
  const trial = start.copy();
  trial.place(squares[0]);
  const effects = chain.map((step) => {
    const before = trial.freeSquares();
    applyDeduction(trial, step);
    const placedIn = placesQueen(step) ? step.squares.flatMap((queen) => unitsOf(shape, queen)) : [];
    const taken = without(before, trial.freeSquares());
    return { taken, placedIn, filled: placedIn.filter((unit) => trial.needs[unit] === 0) };
  });

  const needed = new Set<number>();
  const require = ({ seen, counted }: ReturnType<typeof premisesOf>, before: number): void => {
    const isSeen = (square: Square): boolean => unitsOf(shape, square).some((unit) => seen.includes(unit));
    for (const [index, { taken, placedIn, filled }] of effects.slice(0, before).entries()) {
      if (needed.has(index) || !(taken.some(isSeen) || placedIn.some((unit) => counted.includes(unit))))
        continue;
      needed.add(index);
      const premises = premisesOf(start, chain[index]);
      require({ seen: premises.seen, counted: [...premises.counted, ...filled] }, index);
    }
  };
  require(premisesOf(start, deadEnd), chain.length);
  return chain.filter((_, index) => needed.has(index));
}

/** The what-if of a queen on this square, if the `lower` deductions lead from it to a dead end within so many steps. */
export function refute(
  knowledge: Knowledge,
  queen: Square,
  lower: readonly Deducer[],
  maxSteps: number,
): Deduction | null {
  const trial = knowledge.copy();
  trial.place(queen);
  const chain: Deduction[] = [];
  while (trial.deadUnit() < 0) {
    const step = chain.length < maxSteps && firstDeduction(trial, lower);
    if (!step) return null;
    if (isDeadEnd(step))
      return {
        technique: 'what-if',
        squares: [queen],
        units: step.within ?? step.units,
        chain,
        deadEnd: step,
      };
    applyDeduction(trial, step);
    chain.push(step);
  }
  return { technique: 'what-if', squares: [queen], units: [trial.deadUnit()], chain };
}

/** Tries a queen on each free square, and pauses before each. Out of time, it stops. */
export function* eachRefuted(
  knowledge: Knowledge,
  lower: readonly Deducer[],
  maxSteps: number,
  visit: (whatIf: Deduction) => void,
  expired?: Expired,
): Work<void> {
  for (const square of knowledge.freeSquares()) {
    if (expired?.()) return;
    yield;
    const whatIf = refute(knowledge, square, lower, maxSteps);
    if (whatIf) visit(whatIf);
  }
}

/** The first square where a queen leads to a dead end. That is enough for grading. */
export function anyWhatIf(lower: readonly Deducer[]): SlowDeducer {
  return function* (knowledge, expired) {
    let found: Deduction | null = null;
    const isOver = (): boolean => found !== null || expired?.() === true;
    yield* eachRefuted(knowledge, lower, Infinity, (whatIf) => (found = whatIf), isOver);
    return found;
  };
}

/** The first of the what-ifs that cost least, with only the steps that matter. */
function cheapestWhatIf(
  lower: readonly Deducer[],
  maxSteps: number,
  costOf: (knowledge: Knowledge, whatIf: Deduction) => number,
): SlowDeducer {
  return function* (knowledge, expired) {
    let best = null as Deduction | null;
    let leastCost = Infinity;
    const compare = (whatIf: Deduction): void => {
      const cost = costOf(knowledge, whatIf);
      if (cost < leastCost) [best, leastCost] = [whatIf, cost];
    };
    yield* eachRefuted(knowledge, lower, maxSteps, compare, expired);
    return best && { ...best, chain: essentialSteps(knowledge, best) };
  };
}

/** A forced queen is easier to follow than any other step. */
function effortOf(step: Deduction): number {
  return 2 + (placesQueen(step) ? 0 : step.units.length) + (step.tally?.shares.length ?? 0);
}

/** The what-if that is shortest to follow. */
export function shortestWhatIf(lower: readonly Deducer[]): SlowDeducer {
  return cheapestWhatIf(lower, Infinity, (knowledge, whatIf) =>
    sum(
      essentialSteps(knowledge, whatIf)
        .concat(whatIf.deadEnd ?? [])
        .map(effortOf),
    ),
  );
}

/** As many steps as a person can hold in mind. */
export const SHORT = 4;

/** Of the short what-ifs, the one after which the `following` deductions leave fewest free squares; then the shortest. */
export function usefulWhatIf(lower: readonly Deducer[], following: readonly Deducer[]): SlowDeducer {
  return cheapestWhatIf(lower, SHORT, (knowledge, whatIf) => {
    const after = knowledge.copy();
    for (let step: Deduction | null = whatIf; step && !isDeadEnd(step);) {
      applyDeduction(after, step);
      step = after.deadUnit() < 0 ? firstDeduction(after, following) : null;
    }
    return after.freeSquares().length * (SHORT + 1) + (whatIf.chain?.length ?? 0);
  });
}

/** Tries each kind of what-if only when there is none of those before it. */
export function inTurn(kinds: readonly SlowDeducer[]): SlowDeducer {
  return function* (knowledge, expired) {
    let found: Deduction | null = null;
    for (const kind of kinds) found ??= yield* kind(knowledge, expired);
    return found;
  };
}
