import { LIMITS } from '../../util/limits';
import { fail, ok, type Result } from '../../util/result';
import type { ReadProblem } from '../facts';
import { readList } from './lists';
import { each, mayBe, type Read, type ReadOptions } from './reading';
import { readPairs } from './squares';
import { readRows } from './table';

type Nested = string | Nested[];

/** A map whose keys count up, as in {0: 'Q', 1: '.'}, is the list of its values. */
function valuesOf(list: Nested[]): Nested[] {
  const first = list[0] === '1:' ? 1 : 0;
  const isKeyed = list.every((item, at) => at % 2 === 1 || item === `${first + at / 2}:`);
  return isKeyed ? list.filter((_, at) => at % 2) : list;
}

/** Outside all brackets: the name of a constructor, as in "array([…])", or the end of a statement. */
function isSyntax(text: string, token: string, at: number): boolean {
  const [before, after] = [text.slice(Math.max(0, at - 2), at), text[at + token.length] ?? ''];
  return /^[;.]+$/.test(token) ? /[\])}>⟩;] ?$/.test(before) : /^[a-z]/i.test(token) && /[[({<⟨]/.test(after);
}

/** Lists as any language prints them: any brackets, with commas or spaces, and quotes or none. */
function parseNested(text: string): Result<Nested[], ReadProblem> {
  const open: Nested[][] = [[]];
  for (const { 0: token, index } of text.matchAll(
    /[[\](){}<>⟨⟩;]|"[^"\n]{0,9999}"|'[^'\n]{0,9999}'|[^\s,;[\](){}<>⟨⟩]+/g,
  )) {
    if ('[({<⟨'.includes(token)) {
      if (open.length > LIMITS.nesting) return fail({ kind: 'too-deep' });
      const list: Nested[] = [];
      open[open.length - 1].push(list);
      open.push(list);
    } else if ('])}>⟩'.includes(token)) {
      if (open.length === 1) return fail({ kind: 'bad-brackets' });
      const list = open.pop() ?? [];
      open[open.length - 1].splice(-1, 1, list.length === 0 && open.length > 1 ? '' : valuesOf(list));
    } else if (open.length > 1 || !isSyntax(text, token, index)) {
      open[open.length - 1].push(/^["']/.test(token) ? token.slice(1, -1).trim() : token);
    }
  }
  return open.length > 1 ? fail({ kind: 'cut-short' }) : ok(open[0]);
}

function isFlat(item: Nested): item is string[] {
  return Array.isArray(item) && item.every((entry) => typeof entry === 'string');
}

/** In "[0 1; 1 0]" a semicolon ends a row, and in "[3; 7; 0]" only an entry. */
function rowsIn(entries: string[]): string[][] {
  const rows: string[][] = [[]];
  for (const entry of entries) {
    if (entry === ';') rows.push([]);
    else rows[rows.length - 1].push(entry);
  }
  return rows.filter((row) => row.length > 0);
}

/** Strings as long as the list, such as [".Q..", "...Q", …], are the rows of a grid. */
function areRowTexts(items: string[]): boolean {
  return (
    items.length > 1 &&
    items.every((item) => item.length >= items.length) &&
    !items.every((item) => /^(?:-1|null|none)$/i.test(item))
  );
}

function readFlat(items: string[], options: ReadOptions): Read {
  const rows = rowsIn(items);
  if (rows.length === 0)
    return options.size ? readPairs([], { base: 0, ...options }) : fail({ kind: 'no-board', text: '[]' });
  if (!options.from && items.length === 1 && /^-?\d+$/.test(items[0])) return readList(items, options);
  return readRows(areRowTexts(items) ? items.map((item) => [item]) : rows, options);
}

/** A list of lists is pairs or the rows of a grid, or else (null) boards in a list. */
function readTwoDeep(lists: string[][], options: ReadOptions, mayBePairs: boolean): Read | null {
  const rows = lists.map((list) => list.filter((entry) => entry !== ';'));
  const isPair = (row: string[]): boolean => row.length === 2 && row.some((cell) => /^\d/.test(cell));
  const isBoard = (row: string[]): boolean =>
    areRowTexts(row) && row.every((cell) => /\W/.test(cell) && !/\d/.test(cell));
  if (mayBe(options, 'pairs') && mayBePairs && rows.every(isPair)) return readPairs(rows, options);
  return rows.length > 1 && !rows.every(isBoard) ? readRows(rows, options) : null;
}

function readNested(items: Nested[], options: ReadOptions, mayBePairs: boolean): Read {
  if (isFlat(items)) return readFlat(items, options);
  const lists = items.filter((item) => item !== ';');
  if (!lists.every((item) => Array.isArray(item))) return fail({ kind: 'bad-brackets' });
  const table = lists.every(isFlat) && readTwoDeep(lists, options, mayBePairs);
  if (table) return table;
  if (lists.length === 1) return readNested(lists[0], options, mayBePairs);
  return each(lists, (list) => {
    const read = readNested(list, options, mayBePairs);
    return !read.ok || read.value.length === 1 ? read : fail({ kind: 'bad-brackets' });
  });
}

/** "[ ][Q][ ]" draws a box around each square. */
const BOXED_ROW = /^\s*(?:\[[^[\],]{1,3}\] ?){2,2000}\s*$/;
const boxedCells = (line: string): string[] =>
  [...line.matchAll(/\[(.*?)\]/g)].map(([, cell]) => cell.trim());

/** Null if the lines do not open with a bracket. */
export function readBracketed(lines: string[], options: ReadOptions): Read | null {
  if (!/^\s*[a-z_.]{0,20}[[({<⟨]/i.test(lines[0])) return null;
  if (lines.length > 1 && lines.every((line) => BOXED_ROW.test(line)))
    return readRows(lines.map(boxedCells), options);
  // NumPy prints the type of an array, and of each number in a list.
  const text = lines.join('\n').replace(/, ?dtype=[\w.']+|np\.\w{1,12}\((-?[\d.]+)\)/g, '$1');
  const nested = parseNested(text);
  // Two numbers are a pair in parentheses, or in an inner list of a board that has more than two rows.
  const mayBePairs =
    /\([^,()]{1,20},[^,()]{1,20}\)/.test(text) || ((options.size ?? 0) > 2 && /^\s*\[\s*\[/.test(text));
  return nested.ok ? readNested(nested.value, options, mayBePairs) : nested;
}
