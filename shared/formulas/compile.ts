import { parseSquareName } from '../board/square';
import type { State } from '../solvers/textbook/rows';
import type { Formula } from './formula';
import { FormulaError, type RunFault } from './mistake';
import type { Arithmetic, Comparator, Node, NodeOf } from './syntax';

/** What a formula is asked about. Whoever asks changes it in place. */
export interface Scope {
  state: State;
  /** What q' and n' speak of. */
  next: State;
  p: number;
  /** Whether the state has no successor. */
  isLeaf: boolean;
  printall: boolean;
  print(value: number | boolean | number[]): void;
  printTrace(): void;
}

/** Gives undefined when it is time for a pause. The next call then goes on from where it was. */
export type Test = () => boolean | undefined;

/**
 * A formula becomes a flow chart: each step does a little, and gives the next step or the answer.
 * No step waits on another, so a run can pause anywhere, however deep in quantifiers.
 */
type Step = boolean | (() => Step);
type Variables = ReadonlyMap<string, { value: number }>;

const STEPS_BETWEEN_PAUSES = 4_096;

const ARITHMETIC: Record<Arithmetic, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => Math.floor(a / b),
  '%': (a, b) => a - b * Math.floor(a / b),
};

const COMPARATORS: Record<Comparator, (a: number, b: number) => boolean> = {
  '=': (a, b) => a === b,
  '≠': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '≤': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '≥': (a, b) => a >= b,
};

export function compile({ role, root, types }: Formula, scope: Scope): Test {
  const size = scope.state.q.length;

  function failAt(node: Node, fault: RunFault): never {
    const { state, next, p } = scope;
    const given = role === 'transition' ? { next } : role === 'admissible' ? { p } : {};
    throw new FormulaError(role, node, { ...fault, state, ...given });
  }

  function list(node: Node): number[] {
    return (node as NodeOf<'name'>).name === 'q' ? scope.state.q : scope.next.q;
  }

  function named(name: string, variables: Variables): () => number {
    const variable = variables.get(name);
    if (variable) return () => variable.value;
    if (name === 'N') return () => size;
    if (name === 'p') return () => scope.p;
    const state = name === 'n' ? scope.state : scope.next;
    return () => state.n;
  }

  function number(node: Node, variables: Variables): () => number {
    switch (node.kind) {
      case 'number':
        return () => node.value;
      case 'name':
        return named(node.name, variables);
      case 'element': {
        const [q, index] = [list(node.list), number(node.index, variables)];
        return () => q[index()] ?? failAt(node, { kind: 'bad-index', index: index() });
      }
      case 'unary': {
        const operand = number(node.operand, variables);
        return node.operator === 'abs' ? () => Math.abs(operand()) : () => 0 - operand();
      }
      default: {
        const { operator, left, right } = node as NodeOf<'binary'>;
        const [apply, a, b] = [
          ARITHMETIC[operator as Arithmetic],
          number(left, variables),
          number(right, variables),
        ];
        return () => {
          const value = apply(a(), b());
          if (Number.isSafeInteger(value)) return value;
          return failAt(node, { kind: b() === 0 ? 'divides-by-zero' : 'overflow' });
        };
      }
    }
  }

  function binary(
    { operator, left, right }: NodeOf<'binary'>,
    variables: Variables,
    yes: Step,
    no: Step,
  ): Step {
    if (operator === '∧') return branch(left, variables, branch(right, variables, yes, no), no);
    if (operator === '∨') return branch(left, variables, yes, branch(right, variables, yes, no));
    if (operator === '⇒') return branch(left, variables, branch(right, variables, yes, no), yes);
    if (operator === '⇔') {
      let first = false;
      const second = withValue(right, variables, (value) => (value === first ? yes : no));
      return withValue(left, variables, (value) => {
        first = value;
        return second;
      });
    }
    if (types.get(left) === 'list') {
      const [a, b] = [list(left), list(right)];
      return () => (a.every((column, row) => column === b[row]) === (operator === '=') ? yes : no);
    }
    const [holds, a, b] = [
      COMPARATORS[operator as Comparator],
      number(left, variables),
      number(right, variables),
    ];
    return () => (holds(a(), b()) ? yes : no);
  }

  function quantified(node: NodeOf<'quantified'>, outer: Variables, yes: Step, no: Step): Step {
    const variable = { value: 0 };
    const variables = new Map(outer).set(node.variable, variable);
    const isForAll = node.quantifier === '∀';
    const advance: Step = () => (++variable.value <= size ? test : isForAll ? yes : no);
    const body = branch(node.body, variables, isForAll ? advance : yes, isForAll ? no : advance);
    const test = node.condition ? branch(node.condition, variables, body, advance) : body;
    return () => {
      variable.value = 0;
      return test;
    };
  }

  function print(value: Node | null, variables: Variables, then: Step): Step {
    const show = (shown: number | boolean | number[] | null): Step => {
      if (shown === null) scope.printTrace();
      else scope.print(shown);
      return then;
    };
    if (!value) return () => show(null);
    if (types.get(value) === 'truth') return withValue(value, variables, show);
    if (types.get(value) === 'list') return () => show(list(value));
    const read = number(value, variables);
    return () => show(read());
  }

  function withValue(node: Node, variables: Variables, use: (value: boolean) => Step): Step {
    return branch(node, variables, use.bind(null, true), use.bind(null, false));
  }

  /** The steps that lead to `yes` if the node is true, and else to `no`. */
  function branch(node: Node, variables: Variables, yes: Step, no: Step): Step {
    switch (node.kind) {
      case 'truth':
        return node.value ? yes : no;
      case 'unary':
        return branch(node.operand, variables, no, yes);
      case 'binary':
        return binary(node, variables, yes, no);
      case 'quantified':
        return quantified(node, variables, yes, no);
      case 'print':
        return print(node.value, variables, branch(node.body, variables, yes, no));
      case 'no-dead-end':
        return () => (scope.isLeaf && scope.state.n < size ? no : yes);
      case 'no-queen': {
        const [row, column] = parseSquareName(node.square)!;
        return () => (scope.state.q[row] === column ? no : yes);
      }
      default:
        // Only printall is left, as the types have been checked.
        return scope.printall ? yes : no;
    }
  }

  const start = branch(root, new Map(), true, false);
  let step = start;
  let stepsLeft = STEPS_BETWEEN_PAUSES;
  return () => {
    while (--stepsLeft > 0) {
      if (typeof step === 'boolean') {
        const answer = step;
        step = start;
        return answer;
      }
      step = step();
    }
    stepsLeft = STEPS_BETWEEN_PAUSES;
    return undefined;
  };
}
