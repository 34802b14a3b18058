import type { Attack } from './geometry';

export type UnitKind = 'row' | 'column' | 'region';

/**
 * Code that is written for certain rules only. The general search serves every rule.
 * - `counting`: counting by borders and symmetry, in WebAssembly, and listing in parts.
 * - `local-search`: min-conflicts, hill climbing, annealing and genetic search, which count queens on diagonals.
 * - `textbook`: the state space and backtracking, as the Lab teaches them.
 * - `even-steps`: the solutions in which each queen stands equally far to the right of the one before, round the edge.
 */
export type Kernel = 'counting' | 'local-search' | 'textbook' | 'even-steps';

/** What sets one rule apart. Its words are in `words/en/rules.ts`. */
export interface Rule {
  /** Each unit takes the same number of queens. */
  unitKinds: readonly UnitKind[];
  maxQueensPerUnit: number;
  /** Links, conflicts, the solvers' groups and the squares drawn as attacked all follow from these. */
  attacks: readonly Attack[];
  kernels: readonly Kernel[];
  /** A theorem says that there is no solution at a size which one of these divides. */
  impossibleMultiples?: readonly number[];
  maxSize: number;
  /** With one queen to a unit, every level can be made at each of these sizes that is not impossible. */
  generatedSizes: { min: number; max: number };
}
