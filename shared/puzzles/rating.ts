import type { Puzzle } from '../board/puzzle';
import type { Square } from '../board/square';
import { unitKind } from '../board/units';
import { isDeadEnd, placesQueen, type Deduction } from '../solvers/deduce/deduction';
import { Knowledge } from '../solvers/deduce/knowledge';
import { hasSquare } from '../solvers/deduce/patch';
import { afterGuess, plainTechniques } from '../solvers/deduce/techniques';
import { eachRefuted, inTurn } from '../solvers/deduce/what-if';
import type { Work } from '../solvers/work';
import { climbed, laddersOf, type Climb, type Ladder } from './ladder';
import type { Technique } from './levels';

/** The effort of seeing one deduction, where to look being known. */
const EFFORTS: Record<Technique, number> = {
  'last-square': 1,
  blocks: 2,
  confinement: 4,
  'common-attack': 7,
  crowding: 7,
  'narrow-band': 10,
  fillings: 12,
  counting: 16,
  squeeze: 24,
  'wide-band': 16,
  'what-if': 100,
};
/** Each line of a band or count, and each step of a what-if, adds this share to the effort, up to so many of them. */
const PART = { share: 0.25, most: 8 };
/** The effort that is rated 50. A quarter of it is rated 20, and four times as much 80. */
const MIDDLE_EFFORT = 400;

export interface Rated extends Climb {
  /** From 1 to 100. It means nothing unless the puzzle was solved. */
  rating: number;
  /** The squares that what-ifs ruled out, in order. */
  supposed: Square[];
}

function effortOf({ size, shape }: Knowledge, { technique, units, within, chain }: Deduction): number {
  const parts = Math.min(PART.most, (chain ?? within ?? []).length);
  // A region's last square catches the eye, and a row's or a column's has to be sought.
  const isHidden = technique === 'last-square' && shape.regions && unitKind(size, units[0]) !== 'region';
  return EFFORTS[technique] * (isHidden ? 4 : 1 + PART.share * parts);
}

/** The effort of getting past one position: that of its easiest deduction, and more the rarer such deductions are. */
export function searchEffort(easiest: number, openUnits: number, ways: number): number {
  return easiest * Math.sqrt(openUnits / ways);
}

export function ratingOf(effort: number): number {
  return Math.max(1, Math.round((100 * effort) / (effort + MIDDLE_EFFORT)));
}

/** Every deduction of the easiest technique that gives any, short of a what-if. */
function easiestDeductions(knowledge: Knowledge): Deduction[] {
  for (const { findSmallest, findAll } of plainTechniques(knowledge.shape)) {
    const found = [...(findSmallest ?? findAll)(knowledge)];
    if (found.length > 0) return found;
  }
  return [];
}

/** How many different ways forward there are. For a what-if, those are the squares that are ruled out as quickly. */
function* countWays(knowledge: Knowledge, found: Deduction[]): Work<number> {
  const ways = new Set(found.map(({ squares }) => squares.join()));
  const [{ chain }] = found;
  const add = ({ squares }: Deduction): unknown => ways.add(squares.join());
  if (chain) yield* eachRefuted(knowledge, afterGuess(knowledge.shape, 'simple'), chain.length, add);
  return ways.size;
}

/** A short what-if where there is one, as in the hints, and otherwise any. */
function usualWhatIf(puzzle: Puzzle): Ladder['whatIf'] {
  const { dealing, grading } = laddersOf(puzzle);
  return inTurn([dealing.expert, grading].flatMap(({ whatIf }) => whatIf ?? []));
}

/**
 * Solves the puzzle in rounds and adds up their effort. A round makes all the deductions of the easiest technique that
 * has any, so the rating does not depend on which of them a hint would pick.
 */
export function* rate(puzzle: Puzzle, whatIf = usualWhatIf(puzzle)): Work<Rated> {
  const knowledge = Knowledge.of(puzzle);
  const used = new Set<Technique>();
  const supposed: Square[] = [];
  let effort = 0;
  for (; !knowledge.isSolved && knowledge.deadUnit() < 0; yield) {
    const found = easiestDeductions(knowledge);
    const refuted = found.length === 0 && whatIf && (yield* whatIf(knowledge));
    if (refuted) {
      found.push(refuted);
      supposed.push(...refuted.squares);
    }
    if (found.length === 0 || found.some(isDeadEnd)) break;
    used.add(found[0].technique);
    const easiest = Math.min(...found.map((each) => effortOf(knowledge, each)));
    const openUnits = knowledge.needs.filter((queens) => queens > 0).length;
    effort += searchEffort(easiest, openUnits, yield* countWays(knowledge, found));
    for (const each of found) {
      if (!placesQueen(each)) knowledge.cross(each.squares);
      // Two units may both ask for the same queen.
      else for (const square of each.squares) if (hasSquare(knowledge.free, square)) knowledge.place(square);
    }
  }
  return { ...climbed(knowledge, used), rating: ratingOf(effort), supposed };
}
