import type { Clash } from '../board/clash';
import type { Breach } from '../board/goals';
import type { Goal, RuleName } from '../board/puzzle';
import type { Square } from '../board/square';
import type { Unit } from '../board/units';
import type { TechniqueModule } from '../solvers/deduce/technique';
import type { TechniqueFact } from '../solvers/deduce/techniques';

/** What a hint states when it takes marks back. */
export type MistakeFact =
  | Clash
  | Breach
  | { kind: 'goal-missed' | 'goal-crossed-out'; goal: Goal['kind'] }
  | { kind: 'also-clash' | 'in-the-way' | 'blocked' | 'take-back' | 'erase'; squares: Square[] }
  | { kind: 'unit-empty' | 'unit-short'; units: Unit[] }
  | { kind: 'dead-end' | 'dead-end-unproved' | 'some-unproved' | 'crossed-out' | 'crossed-out-unproved' };

/** What a hint states when a search has chosen its square, or there is none to offer. */
export type SearchFact =
  | { kind: 'tightest'; units: Unit[]; free: number }
  | { kind: 'all-alike'; free: number }
  | { kind: 'passed-over'; squares: Square[]; hasCrosses: boolean }
  | { kind: 'attacks-most'; squares: Square[]; attacks: number; isOfTheRest: boolean }
  | { kind: 'leads-on'; squares: Square[] }
  | { kind: 'leads-to-goal'; squares: Square[]; goal: Goal['kind'] }
  | { kind: 'no-deduction'; units: Unit[]; squares: Square[] }
  /** `emptyUnder` is the rule of an empty board, of which nothing more is asked. */
  | { kind: 'no-solution'; emptyUnder: RuleName | null }
  | { kind: 'size-theorem'; size: number; divisor: number }
  | { kind: 'solved' | 'no-solution-in-time' | 'no-short-proof' };

export type DeductionFact =
  | TechniqueFact
  | { kind: 'suppose'; squares: Square[] }
  | { kind: 'starved'; units: Unit[]; free: number; queens: number };

/** One sentence of a reason. */
export type HintFact = DeductionFact | MistakeFact | SearchFact;

/** Where to look, without giving the move away. */
export interface LookFact {
  kind: TechniqueModule<never>['look'] | 'unit' | 'your-queen' | 'your-queens' | 'your-crosses';
  units: Unit[];
  /** The squares to light up. */
  squares: Square[];
}
