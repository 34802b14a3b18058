import { neighbourCount } from '../../board/attacks';
import type { Square } from '../../board/square';
import type { Unit } from '../../board/units';
import { colouring, type ColouringMethod, type ColouringStep } from '../../solvers/textbook/colouring';
import { factsOf, stepperOver, type BaseFrame, type FactsOf, type Start, type Stepper } from '../stepper';

/** `candidates` is the sorted list that the square heads. `room` is how many of them its tightest unit has. */
type Placed = {
  kind: 'place';
  square: Square;
  candidates: Square[];
  neighbours: number;
  unit: Unit;
  room: number;
};

export type ColouringFrame = BaseFrame<
  'colouring',
  'uncoloured' | 'placements' | 'backtracks' | 'solutions'
> & {
  method: ColouringMethod;
  uncoloured: Square[];
} & (Placed | FactsOf<Exclude<ColouringStep, { step: 'place' }>>);

export function colouringStepper(method: ColouringMethod, { puzzle }: Start): Stepper<ColouringFrame> {
  return stepperOver(colouring(puzzle, method), (step): ColouringFrame => {
    const { board, ...counts } = step.state;
    const uncoloured = [...board.squares.filter((_, candidate) => board.isFree[candidate])];
    const counters = { uncoloured: uncoloured.length, ...counts };
    const frame = { family: 'colouring' as const, method, queens: board.queens(), counters, uncoloured };
    if (step.step !== 'place') return { ...frame, ...factsOf(step) };
    const { ranked, ...facts } = factsOf(step);
    const candidates = ranked.map((candidate) => board.squares[candidate]);
    return { ...frame, ...facts, candidates, neighbours: neighbourCount(puzzle, step.square) };
  });
}
