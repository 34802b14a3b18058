import type { Board, Puzzle } from '../board/puzzle';
import type { Square } from '../board/square';
import type { SearchSettings } from '../solvers/search-options';
import type { RunOptions } from './run-options';

/** What a method starts from. The puzzle is the board with the queens that the method keeps as givens. */
export interface Start {
  board: Board;
  puzzle: Puzzle;
  seed: number;
  settings: SearchSettings & RunOptions;
}

/** A frame is one step of a method, with all that is needed to draw it and to say what happened. */
export interface BaseFrame<Family extends string, Counter extends string> {
  family: Family;
  /** The board after the step, givens included. */
  queens: Square[];
  /** The square that a queen was put on or taken from. */
  square?: Square;
  counters: Record<Counter, number>;
}

interface SolverStep {
  step: string;
  state: object;
}

/** A solver's step without the state, which belongs to the run and changes with the next step. */
export type FactsOf<Step> = Step extends { step: infer Kind extends string }
  ? { kind: Kind } & Omit<Step, 'step' | 'state'>
  : never;

export function factsOf<Step extends SolverStep>({ step, ...rest }: Step): FactsOf<Step> {
  const facts: { kind: string; state?: object } = { kind: step, ...rest };
  delete facts.state;
  return facts as FactsOf<Step>;
}

/** A method under way. Steps are cheap to pass over; only a frame costs a copy of the board. */
export interface Stepper<Frame> {
  advance(): SolverStep;
  frame(): Frame;
}

export function stepperOver<Step extends SolverStep, Frame>(
  steps: Generator<Step, void>,
  frameOf: (step: Step) => Frame,
): Stepper<Frame> {
  let current: Step;
  return { advance: () => (current = steps.next().value as Step), frame: () => frameOf(current) };
}
