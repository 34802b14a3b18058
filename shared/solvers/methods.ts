import { isBare, narrowed, type Board } from '../board/puzzle';
import { mayUse, starsOf, type Kernel } from '../board/rules';
import { LIMITS } from '../util/limits';
import { grouped, listed } from '../util/words';
import { SEARCH_OPTIONS, type SearchOption, type SearchOptions } from './search-options';

interface MethodRow {
  /** What the window calls it. The key is its name on the command line. */
  title: string;
  maxSize: number;
  /** The rule must allow this. Without it, the method serves every rule. */
  kernel?: Kernel;
  refusesBlocked?: boolean;
  /** An exact method can count, and can prove that there is no solution. Local search can only give up. */
  isExact: boolean;
  /** Whether the Lab and `trace` can follow it step by step. */
  isStepper: boolean;
  /** Whether the player's queens are a mere start. Otherwise they stay. */
  movesQueens?: boolean;
  options?: readonly SearchOption[];
}

const EXACT_STEPPER = {
  maxSize: LIMITS.stepperSize,
  isExact: true,
  isStepper: true,
} as const;
const LOCAL_STEPPER = { ...EXACT_STEPPER, kernel: 'local-search', isExact: false } as const;

const ROWS = {
  auto: {
    ...EXACT_STEPPER,
    title: 'Automatic',
    maxSize: LIMITS.boardSize,
    isStepper: false,
  },
  'most-constrained': { ...EXACT_STEPPER, title: 'Most constrained' },
  'most-neighbours': { ...EXACT_STEPPER, title: 'Most neighbours' },
  rows: { ...EXACT_STEPPER, title: 'State space', kernel: 'textbook' },
  backtracking: {
    ...EXACT_STEPPER,
    title: 'Backtracking',
    kernel: 'textbook',
    options: ['variables', 'values', 'inference'],
  },
  sweep: { ...LOCAL_STEPPER, title: 'Min-conflicts', maxSize: LIMITS.sweepSize, movesQueens: true },
  'min-conflicts': {
    title: 'Huge-board search',
    maxSize: LIMITS.boardSize,
    kernel: 'local-search',
    refusesBlocked: true,
    isExact: false,
    isStepper: false,
  },
  'hill-climbing': { ...LOCAL_STEPPER, title: 'Hill climbing', options: ['sideways', 'restarts'] },
  annealing: { ...LOCAL_STEPPER, title: 'Annealing', options: ['temperature', 'cooling', 'restarts'] },
  genetic: { ...LOCAL_STEPPER, title: 'Genetic search', options: ['population', 'mutation', 'restarts'] },
} as const satisfies Record<string, MethodRow>;

export type Method = keyof typeof ROWS;
type MethodWith<Traits> = { [Name in Method]: (typeof ROWS)[Name] extends Traits ? Name : never }[Method];
export type StepperMethod = MethodWith<{ isStepper: true }>;
export type CountingMethod = MethodWith<{ isExact: true }>;
export type ExactStepper = StepperMethod & CountingMethod;
export type LocalStepper = Exclude<StepperMethod, ExactStepper>;

export const METHOD_TABLE: Record<Method, MethodRow> = ROWS;

const isStepper = (method: Method): method is StepperMethod => ROWS[method].isStepper;
export const isExact = (method: Method): method is CountingMethod => ROWS[method].isExact;

export const METHODS = Object.keys(ROWS) as Method[];
export const STEPPERS = METHODS.filter(isStepper);
export const COUNTING_METHODS = METHODS.filter(isExact);
export const EXACT_STEPPERS = COUNTING_METHODS.filter(isStepper) as ExactStepper[];

export function methodsWith(option: SearchOption): Method[] {
  return METHODS.filter((method) => METHOD_TABLE[method].options?.includes(option));
}

/** An option that the method would ignore is refused, so that no result passes for what it is not. */
export function optionProblem(method: Method, options: SearchOptions): string | null {
  const stray = SEARCH_OPTIONS.find(
    (option) => options[option] !== undefined && !methodsWith(option).includes(method),
  );
  return stray ? `The option "${stray}" is for ${listed(methodsWith(stray))}, not for ${method}.` : null;
}

/** What a board has that the method does not take, or null. */
export function unsuitedTrait(method: Method, board: Board): string | null {
  const { kernel, refusesBlocked } = METHOD_TABLE[method];
  if (starsOf(board) > 1 && method !== 'auto') return 'several queens to a unit';
  if (kernel && !mayUse(kernel, board)) return board.rule;
  return refusesBlocked && board.blocked.length > 0 ? 'blocked squares' : null;
}

/** Why the method does not suit the board, and what to use instead; null when it suits. */
export function methodProblem(method: Method, board: Board): string | null {
  const { maxSize } = METHOD_TABLE[method];
  const trait = unsuitedTrait(method, board);
  if (trait) return `${method} does not take ${trait}. Use auto.`;
  if (board.size > maxSize) {
    return `${method} takes sizes up to ${grouped(maxSize)}. For size ${grouped(board.size)}, use auto or min-conflicts.`;
  }
  if (board.blocked.length > 0 && board.size > LIMITS.sweepSize) {
    return `Boards with blocked squares can be solved up to size ${grouped(LIMITS.sweepSize)}.`;
  }
  return null;
}

export function exactSearchProblem({ size }: Board): string | null {
  if (size <= LIMITS.exactSize) return null;
  return `Exact search takes sizes up to ${grouped(LIMITS.exactSize)}. For one solution of size ${grouped(size)}, use solve.`;
}

export function countProblem(method: CountingMethod, board: Board, limit: number | null): string | null {
  if (limit === null && board.size > LIMITS.countSize && isBare(narrowed(board, board.queens))) {
    return `An empty board can be counted up to size ${LIMITS.countSize}. For size ${grouped(board.size)}, use --limit to stop early, or solve for one solution.`;
  }
  return exactSearchProblem(board) ?? methodProblem(method, board);
}
