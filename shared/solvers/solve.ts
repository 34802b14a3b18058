import { findConflicts } from '../board/conflicts';
import { isBare, narrowed, puzzleOf, type Board, type Puzzle } from '../board/puzzle';
import { fatalDivisor, mayUse } from '../board/rules';
import { compactForm } from '../board/square';
import { LIMITS } from '../util/limits';
import { annealing } from './textbook/annealing';
import { genetic } from './textbook/genetic';
import { hillClimbing } from './textbook/hill-climbing';
import type { LocalState, LocalStep } from './textbook/restarts';
import { solutionsByStepper, type Effort } from './textbook/solutions';
import { sweep } from './textbook/sweep';
import { complete } from './complete/complete';
import { inEvenSteps } from './complete/even-steps';
import { isExact, METHOD_TABLE, type ExactStepper, type Method } from './methods';
import { minConflicts } from './min-conflicts';
import { settingsOf, type SearchOptions } from './search-options';
import type { SearchResult, Expired, Work } from './work';

export type Solving = Work<SearchResult<{ columns: ArrayLike<number> }> & Effort & { memoryBytes?: number }>;

const STEPS_BETWEEN_PAUSES = 32;
const LOCAL_SEARCHES = { 'hill-climbing': hillClimbing, annealing, genetic };
/** From here on an empty board is solved sooner by local search. */
const LOCAL_SEARCH_SIZE = 100;

function* bySweeps(board: Board, seed: number, expired: Expired): Solving {
  let steps = 0;
  for (const { step, state } of sweep(board, seed)) {
    if (step === 'solution') return { status: 'solved', columns: state.columns, steps };
    if (step !== 'move' || ++steps % STEPS_BETWEEN_PAUSES !== 0) continue;
    if (expired()) break;
    yield;
  }
  return { status: 'undecided', steps };
}

function* byLocalSearch(
  search: Iterable<LocalStep<LocalState, { step: string }>>,
  expired: Expired,
): Solving {
  let steps = 0;
  let items = 0;
  for (const { step, state } of search) {
    ({ steps } = state);
    if (step === 'solution') return { status: 'solved', columns: state.columns, steps };
    if (++items % STEPS_BETWEEN_PAUSES !== 0 || step === 'give-up') continue;
    if (expired()) break;
    yield;
  }
  return { status: 'undecided', steps };
}

function* byStepper(puzzle: Puzzle, method: ExactStepper, options: SearchOptions, expired: Expired): Solving {
  if (fatalDivisor(puzzle)) return { status: 'impossible', steps: 0 };
  const cost: Effort & { steps: number } = { steps: 0 };
  // Ordering values and inferring make a step of backtracking far longer than the others'.
  const stride = method === 'backtracking' ? 1 : STEPS_BETWEEN_PAUSES;
  for (const columns of solutionsByStepper(puzzle, method, options, cost)) {
    if (columns) return { status: 'solved', columns, ...cost };
    if (++cost.steps % stride !== 0) continue;
    if (expired()) return { status: 'undecided', ...cost };
    yield;
  }
  return { status: 'impossible', ...cost };
}

function* byBestMethod(puzzle: Puzzle, seed: number, expired: Expired): Solving {
  if (fatalDivisor(puzzle)) return { status: 'impossible', steps: 0 };
  const suitsLocalSearch = isBare(puzzle) && mayUse('local-search', puzzle);
  if (puzzle.size <= (suitsLocalSearch ? LOCAL_SEARCH_SIZE : LIMITS.exactSize)) {
    const found = yield* complete(puzzle, { seed, expired });
    if (found.status !== 'solved') return found;
    return { status: 'solved', columns: compactForm(puzzle.size, found.solution), steps: found.steps };
  }
  if (findConflicts(puzzle, puzzle.givens, 1).length > 0) return { status: 'impossible', steps: 0 };
  if (mayUse('even-steps', puzzle)) {
    const columns = yield* inEvenSteps(puzzle, seed, expired);
    return columns ? { status: 'solved', columns, steps: puzzle.size } : { status: 'undecided', steps: 0 };
  }
  if (puzzle.blocked.length === 0) return yield* minConflicts(puzzle, seed, expired);
  return yield* bySweeps({ ...puzzle, queens: [], crosses: [] }, seed, expired);
}

/** What a method's solution must satisfy. */
export function puzzleFor(method: Method, board: Board): Puzzle {
  return METHOD_TABLE[method].movesQueens ? puzzleOf(board) : narrowed(board, board.queens);
}

/** One solution by the named method. The caller verifies it against `puzzleFor`. */
export function solve(
  board: Board,
  method: Method,
  seed: number,
  expired: Expired,
  options: SearchOptions = {},
): Solving {
  const puzzle = puzzleFor(method, board);
  if (method === 'auto') return byBestMethod(puzzle, seed, expired);
  if (method === 'sweep') return bySweeps(board, seed, expired);
  if (method === 'min-conflicts') return minConflicts(puzzle, seed, expired);
  if (isExact(method)) return byStepper(puzzle, method, options, expired);
  return byLocalSearch(LOCAL_SEARCHES[method](puzzle, seed, settingsOf(options)), expired);
}
