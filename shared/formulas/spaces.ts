import type { Puzzle } from '../board/puzzle';
import { columnOf, rowOf, squareAt } from '../board/square';
import { compile, type Scope, type Test } from './compile';
import type { Formula } from './formula';
import { FormulaError } from './mistake';
import type { Work } from '../solvers/work';
import { shareExplored, StateMachine, type State } from '../solvers/textbook/rows';

export const NONE = -1;

/**
 * A state space that is walked in place. A path is a list of choices: the first picks an initial state,
 * and each other picks a successor. The state at its end is the scope's.
 */
export interface Space {
  /** The least choice from this one on that extends the path, or `NONE`. */
  seek(path: readonly number[], from: number): Work<number>;
  /** Moves on by a choice, unless it leads to a state that was reached before. */
  enter(path: readonly number[], choice: number): boolean;
  /** Moves back to the end of a path that has just lost a choice. */
  leave(path: readonly number[]): void;
  /** The share of the walk that is done, if that can be told. */
  share(): number | undefined;
}

/** Under the action place(p), a choice is p. In the relational form, it numbers a state among all there are. */
export type Form = 'action' | 'relation';

function decodeInto(state: State, code: number): State {
  const base = state.q.length + 1;
  state.n = code % base;
  for (let row = base - 2, rest = code; row >= 0; row--)
    state.q[row] = (rest = Math.floor(rest / base)) % base;
  return state;
}

export function stateAfter(form: Form, size: number, path: readonly number[]): State {
  const q = Array.from({ length: size }, (_, row) => path[row + 1] ?? size);
  return form === 'action' ? { q, n: path.length - 1 } : decodeInto({ q, n: 0 }, path.at(-1)!);
}

export function traceAlong(form: Form, size: number, path: readonly number[]): State[] {
  return path.map((choice, at) =>
    stateAfter(form, size, form === 'action' ? path.slice(0, at + 1) : [choice]),
  );
}

/** Whether q[row] may be this column. Formulas replace the rule of attack, but givens and blocked squares stay. */
function fitsBoard({ size, givens, blocked }: Puzzle): (row: number, column: number) => boolean {
  const barred = new Set(blocked);
  for (const given of givens) {
    for (let column = 0; column < size; column++)
      if (column !== columnOf(size, given)) barred.add(squareAt(size, rowOf(size, given), column));
  }
  return (row, column) => barred.size === 0 || column === size || !barred.has(squareAt(size, row, column));
}

/** The action place(p), under the puzzle's own rule or under a guard. */
export function actionSpace(puzzle: Puzzle, scope: Scope, guard?: Formula): Space {
  const { size } = puzzle;
  const { state } = scope;
  const machine = new StateMachine(puzzle, state);
  const fits = fitsBoard(puzzle);
  const admits = guard && compile(guard, scope);

  return {
    *seek(path, from) {
      if (path.length === 0) return from === 0 ? 0 : NONE;
      if (!admits) {
        const p = machine.nextAdmissible(from);
        return p < size ? p : NONE;
      }
      for (scope.p = from; scope.p <= size; scope.p++) {
        let holds;
        while ((holds = admits()) === undefined) yield;
        if (holds && state.n === size)
          throw new FormulaError('admissible', guard.root, { kind: 'no-row-left', state, p: scope.p });
        if (holds && fits(state.n, scope.p)) return scope.p;
      }
      return NONE;
    },
    enter(path, p) {
      if (path.length === 0) return true;
      if (admits) state.q[state.n++] = p;
      else machine.place(p);
      return true;
    },
    leave(path) {
      if (path.length === 0) return;
      if (admits) state.q[--state.n] = size;
      else machine.undo();
    },
    share: () => Math.min(1, shareExplored(state)),
  };
}

/** How many states the relational form has to choose among: n and each q[i] run from 0 to N. */
export function candidateCount(size: number): number {
  return (size + 1) ** (size + 1);
}

/** I(s) and R(s, s′). To find the successors of a state, it tries every state there is. */
export function relationSpace(puzzle: Puzzle, scope: Scope, initial: Formula, transition: Formula): Space {
  const { size } = puzzle;
  const [isInitial, isNext] = [compile(initial, scope), compile(transition, scope)];
  const isReached = new Uint8Array(candidateCount(size));
  const fits = fitsBoard(puzzle);

  function* firstPassing(test: Test, candidate: State, from: number): Work<number> {
    decodeInto(candidate, from);
    for (let code = from; code < isReached.length; code++) {
      let holds;
      while ((holds = test()) === undefined) yield;
      if (holds && candidate.q.every((column, row) => fits(row, column))) return code;
      // n is the last digit of a code, so q changes only when n has run through its values.
      if (++candidate.n > size) decodeInto(candidate, code + 1);
    }
    return NONE;
  }

  return {
    seek: (path, from) =>
      path.length === 0 ? firstPassing(isInitial, scope.state, from) : firstPassing(isNext, scope.next, from),
    enter(_path, code) {
      if (isReached[code]) return false;
      isReached[code] = 1;
      decodeInto(scope.state, code);
      return true;
    },
    leave(path) {
      if (path.length > 0) decodeInto(scope.state, path.at(-1)!);
    },
    share: () => undefined,
  };
}
