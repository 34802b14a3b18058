import { headerDirection } from './cells';
import { markOf } from './grid';
import { isListEntry } from './list';
import type { ReadContext } from './reading';

/** The runs of lines that hold boards, and what the words around them state. */
export interface Blocks extends Pick<ReadContext, 'titleSize'> {
  blocks: string[][];
}

/** Only the head of a line is searched for words, so that a list of millions costs nothing here. */
const HEAD = 200;

const SIZE_IN_TITLE = /\b(?:n|size) ?[=:] ?(\d{1,8})\b|\b(\d{1,8})[ -]queens\b|\b(\d{1,8}) ?[x×] ?\3\b/i;
/** "Solution 1:", "int q[8] =" or "8x8:". */
const LABEL =
  /^[\s"]*(?:\p{L}[^[\]{}=:]{0,60}(?:\[\d{0,8}\] ?)?|\d{1,8} ?[x×] ?\d{1,8} ?|\d{1,8}[ -]queens ?)(?::=?|=|<-)\s*/iu;
/** How a board starts when it follows a label: a bracket, a digit string, three numbers or a square. */
const DATA_AFTER_LABEL = /^(?:[a-z_.]{0,20}[[({<]|\d{4,10}\s*$|-?\d+[\s,;]+-?\d+[\s,;]+-?\d|q?[a-z]\d+\b)/i;
/** A bracket that opens data, and not a remark such as "(see below)". */
const OPENS_LIST = /^\s*[a-z_.]{0,20}[[({<](?![a-z]{3,} )/i;
/** Titles without a word in them: "8x8", or a date. */
const WORDLESS_TITLE =
  /^\W*(?:\d{1,8} ?[x×] ?\d{1,8}|\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})\W*$/i;
/** Words that occur within boards: runs of marks, square names and row labels. */
const CELL_WORD = /^(?:[qxo\d]+|q?[a-z]{1,2}\d+|[a-z]{3,5}\d{3,}|row\d*|and)$/i;

function wordsOf(line: string): string[] {
  return line
    .slice(0, HEAD)
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
}

/** A row of a sheet with a stray word in it is a mistake to report, and must not be skipped like a title. */
function isSheetRow(head: string): boolean {
  const cells = head.split(/,(?! )|[;\t]/).filter(Boolean);
  const values = cells.filter((cell) => /^(?:\d+|[q.#])$/i.test(cell.trim()));
  return values.length > 0 && 2 * values.length >= cells.length;
}

function isWordy(line: string): boolean {
  const head = line.slice(0, HEAD);
  if (OPENS_LIST.test(head) || isSheetRow(head)) return false;
  const words = wordsOf(head.replace(/dtype=.*/, ''));
  // The last word of a long line may be cut in two.
  if (line.length > HEAD) words.pop();
  const isCell = (word: string): boolean =>
    markOf(word) !== undefined || isListEntry(word) || CELL_WORD.test(word);
  return WORDLESS_TITLE.test(head) || words.some((word) => /\p{L}{2}/u.test(word) && !isCell(word));
}

/** The part of a line that belongs to a board, or null if it is all prose. */
function dataIn(line: string): string | null {
  const head = line.slice(0, HEAD);
  const label = /^\s*row ?\d/i.test(head) ? undefined : LABEL.exec(head)?.[0];
  if (label) return DATA_AFTER_LABEL.test(line.slice(label.length)) ? line.slice(label.length) : null;
  return isWordy(line) && !headerDirection(head) ? null : line;
}

/** How many words a line has besides coordinate labels; 0 for a single run of letters in one case, such as AABBC. */
function buildOf(line: string): number {
  const words = wordsOf(line);
  const named = words.length > 3 ? words : words.filter((word) => !/^\d+$/.test(word));
  return named.length === 1 && /^(?:[\p{Lu}\d]+|[\p{Ll}\d]+)$/u.test(named[0])
    ? 0
    : Math.max(1, named.length);
}

/** A title in capitals, such as QUEENS, stands above a complete square and has letters that no row has. */
function isTitleAbove(first: string, rows: string[]): boolean {
  const strangers = new Set(
    [...first.trim().slice(0, HEAD)].filter((letter) => !rows.some((row) => row.includes(letter))),
  );
  return strangers.size > 1 && wordsOf(rows[0])[0]?.length === rows.length;
}

/** Region labels look like words. They are told apart by filling most of the text with lines of one build. */
function regionLines(lines: readonly string[]): Set<string> {
  const isMost = (count: number): boolean => count > 1 && 2 * count >= lines.length - 2;
  if (!isMost(lines.filter(isWordy).length)) return new Set();
  const byBuild = new Map<number, string[]>();
  for (const line of lines) {
    const build = buildOf(line);
    if (!byBuild.get(build)?.push(line)) byBuild.set(build, [line]);
  }
  const isTable = ([words, members]: [number, string[]]): boolean =>
    isMost(members.length) && (words === 0 || (words > 2 && words <= members.length + 1));
  const [first, ...rest] = [...byBuild].find(isTable)?.[1] ?? [];
  if (first === undefined) return new Set();
  return new Set(isTitleAbove(first, rest) ? rest : [first, ...rest]);
}

/** Separates boards from titles, labels and remarks. */
export function findBlocks(lines: readonly string[]): Blocks {
  const regions = regionLines(lines.filter((line) => /[^\s,;]/.test(line)));
  const found: Blocks = { blocks: [[]] };
  for (const line of lines) {
    const data = regions.has(line) ? line : dataIn(line);
    if (data !== line) {
      const size = SIZE_IN_TITLE.exec(line.slice(0, HEAD))?.slice(1).find(Boolean);
      if (size) found.titleSize ??= Number(size);
      found.blocks.push([]);
    }
    if (data !== null) found.blocks[found.blocks.length - 1].push(data);
  }
  // Bare separators are an empty sheet only when there is nothing else.
  const content = found.blocks.length === 1 ? /[^ ]/ : /[^\s,;=]/;
  const isRule = (block: string[]): boolean =>
    block.filter((line) => line.trim()).length === 1 && block.some((line) => /^ *[-=_*]{3,} *$/.test(line));
  return {
    ...found,
    blocks: found.blocks.filter((block) => block.some((line) => content.test(line)) && !isRule(block)),
  };
}
