import { isBare } from '../../board/puzzle';
import { settingsOf, type SearchOptions, type SearchSettings } from '../../solvers/search-options';
import { hillClimbing, type ClimbingState, type ClimbingStep } from '../../solvers/textbook/hill-climbing';
import { counted } from '../../util/words';
import { localFrame, moveName, moveSquares } from './frames';
import { stepperOver, type Start, type Stepper } from '../stepper';

/** The board with h = 17 on which Russell and Norvig draw every move, with rows and columns exchanged. */
export const BOOK_START = [4, 5, 6, 3, 4, 5, 6, 5];

export interface ClimbingDetails {
  /** For each square, the h after its row's queen has moved there; null where that is no move. */
  costs: (number | null)[];
}

function stuckSentence({ conflicts, lowest }: ClimbingState, { sideways }: SearchSettings): string {
  if (lowest > conflicts) return `Every move would raise h above ${conflicts}: this is a local minimum.`;
  const limit =
    sideways === 0
      ? 'sideways moves are not allowed'
      : `the limit of ${counted(sideways, 'sideways move')} in a row is reached`;
  return `No move lowers h below ${conflicts}, and ${limit}: the search is stuck.`;
}

function sentenceFor(size: number, step: ClimbingStep, settings: SearchSettings): string {
  const { conflicts, sideways, restarts } = step.state;
  if (step.step === 'stuck') return stuckSentence(step.state, settings);
  if (step.step === 'restart')
    return `Restart ${restarts} puts the queens on random squares of their rows, which gives h = ${conflicts}.`;
  if (step.step !== 'move')
    return `Each row has a queen, and ${counted(conflicts, 'pair attacks', 'pairs attack')} each other, so h = ${conflicts}.`;
  const name = moveName(size, step.move);
  const choice =
    step.ties === 1 ? `The one best move is ${name}` : `Of ${step.ties} best moves, chance picks ${name}`;
  return conflicts < step.before
    ? `${choice}, and h falls from ${step.before} to ${conflicts}.`
    : `${choice}, and h stays at ${conflicts}: sideways move ${sideways} of at most ${settings.sideways} in a row.`;
}

export function climbingStepper({
  puzzle,
  seed,
  options,
}: Start<SearchOptions & { fromBook?: boolean }>): Stepper {
  const { size } = puzzle;
  const settings = settingsOf(options);
  const first = options.fromBook && isBare(puzzle) && size === BOOK_START.length ? BOOK_START : undefined;
  return stepperOver(hillClimbing(puzzle, seed, settings, first), (step) => ({
    ...localFrame(puzzle, step, () => sentenceFor(size, step, settings), { moves: step.state.steps }),
    costs: Array.from(step.state.costs, (cost) => (cost < 0 ? null : cost)),
    ...(step.step === 'move' && {
      ...moveSquares(size, step.move),
      line: step.state.sideways > 0 ? 'sideways' : 'move',
    }),
  }));
}
