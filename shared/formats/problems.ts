import type { RuleName } from '../board/puzzle';
import type { BoardProblem } from '../board/soundness';
import type { GameProblem } from '../game/schema';
import type { Result } from '../util/result';

/** Why a stored file cannot be read. */
export type Damage =
  | { kind: 'empty' | 'not-unicode' | 'not-json' | 'foreign' }
  | { kind: 'too-large'; bytes: number }
  | { kind: 'newer'; version: number; current: number }
  | { kind: 'too-many'; list: string; limit: number }
  | GameProblem
  /** The path leads from the top of the file to the value: `['moves', 3, 'place']`. */
  | { kind: 'bad-value'; path: (string | number)[]; board?: BoardProblem };

/** Why a text in a known format is no board. Rows, columns and entries count from 1, as a person finds them. */
export type FormatProblem =
  | { kind: 'cut-short' | 'too-deep' | 'not-json' | 'no-size' | 'result-without-board' }
  | { kind: 'mistyped-code' | 'newer-code' }
  | { kind: 'bad-size' | 'bad-stars'; text: string; limit: number }
  | { kind: 'stars-without-regions'; stars: number }
  | { kind: 'stars-do-not-fit'; stars: number; size: number }
  | { kind: 'size-differs' | 'stars-differ'; found: number; stated: number }
  | { kind: 'not-square'; rows: number; columns: number }
  | { kind: 'uneven-row' | 'uneven-rank'; row: number; length: number; usual: number }
  | { kind: 'region-count'; count: number; size: number; lone?: Cell }
  | ({ kind: 'no-region' } & Cell)
  | { kind: 'not-a-column'; entry: number; text: string; size: number; mayBeLarger?: boolean }
  | { kind: 'not-a-pair'; entry: number; text: string }
  | { kind: 'off-board'; text: string; size: number; key?: string }
  | { kind: 'other-piece' | 'other-puzzle' | 'bad-colouring' | 'not-a-list'; text: string }
  | { kind: 'square-twice' | 'square-missing'; square: number }
  | { kind: 'unfilled-state'; n: number }
  | { kind: 'bad-walls'; length: number; text: string }
  | { kind: 'unknown-rule'; text: string; rules: RuleName[] }
  | { kind: 'against-rule'; problem: BoardProblem }
  | { kind: 'damaged-game'; damage: Damage };

export interface Cell {
  text: string;
  row: number;
  column: number;
}

export type Parsed<T> = Result<T, FormatProblem>;

/** Why a format cannot hold a board. */
export type WriteProblem =
  | { kind: 'loses-rule'; rule: RuleName }
  | { kind: 'loses-blocked' | 'loses-givens' | 'no-queens' | 'two-in-a-row' | 'gap-in-rows' }
  | { kind: 'too-small' | 'too-many-clues' | 'ambiguous-blocked' }
  | { kind: 'too-large' | 'needs-full-board'; limit: number }
  | { kind: 'stars-do-not-fit'; stars: number; size: number }
  | { kind: 'split-region'; region: number };
