import type { Square } from '../../../board/square';
import type { Unit } from '../../../board/units';
import type { Finder } from '../deduction';
import type { Knowledge } from '../knowledge';
import { hasSquare, squaresIn } from '../patch';
import { needOf, type Need } from '../quota-reason';
import { lessonBoard, takesSeveral, type PlainTechnique } from '../technique';

/** More than this many are a proof, but no explanation. */
const MAX_FILLINGS = 3;
/** A unit with more free squares than this, beyond one for each queen, is not worth listing. */
const MAX_SPARE_SQUARES = 4;

interface Filling {
  queens: Square[];
  after: Knowledge;
}

/** The ways to give a unit the queens that it needs. It stops at one more than can be shown. */
function fillingsOf(knowledge: Knowledge, unit: Unit): Filling[] {
  const squares = knowledge.freeIn(unit);
  const found: Filling[] = [];
  const extend = (after: Knowledge, queens: Square[], from: number): void => {
    if (after.needs[unit] === 0) found.push({ queens, after });
    for (let at = from; at <= squares.length - after.needs[unit] && found.length <= MAX_FILLINGS; at++) {
      if (at === squares.length || !hasSquare(after.free, squares[at])) continue;
      const next = after.copy();
      next.place(squares[at]);
      extend(next, [...queens, squares[at]], at + 1);
    }
  };
  extend(knowledge, [], 0);
  return found;
}

const findAll: Finder = function* (knowledge) {
  for (let unit = knowledge.needs.length - 1; unit >= 0; unit--) {
    const needed = knowledge.needs[unit];
    if (needed < 2 || knowledge.freeCount(unit) > needed + MAX_SPARE_SQUARES) continue;
    const ways = fillingsOf(knowledge, unit);
    if (ways.length > MAX_FILLINGS) continue;
    const cause = { technique: 'fillings' as const, units: [unit], fillings: ways.map((way) => way.queens) };
    const certain = ways[0]?.queens.filter((queen) => ways.every((way) => way.queens.includes(queen))) ?? [];
    if (ways.length === 0 || certain.length > 0) {
      yield { ...cause, squares: certain, places: true };
      continue;
    }
    const squares = squaresIn(
      knowledge.free.map((bits, row) => ways.reduce((left, way) => left & ~way.after.free[row], bits)),
    ).filter((square) => !ways.some((way) => way.queens.includes(square)));
    if (squares.length > 0) yield { ...cause, squares };
  }
};

type Fact =
  | ({ kind: 'ways'; ways: Square[][] } & Need)
  | { kind: 'ways-use' | 'ways-rule-out'; ways: number; squares: Square[] };

const LESSON = 'AAAABBBB AACCCBBB ECCCBBDB EBBBBDDD EEEEFDDD HFFFFFGG HHHFGGGG HHHFFGGG';

/** A unit can be filled in only a few ways. What they all have in common holds. It is too costly after a guess. */
export const fillings: PlainTechnique<Fact> = {
  level: 'medium',
  suits: takesSeveral,
  findAll,
  look: 'fillings',
  reason(knowledge, { squares, places, units, fillings: ways = [] }) {
    const listing: Fact = { kind: 'ways', ways, ...needOf(knowledge, units) };
    if (ways.length === 0) return [listing];
    return [listing, { kind: places ? 'ways-use' : 'ways-rule-out', ways: ways.length, squares }];
  },
  figure: (_, deduction) => ({ fillings: deduction.fillings }),
  lessons: [lessonBoard(LESSON, { stars: 2, crosses: [9, 10, 11, 20, 25, 26, 30, 42, 49] })],
};
