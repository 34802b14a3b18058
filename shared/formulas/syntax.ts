/** A stretch of a formula's text. */
export interface Span {
  from: number;
  to: number;
}

export type Arithmetic = '+' | '-' | '*' | '/' | '%';
export type Comparator = '=' | '≠' | '<' | '≤' | '>' | '≥';
export type Connective = '∧' | '∨' | '⇒' | '⇔';

export type Node = Span &
  (
    | { kind: 'number'; value: number }
    | { kind: 'truth'; value: boolean }
    | { kind: 'name'; name: string }
    | { kind: 'element'; list: Node; index: Node }
    | { kind: 'unary'; operator: '¬' | '-' | 'abs'; operand: Node }
    | { kind: 'binary'; operator: Arithmetic | Comparator | Connective; left: Node; right: Node }
    | { kind: 'quantified'; quantifier: '∀' | '∃'; variable: string; condition: Node | null; body: Node }
    /** With no value, it prints the trace. */
    | { kind: 'print'; value: Node | null; body: Node }
    | { kind: 'printall' }
    | { kind: 'no-dead-end' }
    | { kind: 'no-queen'; square: string }
  );

export type NodeOf<Kind extends Node['kind']> = Extract<Node, { kind: Kind }>;

export type Type = 'number' | 'truth' | 'list';

/** What a formula is for, which decides the names that it may use. */
export const ROLES = ['invariant', 'admissible', 'initial', 'transition'] as const;
export type Role = (typeof ROLES)[number];

export const NAMES: Record<Role, string[]> = {
  invariant: ['N', 'n', 'q'],
  admissible: ['N', 'n', 'q', 'p'],
  initial: ['N', 'n', 'q'],
  transition: ['N', 'n', 'q', "n'", "q'"],
};
