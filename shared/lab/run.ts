import { findConflicts, verified } from '../board/conflicts';
import { allQueens, type Board } from '../board/puzzle';
import { columnsOf } from '../board/square';
import { describeClash } from '../board/clash-text';
import { isExact, METHOD_TABLE, type StepperMethod } from '../solvers/methods';
import { puzzleFor } from '../solvers/solve';
import { annealingStepper } from './local/annealing';
import { backtrackingStepper } from './backtracking/frames';
import { climbingStepper } from './local/climbing';
import { colouringStepper } from './colouring/stepper';
import type { Frame } from './frame';
import { geneticStepper } from './local/genetic';
import { rowsStepper } from './states/stepper';
import type { RunOptions } from './run-options';
import type { Start, Stepper } from './stepper';
import { sweepStepper } from './sweep/stepper';

const STEPPERS: Record<StepperMethod, (start: Start<RunOptions>) => Stepper> = {
  'most-constrained': (start) => colouringStepper('most-constrained', start),
  'most-neighbours': (start) => colouringStepper('most-neighbours', start),
  rows: rowsStepper,
  backtracking: backtrackingStepper,
  sweep: sweepStepper,
  'hill-climbing': climbingStepper,
  annealing: annealingStepper,
  genetic: geneticStepper,
};

/** All that decides a run, so that any step can be reached again by replaying it. */
export interface RunSetup {
  board: Board;
  method: StepperMethod;
  seed: number;
  /** Whether an exact method runs on past its first solution. */
  findsAll: boolean;
  options?: RunOptions;
}

/** Conflicts against steps, thinned to a bounded number of points however long the run. */
export class Series {
  steps: number[] = [];
  values: number[] = [];
  private stride = 1;
  private static readonly MAX_POINTS = 1_000;

  add(step: number, value: number): void {
    if (step % this.stride !== 0) return;
    this.steps.push(step);
    this.values.push(value);
    if (this.steps.length <= Series.MAX_POINTS) return;
    this.stride *= 2;
    this.steps = this.steps.filter((_, at) => at % 2 === 0);
    this.values = this.values.filter((_, at) => at % 2 === 0);
  }
}

/** What a method makes of the queens that the player had placed. */
function premiseOf({ board, method }: RunSetup): string | null {
  if (board.queens.length === 0) return null;
  if (METHOD_TABLE[method].movesQueens) return 'Your queens are the starting point, and may be moved.';
  const [clash] = findConflicts(board, allQueens(board), 1);
  return clash
    ? `${describeClash(board, allQueens(board), clash)} This method never moves your queens, so it will find no solution.`
    : 'Your queens stay where they are.';
}

/** A stepper with a position. */
export class Run {
  index = -1;
  isOver = false;
  readonly series = new Series();
  private readonly stepper: Stepper;

  constructor(private readonly setup: RunSetup) {
    const { board, method, seed, options = {} } = setup;
    this.stepper = STEPPERS[method]({ board, puzzle: puzzleFor(method, board), seed, options });
  }

  advance(): void {
    const { step, conflicts } = this.stepper.advance();
    this.index++;
    if (conflicts !== undefined) this.series.add(this.index, conflicts);
    const runsOn = this.setup.findsAll && isExact(this.setup.method);
    this.isOver = step === 'exhausted' || step === 'give-up' || (step === 'solution' && !runsOn);
  }

  frame(): Frame {
    const { board, method } = this.setup;
    const body = this.stepper.frame();
    const frame = { ...body, index: this.index, line: body.line ?? body.step };
    if (frame.step === 'solution') verified(puzzleFor(method, board), columnsOf(board.size, frame.queens));
    const premise = frame.step === 'start' && premiseOf(this.setup);
    return premise ? { ...frame, sentence: `${frame.sentence} ${premise}` } : frame;
  }
}
