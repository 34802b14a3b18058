import { columnOf, rowOf, type Square } from '../../board/square';
import kernelBytes from '../assembly/walk.ts?assemblyscript';
import type { Candidate, Candidates } from './candidates';
import { Search, type SearchState, type Searcher } from './search';
import { readingOrder, tightestFirst } from './strategies';

interface Kernel {
  memory: WebAssembly.Memory;
  queens: WebAssembly.Global;
  prepare(laneBytes: number, units: number, candidates: number, groups: number, queens: number): void;
  addUnit(lane: number, group: number): void;
  addToUnit: (candidate: number, lane: number) => void;
  addToGroup: (candidate: number, group: number) => void;
  attackGroup: (candidate: number, group: number) => void;
  start(inOrder: boolean): void;
  run(steps: number): number;
  lastSteps(): number;
}

export type Order = 'ascending' | 'any';

const STATES: readonly SearchState[] = ['paused', 'solution', 'exhausted'];
const MAX_UNITS = 256;
/** A lane has a bit for each of a unit's free squares, and one to spare. */
const NARROW_LANE_SQUARES = 15;
const WIDE_LANE_SQUARES = 31;

/** A position with this few free squares is usually walked in less time than a slow strategy takes to think. */
export const ENDGAME_SQUARES = 180;
const ENDGAME_STEPS = 20_000;
const WALK_STEPS_TO_A_STEP = 2_000;

let compiled: WebAssembly.Module | undefined;

function newKernel(): Kernel {
  compiled ??= new WebAssembly.Module(kernelBytes);
  return new WebAssembly.Instance(compiled).exports as unknown as Kernel;
}

/**
 * Sets a kernel to place so many queens on these free squares, and gives the candidates that it then has in use, by
 * depth. Gives null if the position does not fit its lanes, or a unit has no free square.
 */
function load(
  kernel: Kernel,
  { groups, stride, firstMember, freeCount, unitsPerSquare }: Candidates,
  free: Int32Array,
  queens: number,
  order: Order,
): Int32Array | null {
  const widths = new Array<number>(freeCount.length).fill(0);
  for (const candidate of free)
    for (let at = 0; at < unitsPerSquare; at++) widths[groups[candidate * stride + at]]++;
  let [units, widest] = [0, 0];
  const lanes = widths.map((width) => {
    widest = Math.max(widest, width);
    return width > 0 ? units++ : -1;
  });
  if (queens === 0 || units < queens * unitsPerSquare || units > MAX_UNITS || widest > WIDE_LANE_SQUARES)
    return null;

  kernel.prepare(
    widest <= NARROW_LANE_SQUARES ? 2 : 4,
    units,
    groups.length / stride,
    firstMember.length,
    queens,
  );
  lanes.forEach((lane, unit) => lane >= 0 && kernel.addUnit(lane, unit));
  const { addToUnit, addToGroup, attackGroup } = kernel;
  for (const candidate of free) {
    for (let at = 0; at < unitsPerSquare; at++) addToUnit(candidate, lanes[groups[candidate * stride + at]]);
    for (let at = 0; at < stride; at++) addToGroup(candidate, groups[candidate * stride + at]);
  }
  for (const candidate of free)
    for (let at = 0; at < stride; at++) attackGroup(candidate, groups[candidate * stride + at]);
  kernel.start(order === 'ascending');
  return new Int32Array(kernel.memory.buffer, kernel.queens.value as number, queens);
}

/** The search of `tightestFirst` or `readingOrder` in WebAssembly, where a step is a few vector operations. */
class LaneWalk implements Searcher {
  steps = 0;
  private readonly start: Square[];
  private places?: { start: number[]; rows: Int32Array; columns: Int32Array };

  /** Takes a kernel as `load` left it, with the queens that `load` gave. */
  constructor(
    private readonly candidates: Candidates,
    private readonly kernel: Kernel,
    private readonly queens: Int32Array,
  ) {
    this.start = candidates.queens();
  }

  run(steps: number): SearchState {
    const state = STATES[this.kernel.run(Math.min(steps, 0x7fffffff))];
    this.steps += this.kernel.lastSteps();
    return state;
  }

  solution(): Square[] {
    return [...this.start, ...this.queens.map((queen) => this.candidates.squares[queen])];
  }

  /** Listing asks for millions of these, so each candidate's row and column are worked out once. */
  columns(): number[] {
    const { queens, candidates } = this;
    const { size } = candidates.puzzle;
    const { start, rows, columns } = (this.places ??= {
      start: [...candidates.columns()],
      rows: candidates.squares.map((square) => rowOf(size, square)),
      columns: candidates.squares.map((square) => columnOf(size, square)),
    });
    const solution = start.slice();
    for (let depth = 0; depth < queens.length; depth++)
      solution[rows[queens[depth]]] = columns[queens[depth]];
    return solution;
  }
}

/** One unbroken walk through the whole tree, which meets each solution once. */
export function walkOf(candidates: Candidates, order: Order): Searcher {
  const kernel = newKernel();
  const queens =
    candidates.isConsistent && load(kernel, candidates, candidates.free(), candidates.queensLeft, order);
  if (queens) return new LaneWalk(candidates, kernel, queens);
  return new Search(candidates, (order === 'ascending' ? readingOrder : tightestFirst)(candidates));
}

/** Finishes the small positions of a slow search. */
export class Endgame {
  private readonly kernel = newKernel();
  private steps = 0;

  constructor(private readonly candidates: Candidates) {}

  /** The queens that finish the position, `none` if none can, or `open` if that is not known. */
  finish(free: Int32Array, queensLeft: number): Candidate[] | 'none' | 'open' {
    const queens = load(this.kernel, this.candidates, free, queensLeft, 'any');
    if (!queens) return 'open';
    const state = STATES[this.kernel.run(ENDGAME_STEPS)];
    this.steps += this.kernel.lastSteps();
    if (state === 'solution') return [...queens];
    return state === 'exhausted' ? 'none' : 'open';
  }

  /** The work since the last call, in steps of the slow search. */
  takeSteps(): number {
    const steps = Math.round(this.steps / WALK_STEPS_TO_A_STEP);
    this.steps = 0;
    return steps;
  }
}
