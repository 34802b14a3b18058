import type { Board } from '../board/puzzle';
import { fail, ok, type Result } from '../util/result';
import { colouringWriter } from './colouring';
import { fenWriter } from './fen';
import { csvWriter, glyphsWriter, matrixWriter, textGridWriter, tsvWriter } from './grid';
import { jsonWriter } from './json';
import { columnsWriter, digitsWriter, stateWriter } from './list';
import type { WriteProblem } from './problems';
import { puzzlinkWriter } from './puzzlink';
import { emojiWriter, lettersWriter, numbersWriter } from './regions';
import { sbnWriter } from './sbn';
import { shareCodeWriter } from './share-code';
import { pairsWriter, squaresWriter } from './squares';
import { svgWriter } from './svg';
import type { Feature, SvgOptions, Writer } from './writing';

export const WRITERS = {
  code: shareCodeWriter,
  json: jsonWriter,
  list: columnsWriter,
  digits: digitsWriter,
  state: stateWriter,
  pairs: pairsWriter,
  squares: squaresWriter,
  matrix: matrixWriter,
  grid: textGridWriter,
  glyphs: glyphsWriter,
  csv: csvWriter,
  tsv: tsvWriter,
  fen: fenWriter,
  colouring: colouringWriter,
  letters: lettersWriter,
  numbers: numbersWriter,
  emoji: emojiWriter,
  puzzlink: puzzlinkWriter,
  sbn: sbnWriter,
  svg: svgWriter,
} satisfies Record<string, Writer>;

export type Format = keyof typeof WRITERS;
export const FORMATS = Object.keys(WRITERS) as Format[];
export const EXTENSIONS = [...new Set(FORMATS.map(extensionOf))];

/** The formats as the window offers them. */
export const FORMAT_GROUPS = {
  usual: ['code', 'svg', 'json'],
  queens: ['list', 'squares', 'pairs', 'digits', 'fen', 'state'],
  grids: ['grid', 'glyphs', 'matrix', 'csv', 'tsv', 'colouring'],
  regions: ['letters', 'numbers', 'emoji', 'puzzlink', 'sbn'],
} satisfies Record<string, Format[]>;

export function extensionOf(format: Format): string {
  return WRITERS[format].extension ?? 'txt';
}

export interface BoardText {
  text: string;
  /** What the text leaves out or blurs, though the puzzle itself is whole. */
  leftOut: Exclude<Feature, 'blocked'>[];
}

/** Refuses a format that would lose part of the puzzle, and lists the player's marks that it drops. */
export function writeBoard(
  board: Board,
  format: Format,
  base: 0 | 1 = 0,
  picture?: SvgOptions,
): Result<BoardText, WriteProblem> {
  const { rules, holds, maxSize = Infinity } = WRITERS[format];
  const loses = (feature: Feature): boolean => board[feature].length > 0 && !holds.includes(feature);
  if (!rules.includes(board.rule)) return fail({ kind: 'loses-rule', rule: board.rule });
  if (loses('blocked')) return fail({ kind: 'loses-blocked' });
  if (loses('givens') && !holds.includes('queens')) return fail({ kind: 'loses-givens' });
  if (board.size > maxSize) return fail({ kind: 'too-large', limit: maxSize });
  const text = WRITERS[format].write(board, base, picture);
  return text.ok
    ? ok({ text: text.value, leftOut: (['givens', 'queens', 'crosses'] as const).filter(loses) })
    : text;
}
