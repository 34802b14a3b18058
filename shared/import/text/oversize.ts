import { LIMITS } from '../../util/limits';
import type { ReadProblem } from '../facts';
import { nestsTooDeep } from '../../formats/json-text';

const IS_SEPARATOR = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(' \t,;|[](){}"\''.includes(String.fromCharCode(code))),
);
/** Room for coordinate labels and a frame. */
const MARGIN = 4;
/** Rows of a grid are alike, so a few of them tell its width. */
const ROWS_SAMPLED = 5;
/** A tower of brackets shows within this many characters. Nesting further on is the reader's to refuse. */
const HEAD = 1_000;

/** Counts without making a string of each, which is what a reader would run out of memory on. */
function countEntries(line: string): number {
  let entries = 0;
  for (let at = 0, wasSeparator = 1; at < line.length && entries <= LIMITS.boardSize; at++) {
    const code = line.charCodeAt(at);
    const isSeparator = code < 128 ? IS_SEPARATOR[code] : 0;
    entries += wasSeparator & ~isSeparator;
    wasSeparator = isSeparator;
  }
  return entries;
}

/** An upper bound that is close for real grids: a row has its entries, its empty cells or, in one run, its characters. */
function widthOf(line: string): number {
  const entries = countEntries(line);
  if (entries > 2) return entries;
  return /[,;\t]/.test(line) && !/[^\s,;]{3}/.test(line) ? line.length / 2 : line.trim().length;
}

/** Why a block is past a limit, found before it is split into cells; null if it is not. */
export function oversizeProblem(lines: readonly string[]): ReadProblem | null {
  if (nestsTooDeep(lines[0]?.slice(0, HEAD) ?? '')) return { kind: 'too-deep' };
  const widths = lines.slice(0, ROWS_SAMPLED).map(widthOf);
  if (lines.length > 1 && widths.filter((width) => width > LIMITS.gridSize + MARGIN).length > 1)
    return { kind: 'grid-too-large', limit: LIMITS.gridSize };
  const entries =
    lines.length === 1 && lines[0].length > LIMITS.boardSize
      ? widths[0]
      : lines.reduce((total, line) => total + countEntries(line), 0);
  return entries > LIMITS.boardSize ? { kind: 'too-many-entries', limit: LIMITS.boardSize } : null;
}
