import { isSolution, verified } from '../board/conflicts';
import type { Puzzle } from '../board/puzzle';
import { compile, type Scope, type Test } from './compile';
import type { Formulas } from './model';
import { Output } from './output';
import type { Work } from '../solvers/work';
import { initialState, type State } from '../solvers/textbook/rows';
import { actionSpace, NONE, relationSpace, traceAlong, type Form, type Space } from './spaces';

/** What a state turned out to be. A false solution has n = N, but breaks the puzzle's own rule. */
export const STATE_KIND = { onward: 0, deadEnd: 1, solution: 2, falseSolution: 3 } as const;
export type StateKind = (typeof STATE_KIND)[keyof typeof STATE_KIND];

export interface WalkCounts {
  states: number;
  /** The number of states on the longest path that the search took. */
  depth: number;
  /** The states with n = N, and how many of those obey the puzzle's own rule. */
  solutions: number;
  verified: number;
  /** How many states have each n. */
  levels: number[];
}

const MOVES_BETWEEN_PAUSES = 1_024;

/** A depth-first walk of a state space that checks an invariant. Its findings can be read at any pause. */
export class Explorer {
  readonly output = new Output();
  /** Told of each new state, with the path to it. */
  onState?: (path: readonly number[], kind: StateKind) => void;

  private readonly counts: WalkCounts;
  private readonly path: number[] = [];
  private readonly form: Form;
  private readonly scope: Scope;
  private readonly space: Space;
  private readonly invariant?: Test;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly formulas: Formulas = {},
    printall = false,
  ) {
    const { size } = puzzle;
    const { invariant, admissible, initial, transition } = formulas;
    this.counts = {
      states: 0,
      depth: 0,
      solutions: 0,
      verified: 0,
      levels: new Array<number>(size + 1).fill(0),
    };
    this.scope = {
      state: initialState(size),
      next: initialState(size),
      p: 0,
      isLeaf: false,
      printall,
      print: (value) =>
        Array.isArray(value) ? this.output.add(size, () => [...value]) : this.output.add(1, () => value),
      printTrace: () => this.output.add(Math.max(1, this.path.length) * (size + 1), () => this.trace()),
    };
    this.form = transition ? 'relation' : 'action';
    this.space =
      initial && transition
        ? relationSpace(puzzle, this.scope, initial, transition)
        : actionSpace(puzzle, this.scope, admissible);
    this.invariant = invariant && compile(invariant, this.scope);
  }

  get figures(): WalkCounts {
    const { levels } = this.counts;
    return { ...this.counts, levels: levels.slice(0, levels.findLastIndex(Boolean) + 1) };
  }

  /** Gives the trace to the first state that violates the invariant, or null if none does. */
  *walk(): Work<State[] | null> {
    const { path, space, scope, invariant } = this;
    let choice = yield* space.seek(path, 0);
    for (let moves = 1; choice !== NONE || path.length > 0; moves++) {
      if (choice === NONE) {
        const undone = path.pop()!;
        space.leave(path);
        choice = yield* space.seek(path, undone + 1);
      } else if (space.enter(path, choice)) {
        path.push(choice);
        choice = yield* space.seek(path, 0);
        scope.isLeaf = choice === NONE;
        this.count();
        let holds;
        while (invariant && (holds = invariant()) === undefined) yield;
        if (holds === false) return this.trace();
      } else {
        choice = yield* space.seek(path, choice + 1);
      }
      if (moves % MOVES_BETWEEN_PAUSES === 0) yield space.share();
    }
    return null;
  }

  private trace(): State[] {
    // The initial predicate is asked about states that no path has led to yet.
    if (this.path.length === 0) return [{ ...this.scope.state, q: [...this.scope.state.q] }];
    return traceAlong(this.form, this.puzzle.size, this.path);
  }

  private kind(): StateKind {
    const { state, isLeaf } = this.scope;
    if (state.n < this.puzzle.size) return isLeaf ? STATE_KIND.deadEnd : STATE_KIND.onward;
    if (this.formulas.admissible ?? this.formulas.transition)
      return isSolution(this.puzzle, state.q) ? STATE_KIND.solution : STATE_KIND.falseSolution;
    verified(this.puzzle, state.q);
    return STATE_KIND.solution;
  }

  private count(): void {
    const { counts, path } = this;
    const kind = this.kind();
    counts.states++;
    counts.levels[this.scope.state.n]++;
    counts.depth = Math.max(counts.depth, path.length);
    if (kind >= STATE_KIND.solution) counts.solutions++;
    if (kind === STATE_KIND.solution) counts.verified++;
    this.onState?.(path, kind);
  }
}
