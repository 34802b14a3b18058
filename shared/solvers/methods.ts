import type { Board, RuleName } from '../board/puzzle';
import { fatalDivisor, hasRegions, mayUse, starsOf, type Kernel } from '../board/rules';
import { LIMITS } from '../util/limits';
import { SEARCH_OPTIONS, type SearchOption, type SearchOptions } from './search-options';

interface MethodRow {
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

const EXACT_STEPPER = { maxSize: LIMITS.stepperSize, isExact: true, isStepper: true } as const;
const LOCAL_STEPPER = { ...EXACT_STEPPER, kernel: 'local-search', isExact: false } as const;

/** By their names on the command line. */
const ROWS = {
  auto: { ...EXACT_STEPPER, maxSize: LIMITS.boardSize, isStepper: false },
  'most-constrained': EXACT_STEPPER,
  'most-neighbours': EXACT_STEPPER,
  rows: { ...EXACT_STEPPER, kernel: 'textbook' },
  backtracking: { ...EXACT_STEPPER, kernel: 'textbook', options: ['variables', 'values', 'inference'] },
  sweep: { ...LOCAL_STEPPER, maxSize: LIMITS.sweepSize, movesQueens: true },
  'min-conflicts': {
    maxSize: LIMITS.boardSize,
    kernel: 'local-search',
    refusesBlocked: true,
    isExact: false,
    isStepper: false,
  },
  'hill-climbing': { ...LOCAL_STEPPER, options: ['sideways', 'restarts'] },
  annealing: { ...LOCAL_STEPPER, options: ['temperature', 'cooling', 'restarts'] },
  genetic: { ...LOCAL_STEPPER, options: ['population', 'mutation', 'restarts'] },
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

export function methodsWith(option: SearchOption): Method[] {
  return METHODS.filter((method) => METHOD_TABLE[method].options?.includes(option));
}

/** What a board has that a method does not take. All of them take givens. */
export type Unsuited = { method: Method } & (
  { kind: 'unsuited-rule'; rule: RuleName } | { kind: 'unsuited-stars' } | { kind: 'unsuited-blocks' }
);

export type MethodProblem =
  | Unsuited
  | { kind: 'stray-option'; method: Method; option: SearchOption; methods: Method[] }
  | { kind: 'too-large-for-method'; method: Method; size: number; limit: number }
  | {
      kind: 'too-large-with-blocks' | 'too-large-to-search' | 'too-large-to-count';
      size: number;
      limit: number;
    };

/** An option that the method would ignore is refused, so that no result passes for what it is not. */
export function optionProblem(method: Method, options: SearchOptions): MethodProblem | null {
  const option = SEARCH_OPTIONS.find(
    (each) => options[each] !== undefined && !methodsWith(each).includes(method),
  );
  return option ? { kind: 'stray-option', method, option, methods: methodsWith(option) } : null;
}

export function unsuitedTrait(method: Method, board: Board): Unsuited | null {
  const { kernel, refusesBlocked } = METHOD_TABLE[method];
  if (starsOf(board) > 1 && method !== 'auto') return { kind: 'unsuited-stars', method };
  if (kernel && !mayUse(kernel, board)) return { kind: 'unsuited-rule', method, rule: board.rule };
  return refusesBlocked && board.blocked.length > 0 ? { kind: 'unsuited-blocks', method } : null;
}

export function methodProblem(method: Method, board: Board): MethodProblem | null {
  const { size, blocked } = board;
  const { maxSize } = METHOD_TABLE[method];
  const unsuited = unsuitedTrait(method, board);
  if (unsuited) return unsuited;
  if (size > maxSize) return { kind: 'too-large-for-method', method, size, limit: maxSize };
  if (fatalDivisor(board)) return null;
  const limit = LIMITS.sweepSize;
  return blocked.length > 0 && size > limit ? { kind: 'too-large-with-blocks', size, limit } : null;
}

export function exactSearchProblem(board: Board): MethodProblem | null {
  const { size } = board;
  if (size <= LIMITS.exactSize || fatalDivisor(board)) return null;
  return { kind: 'too-large-to-search', size, limit: LIMITS.exactSize };
}

export function countProblem(
  method: CountingMethod,
  board: Board,
  limit: number | null,
): MethodProblem | null {
  const { size, givens, blocked, queens } = board;
  const isEmpty = !hasRegions(board) && givens.length + blocked.length + queens.length === 0;
  if (limit === null && isEmpty && size > LIMITS.countSize && !fatalDivisor(board))
    return { kind: 'too-large-to-count', size, limit: LIMITS.countSize };
  return exactSearchProblem(board) ?? methodProblem(method, board);
}
