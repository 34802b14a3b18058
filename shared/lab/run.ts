import { findConflicts, verified, type Conflict } from '../board/conflicts';
import { allQueens, type Board } from '../board/puzzle';
import { columnsOf } from '../board/square';
import { isExact, METHOD_TABLE, type StepperMethod } from '../solvers/methods';
import { settingsOf } from '../solvers/search-options';
import { puzzleFor } from '../solvers/solve';
import { backtrackingStepper } from './backtracking/frames';
import { colouringStepper } from './colouring/frames';
import { annealingStepper } from './local/annealing';
import { climbingStepper } from './local/climbing';
import { geneticStepper } from './local/genetic';
import type { RunOptions } from './run-options';
import { ChartSeries } from './series';
import { rowsStepper } from './states/frames';
import type { Start } from './stepper';
import { sweepStepper } from './sweep/frames';

const STEPPER_FOR = {
  'most-constrained': (start: Start) => colouringStepper('most-constrained', start),
  'most-neighbours': (start: Start) => colouringStepper('most-neighbours', start),
  rows: rowsStepper,
  backtracking: backtrackingStepper,
  sweep: sweepStepper,
  'hill-climbing': climbingStepper,
  annealing: annealingStepper,
  genetic: geneticStepper,
};
type StepperOf<Method extends StepperMethod> = ReturnType<(typeof STEPPER_FOR)[Method]>;

/** What a method makes of the queens that the player had placed. */
export type Premise = { kind: 'movable' | 'fixed' } | { kind: 'clashing'; board: Board; clash: Conflict };

/** A numbered step of a run. The first has the premise, if the player had placed any queens. */
export type Frame<Method extends StepperMethod = StepperMethod> = ReturnType<StepperOf<Method>['frame']> & {
  index: number;
  premise?: Premise;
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

function premiseOf({ board, method }: RunSetup): Premise | undefined {
  if (board.queens.length === 0) return undefined;
  if (METHOD_TABLE[method].movesQueens) return { kind: 'movable' };
  const [clash] = findConflicts(board, allQueens(board), 1);
  return clash ? { kind: 'clashing', board, clash } : { kind: 'fixed' };
}

/** A method under way, with the number of its last step. */
export class Run {
  index = -1;
  isOver = false;
  /** A local search's conflicts. */
  readonly series = new ChartSeries();
  private readonly stepper: StepperOf<StepperMethod>;

  constructor(private readonly setup: RunSetup) {
    const { board, method, seed, options = {} } = setup;
    const settings = { ...options, ...settingsOf(options) };
    this.stepper = STEPPER_FOR[method]({ board, puzzle: puzzleFor(method, board), seed, settings });
  }

  advance(): void {
    const { step, state } = this.stepper.advance();
    this.index++;
    if ('conflicts' in state) this.series.add(this.index, state.conflicts as number);
    const runsOn = this.setup.findsAll && isExact(this.setup.method);
    this.isOver = step === 'exhausted' || step === 'give-up' || (step === 'solution' && !runsOn);
  }

  frame(): Frame {
    const { board, method } = this.setup;
    const frame = { ...this.stepper.frame(), index: this.index };
    if (frame.kind === 'solution') verified(puzzleFor(method, board), columnsOf(board.size, frame.queens));
    return frame.kind === 'start' ? { ...frame, premise: premiseOf(this.setup) } : frame;
  }
}
