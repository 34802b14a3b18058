import { columnOf, squaresOf, type Square } from '../../board/square';
import type { SearchSettings } from '../../solvers/search-options';
import { backtracking, type BacktrackingStep } from '../../solvers/textbook/backtracking';
import type { StrikeCause, Domains } from '../../solvers/textbook/domains';
import { factsOf, stepperOver, type BaseFrame, type FactsOf, type Start, type Stepper } from '../stepper';

export interface RowChoice {
  kind: 'choose';
  row: number;
  why: 'next' | 'fewest' | 'first-of-fewest';
  /** In the order in which they will be tried. */
  values: Square[];
  /** Under LCV, how many values each of them removes from other rows. */
  removes?: number[];
}

export type BacktrackingFrame = BaseFrame<'backtracking', 'assignments' | 'backtracks' | 'solutions'> & {
  /** The columns that each row has left. A row with a queen has only that queen's. */
  domains: number[][];
  /** For each square, why it is struck out, or null. */
  causes: (StrikeCause | null)[];
  /** False when the queens that must stay already break the rules. */
  isConsistent: boolean;
} & (RowChoice | FactsOf<Exclude<BacktrackingStep, { step: 'choose' }>>);

function choiceOf(domains: Domains, row: number, values: Square[], settings: SearchSettings): RowChoice {
  const isTied = domains.openRows().some((other) => other > row && domains.sizeOf(other) === values.length);
  const why = settings.variables === 'in-order' ? 'next' : isTied ? 'first-of-fewest' : 'fewest';
  const removes =
    settings.values === 'lcv' ? values.map((value) => domains.attackedBy(value).length) : undefined;
  return { kind: 'choose', row, why, values, removes };
}

export function backtrackingStepper({ puzzle, settings }: Start): Stepper<BacktrackingFrame> {
  return stepperOver(backtracking(puzzle, settings), (step): BacktrackingFrame => {
    const { domains, ...counters } = step.state;
    const assigned = squaresOf(domains.columns).filter((_, row) => domains.columns[row] >= 0);
    return {
      family: 'backtracking',
      queens: [...new Set([...assigned, ...puzzle.givens])],
      counters,
      domains: domains.columns.map((column, row) =>
        column < 0 ? domains.valuesOf(row).map((square) => columnOf(puzzle.size, square)) : [column],
      ),
      causes: [...domains.causes],
      isConsistent: domains.isConsistent,
      ...(step.step === 'choose' ? choiceOf(domains, step.row, step.values, settings) : factsOf(step)),
    };
  });
}
