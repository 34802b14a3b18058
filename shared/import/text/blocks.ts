import { excerpt } from '../../formats/reading';
import { finish } from '../../solvers/work';
import { LIMITS } from '../../util/limits';
import { fail, ok } from '../../util/result';
import { readBracketed } from './brackets';
import { readAroundCounts } from './counts';
import { axisOf, statedSize, unexplained, withMeaning, withStatedSize, type StatedSize } from './headings';
import { oversizeProblem } from './oversize';
import { cellsOf, cutIntoPassages, type Passage } from './passages';
import { each, isFull, withSkipped, type Read, type ReadOptions } from './reading';
import { readSquareNames } from './squares';
import { readTable } from './table';

/** A line of tabs alone is not blank: it is an empty row of a spreadsheet. */
const isBlank = (line: string): boolean => /^ *$/.test(line);
const filledLines = ({ lines }: Passage): string[] => lines.filter((line) => !isBlank(line));

/** Squares and pairs run on from line to line, unless each line has all the queens of a board. */
function readLines(lines: string[], options: ReadOptions): Read {
  const readListed = (some: string[]): Read | null =>
    readSquareNames(some, options) ?? readBracketed(some, options);
  const readFull = (line: string): Read => {
    const found = readListed([line.replace(/[,;] ?$/, '')]);
    const areFull = found?.ok && found.value.every(({ board, used }) => used.size && isFull(board));
    return areFull ? found : fail({ kind: 'no-board', text: excerpt(line) });
  };
  const boards = lines.length > 1 ? each(lines, readFull) : null;
  return boards?.ok ? boards : (readListed(lines) ?? readTable(lines, options));
}

function readWhole(passage: Passage, stated: StatedSize | undefined, options: ReadOptions): Read {
  const lines = filledLines(passage);
  const problem = oversizeProblem(lines);
  if (problem) return fail(problem);
  const axis = options.axis ?? axisOf(passage);
  const read = withStatedSize(stated, (size) =>
    readAroundCounts(lines, { ...options, axis, size: options.size ?? size }, readLines),
  );
  if (!read.ok) return read;
  const readings = read.value.map((reading) => withMeaning(reading, passage, options));
  return ok(withSkipped(readings, unexplained(passage, readings[0])));
}

/** A header such as "6 6 1", or a number such as "92", "#1", "2/2" or "0.004". */
const NUMBERS = /^\s*([4-9]|[1-9]\d+)(?:[ ,\t]+\1)?[ ,\t]+\d+\s*$|^[\s#=*-]*\d[\d.:/]{0,20}[\s)=*-]*$/;
/** A comment, or one token that is no part of a frame, such as a prompt. */
const SCRAP = /^\s*(?:(?:#|%|\/\/) .*|(?![-=_+─-╿]{2}|[[\](){}])[^\s,;|]+)\s*$/;
const RULE = /^ *(?:([-=_*~#])\1{2,}) *$/;

/**
 * The lines that may stand between boards with no word to tell them by, in the order that they are tried:
 * blank lines and rules may as well lie within one board. None is as wide as the rows and made of their symbols.
 */
function partings(lines: string[]): ((line: string) => boolean)[] {
  const rows = lines.filter((line) => !isBlank(line) && !RULE.test(line));
  const [width] = rows
    .map((line) => cellsOf(line).length)
    .sort((a, b) => a - b)
    .slice(rows.length >> 1);
  const drawn = new Set(rows.slice(0, 100).join('').replaceAll('-1', ''));
  const misfit = (line: string): number => Math.abs(cellsOf(line).length - width);
  const isScrap = (line: string): boolean =>
    line.length <= LIMITS.gridSize &&
    (NUMBERS.test(line) ? misfit(line) > 0 : SCRAP.test(line) && !RULE.test(line) && misfit(line) > 1);
  const isRule = (line: string): boolean =>
    RULE.test(line) && (!drawn.has(line.trim()[0]) || misfit(line) > 1);
  return [[], [isBlank], [isRule], [isBlank, isRule]].map(
    (tests) => (line) => isScrap(line) || tests.some((test) => test(line)),
  );
}

/** Null unless the parts look like boards. A row of a broken matrix would read as a list, but not as a full one. */
function readParts(parts: Passage[], stated: StatedSize | undefined, options: ReadOptions): Read | null {
  const filled = parts.filter((part) => filledLines(part).length > 0);
  let isFirstRead = false;
  const read = each(filled, (part) => {
    const size = stated?.isDeclared ? stated : (statedSize(part.words) ?? stated);
    const found = readWhole(part, size, options);
    const isRow = filled.length > 1 && filledLines(part).length === 1;
    if (isRow && found.ok && !found.value.every(({ board }) => isFull(board)))
      return fail({ kind: 'no-board', text: excerpt(filledLines(part)[0]) });
    isFirstRead ||= found.ok;
    return found;
  });
  if (!read.ok) return isFirstRead || filled.length === 1 ? read : null;
  const below = parts.filter((part) => !filled.includes(part)).flatMap((part) => part.words);
  return filled.length > 0 ? ok(withSkipped(read.value, [], below)) : null;
}

/** The boards in a passage: one reading of all its lines if there is one, and otherwise one of each part. */
export function readPassage(passage: Passage, stated: StatedSize | undefined, options: ReadOptions): Read {
  const whole = readWhole(passage, stated, options);
  const { lines } = passage;
  if (whole.ok || lines.length < 2) return whole;
  let refusal: Read | null = null;
  const tried = new Set([0]);
  for (const isParting of partings(lines)) {
    const count = lines.filter(isParting).length;
    if (tried.has(count)) continue;
    tried.add(count);
    const parts = finish(cutIntoPassages(lines, (line) => (isParting(line) ? null : line)));
    parts[0] = { ...parts[0], label: passage.label, words: [...passage.words, ...parts[0].words] };
    const read = readParts(parts, stated, options);
    if (read?.ok) return read;
    refusal ??= read;
  }
  // Two forms of one board may have no line between them: a list and its drawing, or a puzzle and its answer.
  const rows = filledLines(passage);
  for (const at of [1, -1, rows.length >> 1]) {
    const below = { words: [], label: '', lines: rows.slice(at) };
    const read = readParts([{ ...passage, lines: rows.slice(0, at) }, below], stated, options);
    const [first, second, third] = read?.ok ? read.value : [];
    if (read && second && !third && first.board.size === second.board.size && first.kind !== second.kind)
      return read;
  }
  return refusal ?? whole;
}
