import type { RuleName, Shape } from './rules';
import type { Square } from './square';

export { RULE_NAMES, type RuleName } from './rules';

export const CHALLENGES = ['corner', 'off-diagonals', 'half-turn', 'apart', 'no-three'] as const;

/** A property that the player is asked for. `apart` is to keep off the squares of another solution. */
export type Challenge =
  { kind: Exclude<(typeof CHALLENGES)[number], 'apart'> } | { kind: 'apart'; squares: Square[] };

/** What a solution must be besides safe. Hints that seek a new family list the known solutions, as "1,3,0,2". */
export type Goal = Challenge | { kind: 'new-family'; known: string[] };

export interface Puzzle extends Shape {
  givens: Square[];
  blocked: Square[];
  /** Only without regions. A board that misses it is not solved. */
  goal?: Goal;
}

/** The player's marks. Queens are listed oldest first. */
export interface Position {
  queens: Square[];
  crosses: Square[];
}

export type Board = Puzzle & Position;

export function emptyPuzzle(size: number, rule: RuleName = 'classic'): Puzzle {
  return { rule, size, givens: [], blocked: [], regions: null };
}

export function puzzleOf({ rule, size, givens, blocked, regions, stars = 1, goal }: Puzzle): Puzzle {
  if (goal && !regions) return { rule, size, givens, blocked, regions, goal };
  return regions && stars > 1
    ? { rule, size, givens, blocked, regions, stars }
    : { rule, size, givens, blocked, regions };
}

/** The rule of a board that names none, as in most formats and in older files. */
export function impliedRule(regions: unknown): RuleName {
  return regions ? 'regions' : 'classic';
}

/** The rule as a field to write out, or null where the board implies it. */
export function unusualRule({ rule, regions }: Shape): { rule: RuleName } | null {
  return rule === impliedRule(regions) ? null : { rule };
}

/** The same puzzle or board with these regions or none, under the rule that this implies. */
export function withRegions<Whole extends Puzzle>(puzzle: Whole, regions: number[] | null): Whole {
  return { ...puzzle, rule: impliedRule(regions), regions };
}

/** The same puzzle or board, with this many queens to a unit. */
export function withStars<Whole extends Puzzle>(puzzle: Whole, stars: number): Whole {
  // Adding a property only to delete it is slow, and generators come here for every map that they try.
  if (stars !== 1) return { ...puzzle, stars };
  const changed = { ...puzzle };
  delete changed.stars;
  return changed;
}

export function challengeOf({ goal }: Puzzle): Challenge['kind'] | undefined {
  return goal?.kind === 'new-family' ? undefined : goal?.kind;
}

export function withoutGoal<Whole extends Puzzle>(puzzle: Whole): Whole {
  const plain = { ...puzzle };
  delete plain.goal;
  return plain;
}

export function boardOf(puzzle: Puzzle, position: Partial<Position> = {}): Board {
  return { ...puzzleOf(puzzle), queens: position.queens ?? [], crosses: position.crosses ?? [] };
}

export function emptyBoard(size: number, rule?: RuleName): Board {
  return boardOf(emptyPuzzle(size, rule));
}

/** The puzzle that remains when the queens must stay and the crossed squares must stay empty. */
export function narrowed(puzzle: Puzzle, queens: readonly Square[], crosses: readonly Square[] = []): Puzzle {
  return {
    ...puzzleOf(puzzle),
    givens: [...puzzle.givens, ...queens],
    blocked: [...puzzle.blocked, ...crosses],
  };
}

export function allQueens(board: Board): Square[] {
  return [...board.givens, ...board.queens];
}

/** True for the N-queens game under any rule: no regions, givens or blocked squares. */
export function isBare(puzzle: Puzzle): boolean {
  return !puzzle.regions && puzzle.givens.length === 0 && puzzle.blocked.length === 0;
}

/** Text grids cannot tell givens from a player's queens, so the reader may say that they are givens. */
export function withQueensGiven(board: Board): Board {
  return { ...board, givens: allQueens(board), queens: [] };
}
