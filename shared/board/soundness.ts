import type { Board, Puzzle, RuleName } from './puzzle';
import { hasRegions, ruleOf } from './rules';

export type BoardProblem =
  | { kind: 'square-off-board' | 'square-twice' }
  | { kind: 'rule-needs-regions' | 'rule-takes-no-regions'; rule: RuleName }
  | { kind: 'stars-beyond-rule' | 'size-beyond-rule'; rule: RuleName; limit: number }
  | { kind: 'regions-misfit' | 'region-missing'; size: number };

/** What is wrong with the make-up of a board, or null. Queens that clash are not wrong in this sense. */
export function boardProblem(board: Puzzle & Partial<Board>): BoardProblem | null {
  const { rule, size, givens, blocked, regions, stars = 1, queens = [], crosses = [] } = board;
  const { maxQueensPerUnit, maxSize } = ruleOf(board);
  for (const squares of [[...givens, ...queens], blocked, crosses]) {
    if (squares.some((square) => square >= size * size)) return { kind: 'square-off-board' };
    if (new Set(squares).size < squares.length) return { kind: 'square-twice' };
  }
  if (hasRegions(board) !== (regions !== null))
    return { kind: regions ? 'rule-takes-no-regions' : 'rule-needs-regions', rule };
  if (stars > maxQueensPerUnit) return { kind: 'stars-beyond-rule', rule, limit: maxQueensPerUnit };
  if (size > maxSize) return { kind: 'size-beyond-rule', rule, limit: maxSize };
  if (!regions) return null;
  if (regions.length !== size * size || regions.some((each) => each >= size))
    return { kind: 'regions-misfit', size };
  return new Set(regions).size < size ? { kind: 'region-missing', size } : null;
}
