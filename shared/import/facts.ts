import type { Square } from '../board/square';
import type { Cell, FormatProblem } from '../formats/problems';
import type { Format } from '../formats/write';
import type { Corners } from './picture/photo/perspective';
import type { PictureKind } from './picture/signature';

export type Cause =
  | FormatProblem
  | { kind: 'empty' | 'not-text' | 'too-many-bytes' | 'bad-brackets' | 'several-numbers' }
  | { kind: 'too-many-lines' | 'too-many-entries' | 'grid-too-large'; limit: number }
  | { kind: 'too-large-to-play'; size: number; limit: number }
  | { kind: 'no-board' | 'not-a-square'; text: string }
  | { kind: 'not-in-format'; text: string; format: Format }
  | ({ kind: 'unknown-symbol' | 'split-region' } & Cell)
  | { kind: 'unsupported-picture' | 'damaged-picture'; format?: PictureKind }
  | { kind: 'unclear-board'; corners: Corners }
  | { kind: 'no-board-at-corners' | 'encrypted-pdf' | 'damaged-pdf' | 'page-too-slow' }
  | { kind: 'too-many-pages'; count: number }
  | { kind: 'page-too-large'; page: number }
  | { kind: 'no-board-in-pdf'; unclear: number[] }
  | { kind: 'too-many-pixels' | 'picture-too-long'; width: number; height: number; limit: number }
  | { kind: 'no-board-in-picture'; smallest: number; largest: number };

/** Why input is refused, and where: in which of several boards, from 1, after which label, or from which line on. */
export type ReadProblem = Cause & { board?: number; label?: string; line?: number };

export type PageTrouble = 'pages-unclear' | 'pages-with-thumbnails' | 'pages-damaged';

/** An assumption that is worth telling. */
export type Note =
  | { kind: 'numbered-queens' | 'marks-left-out' }
  | { kind: 'read-as-empty' | 'read-as-queens' | 'read-as-blocked'; symbols: string[] }
  | { kind: 'read-as-no-queen'; base: number; value: number }
  | { kind: 'short-list'; length: number; size: number; axis: 'rows' | 'columns' }
  | { kind: 'size-assumed'; size: number }
  | { kind: 'stars-found' | 'stars-assumed' | 'no-solution' | 'several-solutions'; stars: number }
  | { kind: 'unclear-left-out' | 'thumbnails-left-out' | 'symbols-left-out'; count: number }
  | { kind: PageTrouble; pages: number[] }
  | { kind: 'answers-left-out'; count: number; pages: number[] }
  | { kind: 'pdf-cut-short' }
  | { kind: 'close-calls'; squares: Square[]; size: number };

/** A guess that someone must confirm, by setting the `option`. */
export type Question =
  | { kind: 'base'; option: 'base' }
  | { kind: 'size'; option: 'size'; choices: number[] }
  | { kind: 'stray-line'; option: 'size'; line: string; size: number; choices: number[] }
  | { kind: 'symbols'; option: 'x'; symbols: string[] }
  | { kind: 'label'; option: 'x'; label: string }
  | { kind: 'queens-or-regions'; option: 'from' }
  | { kind: 'hidden-regions'; option: 'from'; symbol: string }
  | { kind: 'stars'; option: 'stars'; line: string; stars: number };
