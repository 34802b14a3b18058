import type { Puzzle } from '../board/puzzle';
import { starsOf, type Shape } from '../board/rules';
import {
  applyDeduction,
  bestFound,
  firstDeduction,
  isDeadEnd,
  mostTelling,
  simplest,
  type Deducer,
  type Deduction,
  type Finder,
  type SlowDeducer,
  type Worth,
} from '../solvers/deduce/deduction';
import { Knowledge } from '../solvers/deduce/knowledge';
import { afterGuess, moduleOf, plainTechniques, type Plain } from '../solvers/deduce/techniques';
import { anyWhatIf, inTurn, shortestWhatIf, usefulWhatIf } from '../solvers/deduce/what-if';
import { neverExpires, type Expired, type Work } from '../solvers/work';
import { LEVELS, rungOf, TECHNIQUES, type Level, type Technique } from './levels';

/** Deductions, easiest first. The what-if is tried when none of the others applies. */
export interface Ladder {
  deducers: readonly Deducer[];
  whatIf?: SlowDeducer;
}

interface Ladders {
  /** Every technique, and a what-if of any length. */
  grading: Ladder;
  /** For hints: what a person would point out. What is obvious on one level competes with the level below. */
  teaching: Ladder;
  /** For lessons: the clearest example of the easiest level. */
  examples: Ladder;
  /** What a generated puzzle of each level may ask for. Its what-ifs are short. */
  dealing: Record<Level, Ladder>;
}

/** Of one level's techniques, those that pick no deduction themselves compete with each other and with the rivals. */
function stepsToShow(techniques: Plain[], worth: Worth, rivals: Finder[] = []): Deducer[] {
  const pooled = [...techniques.filter(({ findOne }) => !findOne).map(({ findAll }) => findAll), ...rivals];
  const picks = techniques.flatMap(({ findOne }) => findOne ?? []);
  return [...picks, ...(pooled.length > 0 ? [bestFound(pooled, worth)] : [])].map((pick) => (knowledge) => {
    const found = pick(knowledge);
    return found && (techniques.find(({ id }) => id === found.technique)?.widen?.(knowledge, found) ?? found);
  });
}

function deriveLadders(shape: Shape): Ladders {
  const techniques = plainTechniques(shape);
  const upTo = (most: Level): Ladder => ({
    deducers: techniques.filter(({ level }) => rungOf(level) <= rungOf(most)).map(({ deduce }) => deduce),
  });
  const { deducers } = upTo('expert');
  const [simple, all] = [afterGuess(shape, 'simple'), afterGuess(shape, 'slow')];
  // Slow techniques follow a supposed queen only once the simple ones have failed on every square.
  const rounds = techniques.some((technique) => technique.afterGuess === 'slow') ? [simple, all] : [all];
  const short = usefulWhatIf(simple, deducers);
  const shown = inTurn([short, ...rounds.map(shortestWhatIf)]);
  const byLevel = LEVELS.map((each) => techniques.filter(({ level }) => level === each));
  const obviousAbove = (rung: number): Finder[] =>
    byLevel.at(rung + 1)?.flatMap(({ findObvious }) => findObvious ?? []) ?? [];
  return {
    grading: { deducers, whatIf: inTurn(rounds.map(anyWhatIf)) },
    teaching: {
      deducers: byLevel.flatMap((own, rung) => stepsToShow(own, mostTelling, obviousAbove(rung))),
      whatIf: shown,
    },
    examples: { deducers: byLevel.flatMap((own) => stepsToShow(own, simplest)), whatIf: shown },
    dealing: {
      easy: upTo('easy'),
      medium: upTo('medium'),
      hard: upTo('hard'),
      expert: { deducers, whatIf: short },
    },
  };
}

const derived: Record<string, Ladders> = {};

/** The ladders made from the techniques that suit this kind of board. */
export function laddersOf(shape: Shape): Ladders {
  return (derived[`${shape.rule} ${starsOf(shape)}`] ??= deriveLadders(shape));
}

export function* easiestDeduction(
  knowledge: Knowledge,
  { deducers, whatIf }: Ladder,
  expired: Expired = neverExpires,
): Work<Deduction | null> {
  if (knowledge.deadUnit() >= 0) return null;
  const found = firstDeduction(knowledge, deducers) ?? (whatIf ? yield* whatIf(knowledge, expired) : null);
  return found && !isDeadEnd(found) ? found : null;
}

/** A plain deduction takes from some microseconds to, with several queens on a large board, a millisecond. */
const STEPS_BETWEEN_PAUSES = 8;

export interface Climb {
  /** Where the deductions ended: solved, or stuck. */
  knowledge: Knowledge;
  /** The techniques used, easiest first. */
  techniques: Technique[];
  /** The level of the hardest. */
  level: Level;
}

/** Applies the easiest deduction until none is left. Their order cannot change where that ends. */
export function climb(puzzle: Puzzle, ladder: Ladder): Work<Climb> {
  return climbFrom(Knowledge.of(puzzle), ladder);
}

/** The same, from what is known already, which it changes. */
export function* climbFrom(knowledge: Knowledge, { deducers, whatIf }: Ladder): Work<Climb> {
  const used = new Set<Technique>();
  for (let steps = 1; knowledge.deadUnit() < 0; steps++) {
    const step = firstDeduction(knowledge, deducers) ?? (whatIf && (yield* whatIf(knowledge)));
    if (!step || isDeadEnd(step)) break;
    applyDeduction(knowledge, step);
    used.add(step.technique);
    if (steps % STEPS_BETWEEN_PAUSES === 0) yield;
  }
  return climbed(knowledge, used);
}

export function climbed(knowledge: Knowledge, used: ReadonlySet<Technique>): Climb {
  const techniques = TECHNIQUES.filter((technique) => used.has(technique));
  return { knowledge, techniques, level: moduleOf(techniques.at(-1) ?? 'last-square').level };
}
