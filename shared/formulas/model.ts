import type { Form } from './spaces';
import { LIMITS } from '../util/limits';
import { readFormula, type Formula } from './formula';
import type { Mistake } from './mistake';
import { ROLES, type Role } from './syntax';

/** The formulas of one exploration, as they were typed. With none, the puzzle's own rule is explored. */
export type Model = Partial<Record<Role, string>> & { printall?: boolean };

export type Formulas = Partial<Record<Role, Formula>>;

export function formOf({ transition }: Model): Form {
  return transition === undefined ? 'action' : 'relation';
}

export function hasOwnRule({ admissible, transition }: Model): boolean {
  return (admissible ?? transition) !== undefined;
}

export type ModelProblem =
  | { kind: 'relation-incomplete' }
  | { kind: 'guard-and-relation' }
  | { kind: 'relation-too-large'; limit: number }
  | { kind: 'formula-mistake'; mistake: Mistake; text: string };

/** Why these formulas cannot be used together, or on this size; null when they can. */
export function modelProblem({ admissible, initial, transition }: Model, size: number): ModelProblem | null {
  if (initial === undefined && transition === undefined) return null;
  if (initial === undefined || transition === undefined) return { kind: 'relation-incomplete' };
  if (admissible !== undefined) return { kind: 'guard-and-relation' };
  return size > LIMITS.relationSize ? { kind: 'relation-too-large', limit: LIMITS.relationSize } : null;
}

/** Throws a `FormulaError` at the first mistake. */
export function readModel(model: Model, size: number): Formulas {
  const formulas: Formulas = {};
  for (const role of ROLES) {
    const text = model[role];
    if (text !== undefined) formulas[role] = readFormula(role, text, size);
  }
  return formulas;
}
