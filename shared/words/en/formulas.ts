import type { ExampleName } from '../../formulas/examples';
import {
  underlined,
  type Arguments,
  type Expected,
  type Mistake,
  type ReadingFault,
  type RunFault,
} from '../../formulas/mistake';
import type { ModelProblem } from '../../formulas/model';
import type { Role, Type } from '../../formulas/syntax';
import { stateText } from '../../solvers/textbook/trace-text';
import { dimensions, grouped, listed } from './grammar';
import { wording, type Sentences } from '../sentences';

const ROLES: Record<Role, [article: string, noun: string]> = {
  invariant: ['an', 'invariant'],
  admissible: ['a', 'guard'],
  initial: ['an', 'initial predicate'],
  transition: ['a', 'transition relation'],
};
const TYPES: Record<Type, string> = { number: 'a number', truth: 'true or false', list: 'a list of columns' };
const PARTS = {
  value: 'A value',
  operator: 'An operator',
  variable: 'A name for the variable',
  square: 'The name of a square',
};
const QUANTIFIER = ' A full stop comes before the body of a quantifier, as in ∀i with i < n. q[i] < N';
const ADVICE: Record<string, string> = {
  with: QUANTIFIER,
  '.': QUANTIFIER,
  in: ' Output is written as in: print q in true',
  Num: ' It is the only type of variable.',
};

function quoted(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  return `"${line.length > 32 ? `${line.slice(0, 31).toWellFormed()}…` : line}"`;
}

function lacking(expected: Expected, predicate: string): string {
  if ('part' in expected) return `${PARTS[expected.part]} ${predicate}.`;
  const subject = expected.symbol === 'with' ? '"with" or "."' : quoted(expected.symbol);
  return `${subject} ${predicate}.${ADVICE[expected.symbol] ?? ''}`;
}

function inState({ state, next, p }: Arguments): string {
  const given = next ? ` going to ${stateText(next)}` : p === undefined ? '' : `, with p = ${p}`;
  return `in the state ${stateText(state)}${given}`;
}

const mistake = wording<ReadingFault | (RunFault & Arguments)>({
  empty: 'The formula is empty.',
  'too-long': ({ limit }) => `A formula may have up to ${grouped(limit)} characters.`,
  'too-deep': ({ limit }) => `Brackets, quantifiers and prints may be nested up to ${limit} deep.`,
  unexpected: ({ expected, text }) => lacking(expected, `is needed here, not ${quoted(text)}`),
  'missing-after': ({ expected, text }) => lacking(expected, `is missing after ${quoted(text)}`),
  'closes-nothing': ({ text }) => `This ${quoted(text)} closes nothing.`,
  'after-the-end': 'Nothing may follow the ";" that ends a formula.',
  'unknown-name': ({ text, known }) => `${quoted(text)} is unknown. The names here are ${listed(known)}.`,
  'misplaced-name': ({ text, belongsIn }) =>
    `${quoted(text)} has a meaning only in ${ROLES[belongsIn].join(' ')}.`,
  'misplaced-dead-end': 'Only an invariant can speak of dead ends.',
  'wrong-type': ({ text, found, wanted }) => {
    const needed = wanted === 'truth' ? 'something true or false' : TYPES[wanted];
    const sentence = `${quoted(text)} is ${TYPES[found]}, but ${needed} is needed here.`;
    if (found === 'list') return `${sentence} Pick one row, as in q[0].`;
    return wanted === 'truth' ? `${sentence} Compare it with something.` : sentence;
  },
  'compares-truths': 'Only numbers and lists can be compared. Join two comparisons with ∧ or ⇔.',
  'off-board': ({ text, size }) => `${quoted(text)} is not a square of the ${dimensions(size)} board.`,
  'bad-index': (fault) =>
    `The index ${fault.index} is outside q[0] … q[${fault.state.q.length - 1}], ${inState(fault)}.`,
  'divides-by-zero': (fault) => `This divides by 0, ${inState(fault)}.`,
  overflow: (fault) => `This number is too large to be exact, ${inState(fault)}.`,
  'no-row-left': ({ p, state }) =>
    `It admits place(${p}) ${inState({ state })}, where no row is left. Begin it with n < N.`,
});

const locatedMistake = (found: Mistake): string => `At character ${found.from + 1}: ${mistake(found)}`;

/** Names the formula that has the mistake. */
const failed = (found: Mistake): string =>
  'state' in found ? `The ${ROLES[found.role][1]} failed.` : `That is not ${ROLES[found.role].join(' ')}.`;

export const modelProblems: Sentences<ModelProblem> = {
  'formula-mistake': ({ mistake: found, text }) =>
    found.from === 0 && found.to >= text.length
      ? `${failed(found)} ${mistake(found)}`
      : `${failed(found)} ${locatedMistake(found)}\n${underlined(text, found)}`,
  'relation-incomplete': 'The relational form needs both an initial predicate and a transition relation.',
  'guard-and-relation': 'Give either a guard or the relational form, not both.',
  'relation-too-large': ({ limit }) =>
    `The relational form tries every pair of states, so it takes N up to ${limit}.`,
};

const examples: Record<ExampleName, string> = {
  noSolution: 'There is no solution',
  bounded: 'n never passes N',
  columns: 'No two queens share a column',
  diagonal: 'Every solution uses the diagonal',
  noDeadEnd: 'There is no dead end',
  noQueen: 'No queen stands on d4',
  printAll: 'Print every solution',
  printOne: 'Print one solution, or all',
  printTraces: 'Print with traces',
  guard: 'Queens, as a guard',
  rooks: 'Rooks',
  unpruned: 'No pruning at all',
  relation: 'Queens, as I and R',
};

export const formulas = {
  mistake,
  locatedMistake,
  failed,

  title: 'Formulas',
  fields: { invariant: 'Invariant', admissible: 'place(p) if', initial: 'I(s)', transition: 'R(s, s′)' },
  noInvariant: 'None yet. Try n < N',
  successors: 'Successors',
  successorChoices: { puzzle: 'Puzzle’s rule', guard: 'Guard', relation: 'I and R' },
  /** The keyword that the switch sets. */
  printall: 'printall',
  examplesLabel: 'Examples',
  pickExample: 'Start from an example…',
  exampleGroups: { invariants: 'Invariants', output: 'Output', rules: 'Rules' },
  examples,
  replaced: 'The example replaced your formula.',
  useSize: (size: number): string => `Use N = ${size}`,
  symbols: 'Symbols',
  orType: (spelling: string): string => `Or type ${spelling}`,
  unchecked: 'Not checked yet',
  check: 'Check',
};
