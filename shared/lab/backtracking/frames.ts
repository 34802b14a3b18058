import { columnName, columnOf, squareName, squareNames, squaresOf, type Square } from '../../board/square';
import { settingsOf, type SearchOptions, type SearchSettings } from '../../solvers/search-options';
import { backtracking, type BacktrackingStep, type Retreat } from '../../solvers/textbook/backtracking';
import type { Cause, Domains } from '../../solvers/textbook/domains';
import { counted, listed } from '../../util/words';
import type { FrameBody } from '../frame';
import { stepperOver, type Start, type Stepper } from '../stepper';

export interface BacktrackingDetails {
  /** The columns that each row has left. A row with a queen has only that queen's. */
  domains: number[][];
  /** For each square, why it is struck out, or null. */
  causes: (Cause | null)[];
  /** The values that this step struck out. */
  struck: Square[];
}

type StepOf<Name> = BacktrackingStep & { step: Name };

function choiceSentence({ state, row, values }: StepOf<'choose'>, settings: SearchSettings): string {
  const { domains } = state;
  const isTied = domains.openRows().some((other) => other > row && domains.sizeOf(other) === values.length);
  const fewest = `${isTied ? 'is the first of the rows with' : 'has'} the fewest values left`;
  const choice = `Row ${row + 1} ${settings.variables === 'mrv' ? fewest : 'is the first without a queen'}`;
  if (values.length === 0) return `${choice}. It has no value, so this is a dead end.`;
  const names = values.map((square) => columnName(columnOf(domains.puzzle.size, square)));
  if (values.length === 1) return `${choice}. Its only value is ${names[0]}.`;
  if (settings.values === 'in-order') return `${choice}. Its values are ${listed(names)}.`;
  const costed = values.map((square, at) => `${names[at]} (${domains.attackedBy(square).length})`);
  return `${choice}. Its values, by how many each removes from other rows, are ${listed(costed)}.`;
}

function retreatReason(retreat: Retreat): string {
  if (retreat.why === 'solution') return 'To find the next solution,';
  return retreat.why === 'empty'
    ? `Row ${retreat.row + 1} had no value left, so`
    : `Every value of row ${retreat.row + 1} has been tried, so`;
}

function sentenceFor(step: BacktrackingStep, settings: SearchSettings): string {
  const { domains, solutions, assignments } = step.state;
  const { size } = domains.puzzle;
  switch (step.step) {
    case 'start':
      return 'Each row is a variable, and its values are the columns that its queen may still take.';
    case 'choose':
      return choiceSentence(step, settings);
    case 'place':
      return `Row ${step.row + 1} tries value ${step.values.indexOf(step.square) + 1} of ${step.values.length}: a queen goes on ${squareName(size, step.square)}.`;
    case 'prune': {
      const outcome =
        step.emptied === undefined ? 'Every row still has one.' : `Row ${step.emptied + 1} has none left.`;
      return `Forward checking strikes out ${counted(step.struck.length, 'value')} that the queen on ${squareName(size, step.square)} attacks. ${outcome}`;
    }
    case 'revise': {
      const outcome = domains.sizeOf(step.row) === 0 ? ` Row ${step.row + 1} has none left.` : '';
      return `AC-3 strikes out ${squareNames(size, step.struck)}: a queen there would attack every value left in row ${step.other + 1}.${outcome}`;
    }
    case 'backtrack': {
      const { length } = step.restored;
      const restored = length > 0 ? `, and ${counted(length, 'value returns', 'values return')}` : '';
      return `${retreatReason(step.retreat)} the queen on ${squareName(size, step.square)} is taken back${restored}.`;
    }
    case 'solution':
      return `Every row has a queen, and none attacks another: this is solution ${solutions}.`;
    case 'exhausted':
      return domains.isConsistent
        ? `No value is left to try, so the search is complete, with ${counted(solutions, 'solution')} in ${counted(assignments, 'assignment')}.`
        : 'The queens that must stay already break the rules, so there is no solution.';
  }
}

function columnsLeft(domains: Domains): number[][] {
  const { size } = domains.puzzle;
  return domains.columns.map((column, row) =>
    column < 0 ? domains.valuesOf(row).map((square) => columnOf(size, square)) : [column],
  );
}

function frameOf(step: BacktrackingStep, settings: SearchSettings): FrameBody {
  const { domains, assignments, backtracks, solutions } = step.state;
  const assigned = squaresOf(domains.columns).filter((_, row) => domains.columns[row] >= 0);
  return {
    step: step.step,
    sentence: sentenceFor(step, settings),
    queens: [...new Set([...assigned, ...domains.puzzle.givens])],
    counters: { assignments, backtracks, solutions },
    domains: columnsLeft(domains),
    causes: [...domains.causes],
    ...('struck' in step && { struck: step.struck }),
    ...('square' in step && { square: step.square }),
    ...('row' in step && { row: step.row }),
  };
}

export function backtrackingStepper({ puzzle, options }: Start<SearchOptions>): Stepper {
  const settings = settingsOf(options);
  return stepperOver(backtracking(puzzle, settings), (step) => frameOf(step, settings));
}
