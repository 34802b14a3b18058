import type { State } from '../solvers/textbook/rows';
import type { Role, Span, Type } from './syntax';

/** What the parser lacked: a part of a formula, or one exact word or symbol. */
export type Expected = { part: 'value' | 'operator' | 'variable' | 'square' } | { symbol: string };

/** Found by reading. Each `text` is quoted from the formula as it was typed. */
export type ReadingFault =
  | { kind: 'empty' }
  | { kind: 'too-long'; limit: number }
  | { kind: 'too-deep'; limit: number }
  | { kind: 'unexpected'; text: string; expected: Expected }
  | { kind: 'missing-after'; text: string; expected: Expected }
  | { kind: 'closes-nothing'; text: string }
  | { kind: 'after-the-end' }
  | { kind: 'unknown-name'; text: string; known: string[] }
  | { kind: 'misplaced-name'; text: string; belongsIn: Role }
  | { kind: 'misplaced-dead-end' }
  | { kind: 'wrong-type'; text: string; found: Type; wanted: Type }
  | { kind: 'compares-truths' }
  | { kind: 'off-board'; text: string; size: number };

/** Found only in some state of the walk. */
export type RunFault =
  | { kind: 'bad-index'; index: number }
  | { kind: 'divides-by-zero' }
  | { kind: 'overflow' }
  | { kind: 'no-row-left' };

/** What a formula was given: a guard is also given p, and a relation the next state. */
export interface Arguments {
  state: State;
  next?: State;
  p?: number;
}

/** What is wrong with a formula, and where. */
export type Mistake = Span & { role: Role } & (ReadingFault | (RunFault & Arguments));

export class FormulaError extends Error {
  readonly mistake: Mistake;

  constructor(role: Role, { from, to }: Span, fault: ReadingFault | (RunFault & Arguments)) {
    super(fault.kind);
    this.mistake = { ...fault, role, from, to };
  }
}

/** How much of a long formula is shown on each side of where a mistake starts. */
const CONTEXT = 38;

/** For a terminal: the formula, and under it carets that mark the span. */
export function underlined(text: string, { from, to }: Span): string {
  const [start, end] = [Math.max(0, from - CONTEXT), from + CONTEXT];
  const before = (start > 0 ? '…' : '') + text.slice(start, from);
  const excerpt = `${before}${text.slice(from, end)}${end < text.length ? '…' : ''}`;
  const carets = '^'.repeat(Math.max(1, Math.min(to, end) - from));
  return `  ${excerpt.replace(/[\s\p{Cc}]/gu, ' ')}\n  ${' '.repeat(before.length)}${carets}`;
}
