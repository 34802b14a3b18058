import type { Square } from '../board/square';
import { unitsOf, type Unit } from '../board/units';
import type { Technique } from '../puzzles/levels';
import type { Knowledge } from '../solvers/deduce/knowledge';

/** Why a free square is no answer to an exercise. */
export type Objection =
  | { kind: 'not-forced'; square: Square; counts: { unit: Unit; free: number }[] }
  | { kind: 'not-ruled-out'; square: Square; technique: Exclude<Technique, 'last-square'>; isQueen: boolean };

export function objectionTo(
  square: Square,
  technique: Technique,
  knowledge: Knowledge,
  isQueen: boolean,
): Objection {
  if (technique !== 'last-square') return { kind: 'not-ruled-out', square, technique, isQueen };
  const counts = unitsOf(knowledge.shape, square).map((unit) => ({ unit, free: knowledge.freeCount(unit) }));
  return { kind: 'not-forced', square, counts };
}
