import { bisectRight } from 'd3-array';
import { STATE_KIND, type StateKind } from '../../formulas/explore';
import type { State } from '../../solvers/textbook/rows';
import { stateAfter, type Form } from '../../formulas/spaces';

export const NO_NODE = -1;

/** Where a walk stands after some step. */
export interface WalkPosition {
  step: 'start' | 'place' | 'solution' | 'backtrack' | 'exhausted';
  /** The state in hand, and the one that a `backtrack` has just left. */
  node: number;
  left?: number;
  /** The newest state. All up to it have been reached. */
  newest: number;
}

/**
 * The record of a depth-first walk. States are numbered in the order in which they were reached, and each
 * list has one entry for each, so any step can be looked up without a replay.
 */
export class StateTree {
  readonly parents: number[] = [];
  readonly depths: number[] = [];
  readonly choices: number[] = [];
  readonly kinds: StateKind[] = [];
  /** The step that reached it. */
  readonly steps: number[] = [];
  /** How many branches had ended before it, which is its place from the left in a drawing. */
  readonly lanes: number[] = [];
  /** The states with each n. */
  private readonly levels: number[][];
  /** The first state at each depth. */
  private readonly firstAtDepth: number[] = [];
  private readonly path: number[] = [];

  constructor(
    readonly form: Form,
    readonly size: number,
  ) {
    this.levels = Array.from({ length: size + 1 }, () => []);
  }

  get count(): number {
    return this.parents.length;
  }

  /** Takes the depth, choice and kind of each further state. */
  grow(nodes: ArrayLike<number>): void {
    for (let at = 0; at < nodes.length; at += 3)
      this.add(nodes[at], nodes[at + 1], nodes[at + 2] as StateKind);
  }

  private add(depth: number, choice: number, kind: StateKind): void {
    const node = this.count;
    const last = node - 1;
    this.steps.push(node === 0 ? 0 : this.stepOnReturnTo(Math.max(0, depth - 1)) + 1);
    this.lanes.push(node === 0 ? 0 : this.lanes[last] + Number(depth <= this.depths[last]));
    this.parents.push(depth === 0 ? NO_NODE : this.path[depth - 1]);
    this.depths.push(depth);
    this.choices.push(choice);
    this.kinds.push(kind);
    this.path[depth] = node;
    this.firstAtDepth[depth] ??= node;
    this.levels[this.form === 'action' ? depth : this.stateOf(node).n].push(node);
  }

  /** The step at which the walk has come back from the last state to this depth. */
  private stepOnReturnTo(depth: number): number {
    const last = this.count - 1;
    return this.steps[last] + Number(this.isFull(last)) + this.depths[last] - depth;
  }

  /** The last step, if no state is left to reach. */
  get exhaustedStep(): number {
    return this.count === 0 ? 0 : this.stepOnReturnTo(0) + 1;
  }

  get firstSolutionStep(): number | undefined {
    const node = this.levels[this.size].at(0);
    return node === undefined ? undefined : this.steps[node] + 1;
  }

  private isFull(node: number): boolean {
    return this.kinds[node] >= STATE_KIND.solution;
  }

  /** The states from an initial one to this one. */
  pathTo(node: number): number[] {
    const path: number[] = [];
    for (let at = node; at !== NO_NODE; at = this.parents[at]) path.push(at);
    return path.reverse();
  }

  childrenOf(node: number, newest = this.count - 1): number[] {
    const depth = this.depths[node] ?? -1;
    const children: number[] = [];
    for (let at = node + 1; at <= newest && this.depths[at] > depth; at++)
      if (this.parents[at] === node) children.push(at);
    return children;
  }

  stateOf(node: number): State {
    const path = this.form === 'action' ? this.pathTo(node) : [node];
    return stateAfter(
      this.form,
      this.size,
      path.map((at) => this.choices[at]),
    );
  }

  levelsUpTo(newest: number): number[] {
    return this.levels.map((nodes) => bisectRight(nodes, newest));
  }

  depthUpTo(newest: number): number {
    return bisectRight(this.firstAtDepth, newest);
  }

  positionAt(index: number): WalkPosition {
    const newest = bisectRight(this.steps, index) - 1;
    const since = index - this.steps[newest];
    if (since === 0) return { step: this.depths[newest] === 0 ? 'start' : 'place', node: newest, newest };
    const retreats = since - Number(this.isFull(newest));
    if (retreats === 0) return { step: 'solution', node: newest, newest };
    const path = this.pathTo(newest);
    if (retreats >= path.length) return { step: 'exhausted', node: path[0], newest };
    return { step: 'backtrack', node: path.at(-retreats - 1)!, left: path.at(-retreats), newest };
  }
}
