// Parts lines of data from the titles, labels and remarks around them.
import { markOf } from '../../formats/grid';
import { symbolsOf } from '../../formats/regions';
import type { Work } from '../../solvers/work';
import { headerDirection } from './cells';
import { isListEntry } from './lists';
import { HEAD, type Read } from './reading';
import { OPENS_LIST } from './table';

/** Lines of data, and the words above them. Every line of a text is in one passage. */
export interface Passage {
  words: string[];
  /** What stands before the data on its line: "Solution 1:" or "blocks =". */
  label: string;
  lines: string[];
  /** What the lines hold. A finder's passage has this in place of them. */
  read?: Read;
}

/** "Solution 1:", "int q[8] =", "8x8:" or "Queens at", but not "Row 1:". */
const LABEL =
  /^(?!\s*row ?\d)(?:[\s"]*(?:\p{L}(?:[^[\]{}=:]|\[\w{0,8}\]){0,60}|\d{1,8} ?[x×] ?\d{1,8} ?|\d{1,8}[ -]queens ?)(?::=?|=|<-)\s*|(?:\p{L}{1,12} ){1,6}(?:at|on|is|are|be) )/iu;
/** How a board starts when it follows a label: a bracket, a digit string, three numbers or a square. */
const DATA_AFTER_LABEL = /^(?:[a-z_.]{0,20}[[({<]|\d{4,10}\s*$|-?\d+[\s,;]+-?\d+[\s,;]+-?\d|q?[a-z]\d+\b)/i;
/** "(see below)", "[INFO]", "[Y/N]", "(0.03 s)", "[12:30:01]", "{nodes: 3}" or "[1] Next". */
const BRACKETED_REMARK =
  /^\s*[a-z_.]{0,20}[[({<](?:(?!none|null|nil|nan|true|false)[a-z]{3,}[ \])>]|["']?[a-z_]{3,}["']?:|\d\] [a-z]{3}|[a-z]\/[a-z]|[\d.]+ ?(?:m?s|%|[a-z]{3,})[\])]|[-\d ]+:\d\d:)/i;
/** What follows a list on its line, as in "[1, 3, 0, 2] fitness = 6". */
const REMARK = /(?<=[\])}][,;]?) +(?:[a-z#%]|\/\/)[^[\](){}]{0,80}$/i;
/** Never a row, however like one: a sheet's line of sums or of a setting, "8x8", a date, or a percentage. */
const NO_ROW =
  /^\W*(?:totals?|sums?|size|stars)\b|^\W*(?:\d+ ?[x×\ufffd] ?\d+(?:\W+\d)?|\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})\W*$|\d%/i;
/** Words that occur within boards: runs of marks, square names and row labels. */
const CELL_WORD = /^(?:[qxo\d]+|q?[a-z]{1,2}\d+|[a-z]{3,5}\d{3,}|row\d*|and)$/i;

/** The cells of a line, were it a row, without the row's number. A run such as AABB has one for each symbol. */
export function cellsOf(line: string): string[] {
  const tokens = line.slice(0, HEAD).match(/[^\s,;|│┃║"'[\]]+/g) ?? [];
  const runs = tokens.filter((token) => !/^\d\d?[:.]?$/.test(token));
  if (runs.length === 1 && tokens.length <= 3 && !runs[0].endsWith(':')) return symbolsOf(runs[0]);
  return runs.length > 2 && runs.length === tokens.length - 1 && runs[0] !== tokens[0] ? runs : tokens;
}

const isCell = (word: string): boolean => !!markOf(word) || isListEntry(word) || CELL_WORD.test(word);

function isWordy(line: string): boolean {
  const head = line.slice(0, HEAD);
  const isComment = /^\s*(?:#+|\/\/|%+) [^|]*$/.test(head) && !cellsOf(head).every(markOf);
  if (isComment || BRACKETED_REMARK.test(head)) return true;
  if (!/\p{L}{2}/u.test(head) || OPENS_LIST.test(head) || headerDirection(head)) return false;
  // A row of entries with a stray word in it is a mistake to report, and must not be skipped like a title.
  const share = (separator: RegExp, entry: RegExp): number => {
    const cells = head.split(separator).filter(Boolean);
    return cells.filter((cell) => entry.test(cell.trim())).length / cells.length;
  };
  if (share(/,(?! )|[;\t]/, /^(?:\d+|[q.#])$/i) >= 1 / 2 || share(/[\s,;]/, /^q?[a-z]\d\d?$/i) > 1 / 2)
    return false;
  if (/^\s*\d/.test(head) && share(/[\s,;]/, /^\d+$/) > 3 / 4) return false;
  // The last word of a long line may be cut in two.
  const words = head.replace(line.length > HEAD ? /\w+$/ : /dtype=.*/, '').match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.some((word) => /\p{L}{2}/u.test(word) && !isCell(word));
}

/** Region labels look like words, so a wordy line is judged by its company. */
function isRow(rowAt: (step: number) => string[]): boolean {
  const cells = rowAt(0);
  const size = cells.length;
  if (size >= 16 && new Set(cells).size ** 2 === size) return true;
  const others: string[][] = [];
  const fits = (row: string[]): boolean => size > 1 && Math.abs(row.length - size) <= Number(size > 2);
  for (const side of [-1, 1])
    for (let step = 1; step <= size && fits(rowAt(side * step)); step++) others.push(rowAt(side * step));
  const known = new Set(others.flat().map((label) => label.toUpperCase()));
  const novel = new Set(cells.map((label) => label.toUpperCase()).filter((label) => !known.has(label)));
  const isSquare = size > 1 && others.length === size - 1 && others.every((row) => row.length === size);
  if (isSquare && known.size + novel.size === size) return true;
  // A faulty row has at most one label of its own. Sentences may repeat from line to line, but seldom within one.
  const isSentence = cells.some((cell) => cell.length > 3) && new Set(cells).size === size;
  return others.length > 0 && !isSentence && [...novel].filter((label) => /\D/.test(label)).length < 2;
}

/** Labelled numbers end where something else begins, and a labelled list with its bracket unless another follows. */
function isPastValue({ label, lines: [first] }: Passage, line: string): boolean {
  if (!label) return false;
  if (/^\d+\s*$/.test(first)) return /[2-9]/.test(first) || first.length !== line.trim().length;
  if (/^[\d ,;]+$/.test(first.slice(0, HEAD))) return /[^-\d\s,;]/.test(line.slice(0, HEAD));
  return /^\s*(?!-{3}|={3})[^\s[({<\])}>]/.test(line) && /[\])}][;.]?\s*$/.test(first.slice(-9));
}

/** `dataIn` gives the end of a line that is data, or null if it is all words. */
export function* cutIntoPassages(lines: string[], dataIn: (line: string) => string | null): Work<Passage[]> {
  const hasData = (passage: Passage): boolean => passage.lines.some((line) => /[^\s,;=]/.test(line));
  let last: Passage = { words: [], label: '', lines: [] };
  const passages = [last];
  for (const [index, line] of lines.entries()) {
    const data = dataIn(line);
    if ((data !== line || isPastValue(last, line)) && hasData(last))
      passages.push((last = { words: [], label: '', lines: [] }));
    if (data !== line) last.lines = [];
    const remark = data === null ? line : (REMARK.exec(data.slice(-HEAD))?.[0] ?? '');
    if (remark) last.words.push(remark);
    if (data !== null) last.label ||= line.slice(0, line.length - data.length);
    if (data !== null) last.lines.push(data.slice(0, data.length - remark.length));
    if (index % 200 === 0) yield;
  }
  // Bare separators are an empty sheet only when there is nothing else.
  if (last.words.length > 0 && !hasData(last)) last.lines = [];
  return passages;
}

export function findPassages(lines: string[]): Work<Passage[]> {
  const isFilled = (line: string): boolean => /[^-+=_|:,;\s─-╿]/.test(line);
  const filled = lines.filter(isFilled);
  const cells: string[][] = [];
  let at = -1;
  const rowAt = (step: number): string[] => (cells[at + step] ??= cellsOf(filled[at + step] ?? ''));
  return cutIntoPassages(lines, (line) => {
    if (isFilled(line)) at++;
    const head = line.slice(0, HEAD);
    const data = line.slice(LABEL.exec(head)?.[0].length ?? 0);
    if (data !== line) return DATA_AFTER_LABEL.test(data) && !BRACKETED_REMARK.test(data) ? data : null;
    return !NO_ROW.test(head) && (!isWordy(line) || isRow(rowAt)) ? line : null;
  });
}
