import { markOf } from '../../formats/grid';
import { symbolsOf } from '../../formats/regions';
import type { Work } from '../../solvers/work';
import { LIMITS } from '../../util/limits';
import { headerDirection } from './cells';
import { isListEntry } from './lists';
import type { Read } from './reading';

/** Lines of data, and the words around them. Every line of a text is in one passage. */
export interface Passage {
  words: string[];
  /** What stands before the data on its line: "Solution 1:" or "blocks =". */
  label: string;
  lines: string[];
  /** In place of lines: what a finder has read already. */
  found?: Read;
}

/** Only the head of a line is searched for words, so that a list of millions costs nothing here. */
export const HEAD = 200;
const LINES_PER_PAUSE = 200;

/** "Solution 1:", "int q[8] =", "8x8:" or "Queens at". */
const LABEL =
  /^[\s"]*(?:\p{L}(?:[^[\]{}=:]|\[\w{0,8}\]){0,60}|\d{1,8} ?[x×] ?\d{1,8} ?|\d{1,8}[ -]queens ?)(?::=?|=|<-)\s*|^(?:\p{L}{1,12} ){1,6}(?:at|on|is|are|be) /iu;
/** How a board starts when it follows a label: a bracket, a digit string, three numbers or a square. */
const DATA_AFTER_LABEL = /^(?:[a-z_.]{0,20}[[({<]|\d{4,10}\s*$|-?\d+[\s,;]+-?\d+[\s,;]+-?\d|q?[a-z]\d+\b)/i;
const OPENS_LIST = /^\s*[a-z_.]{0,20}[[({<]/i;
/** "(see below)", "[INFO]", "[Y/N]", "(0.03 s)", "[12:30:01]", "{nodes: 3}" or "[1] Next". */
const BRACKETED_REMARK =
  /^\s*[a-z_.]{0,20}[[({<](?:(?!none|null|nil|nan|true|false)[a-z]{3,}[ \])>]|["']?[a-z_]{3,}["']?:|\d\] [a-z]{3}|[a-z]\/[a-z]|[\d.]+ ?(?:m?s|%|[a-z]{3,})[\])]|[-\d ]+:\d\d:)/i;
/** What follows a list on its line, as in "[1, 3, 0, 2] fitness = 6". */
const REMARK = /(?<=[\])}][,;]?) +(?:[a-z#%]|\/\/)[^[\](){}]{0,80}$/i;
/** A sheet's line of sums, or of a setting, looks like one of its rows. */
const SHEET_REMARK = /^\W*(?:totals?|sums?|size|stars)\b/i;
/** Titles without a word in them: "8x8", or a date. */
const WORDLESS_TITLE =
  /^\W*(?:\d{1,8} ?[x×\ufffd] ?\d{1,8}(?:\W+\d)?|\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})\W*$/i;
/** Words that occur within boards: runs of marks, square names and row labels. */
const CELL_WORD = /^(?:[qxo\d]+|q?[a-z]{1,2}\d+|[a-z]{3,5}\d{3,}|row\d*|and)$/i;

/** The cells of a line, were it a row, without the row's number. A run such as AABB has one for each symbol. */
export function cellsOf(line: string): string[] {
  const tokens = line.slice(0, HEAD).match(/[^\s,;|│┃║"'[\]]+/g) ?? [];
  const runs = tokens.filter((token) => !/^\d\d?[:.]?$/.test(token));
  const isNumbered = runs.length > 2 && runs.length === tokens.length - 1 && runs[0] !== tokens[0];
  return runs.length === 1 && tokens.length <= 3 && !runs[0].endsWith(':')
    ? symbolsOf(runs[0])
    : isNumbered
      ? runs
      : tokens;
}

/** A row of entries with a stray word in it is a mistake to report, and must not be skipped like a title. */
function isMostlyEntries(head: string): boolean {
  const share = (separator: RegExp, entry: RegExp): number => {
    const cells = head.split(separator).filter(Boolean);
    return cells.filter((cell) => entry.test(cell.trim())).length / cells.length;
  };
  return (
    share(/,(?! )|[;\t]/, /^(?:\d+|[q.#])$/i) >= 1 / 2 ||
    share(/[\s,;]/, /^q?[a-z]\d\d?$/i) > 1 / 2 ||
    (/^\s*\d/.test(head) && share(/[\s,;]/, /^\d+$/) > 3 / 4)
  );
}

function isCell(word: string): boolean {
  return markOf(word) !== undefined || isListEntry(word) || CELL_WORD.test(word);
}

function isWordy(line: string): boolean {
  const head = line.slice(0, HEAD);
  const isComment = /^\s*(?:#+|\/\/|%+) /.test(head) && !cellsOf(head).every(markOf) && !/\|/.test(head);
  if (isComment || /\d%/.test(head) || BRACKETED_REMARK.test(head)) return true;
  if (!/\p{L}{2}/u.test(head)) return WORDLESS_TITLE.test(head);
  if (OPENS_LIST.test(head) || isMostlyEntries(head)) return false;
  const words = head.replace(/dtype=.*/, '').match(/[\p{L}\p{N}]+/gu) ?? [];
  // The last word of a long line may be cut in two.
  if (line.length > HEAD) words.pop();
  return words.some((word) => /\p{L}{2}/u.test(word) && !isCell(word));
}

/** "True" or "None" is what a program's function returned, unless it is in a list of one entry to a line. */
function isLoneValue(lines: readonly string[], index: number): boolean {
  const isEntry = (line = ''): boolean => /^\s*(?:-?\d{1,3}|none|null),?\s*$/i.test(line);
  return (
    /^(?:true|false|none|null)\s*$/i.test(lines[index]) &&
    ![-1, 1].some((step) => isEntry(lines[index + step]))
  );
}

/** Whether a line is one of N lines of N cells, or has N² cells itself, with N labels among them. */
function isInRegions(rows: (at: number) => string[], at: number): boolean {
  const size = rows(at).length;
  if (size >= 16 && new Set(rows(at)).size ** 2 === size) return true;
  if (size < 2 || size > LIMITS.regionsSize) return false;
  let top = at;
  while (at - top < size - 1 && rows(top - 1).length === size) top--;
  for (; top <= at; top++) {
    const square = Array.from({ length: size }, (_, row) => rows(top + row));
    if (square.some((row) => row.length !== size)) return false;
    const isBesideMarks = square.every((row) => row === rows(at) || row.every(markOf));
    const spellings = [square.flat(), square.flat().map((label) => label.toUpperCase())];
    if (spellings.some((labels) => new Set(labels).size === size) && !isBesideMarks) return true;
  }
  return false;
}

/** Whether a line is about as wide as one beside it, and has at most one label that no line nearby has. */
function isLikeNeighbours(rows: (at: number) => string[], at: number): boolean {
  const cells = rows(at);
  const near = new Set([-2, -1, 1, 2].flatMap((step) => rows(at + step)));
  const novel = new Set(cells.filter((cell) => !near.has(cell) && /\D/.test(cell)));
  // Sentences may repeat from line to line, as a trace does, but seldom within one.
  const isSentence = cells.some((cell) => cell.length > 3) && new Set(cells).size === cells.length;
  return (
    cells.length > 1 &&
    !isSentence &&
    [-1, 1].some((step) => Math.abs(rows(at + step).length - cells.length) <= Number(cells.length > 2)) &&
    novel.size < Math.min(2, cells.length - 1)
  );
}

/** Region labels look like words, so a wordy line is judged by its company. */
function rowTest(lines: readonly string[]): (index: number) => boolean {
  const filled = lines.flatMap((line, index) => (/[^-+=_|:,;\s─-╿]/.test(line) ? [index] : []));
  const places = new Map(filled.map((index, at) => [index, at]));
  const cells: string[][] = [];
  const rows = (at: number): string[] => (cells[at] ??= cellsOf(lines[filled[at]] ?? ''));
  return (index) => {
    const at = places.get(index) ?? -1;
    return isInRegions(rows, at) || isLikeNeighbours(rows, at);
  };
}

/** Labelled numbers end where something else begins, and a labelled list with its bracket unless another follows. */
function isPastValue({ label, lines: [first] }: Passage, line: string): boolean {
  if (!label) return false;
  if (/^\d+\s*$/.test(first)) return /[2-9]/.test(first) || first.length !== line.trim().length;
  if (/^[\d ,;]+$/.test(first.slice(0, HEAD))) return /[^-\d\s,;]/.test(line.slice(0, HEAD));
  return /^\s*(?!-{3}|={3})[^\s[({<\])}>]/.test(line) && /[\])}][;.]?\s*$/.test(first.slice(-9));
}

/** Cuts lines into passages. `dataIn` gives the end of a line that is data, or null if it is all words. */
export function* cutIntoPassages(
  lines: readonly string[],
  dataIn: (line: string, index: number) => string | null,
): Work<Passage[]> {
  const passages: Passage[] = [{ words: [], label: '', lines: [] }];
  for (const [index, line] of lines.entries()) {
    const data = dataIn(line, index);
    let last = passages[passages.length - 1];
    if ((data !== line || isPastValue(last, line)) && last.lines.some((each) => /[^\s,;=]/.test(each)))
      passages.push((last = { words: [], label: '', lines: [] }));
    if (data !== line) last.lines = [];
    if (data === null) last.words.push(line);
    else {
      last.label ||= line.slice(0, line.length - data.length);
      const remark = REMARK.exec(data.slice(-HEAD))?.[0];
      if (remark) last.words.push(remark);
      last.lines.push(remark ? data.slice(0, -remark.length) : data);
    }
    if (index % LINES_PER_PAUSE === 0) yield;
  }
  // Bare separators are an empty sheet only when there is nothing else.
  const last = passages[passages.length - 1];
  if (last.words.length > 0 && !last.lines.some((line) => /[^\s,;=]/.test(line))) last.lines = [];
  return passages;
}

/** Parts boards from titles, labels and remarks. */
export function findPassages(lines: readonly string[]): Work<Passage[]> {
  let isRow: ((index: number) => boolean) | undefined;
  return cutIntoPassages(lines, (line, index) => {
    const head = line.slice(0, HEAD);
    const label = /^\s*row ?\d/i.test(head) ? undefined : LABEL.exec(head)?.[0];
    if (label) {
      const data = line.slice(label.length);
      return DATA_AFTER_LABEL.test(data) && !BRACKETED_REMARK.test(data) ? data : null;
    }
    if (SHEET_REMARK.test(head) || isLoneValue(lines, index)) return null;
    return !isWordy(line) || headerDirection(head) || (isRow ??= rowTest(lines))(index) ? line : null;
  });
}
