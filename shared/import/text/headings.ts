import { isSolved } from '../../board/conflicts';
import { excerpt } from '../../formats/reading';
import { ok } from '../../util/result';
import type { Passage } from './passages';
import { FIELD_OF, HEAD, isFull, withSkipped, type Read, type ReadOptions, type Reading } from './reading';
import { starsIn } from './stars';
import { readTable } from './table';

/** A size that words give: outright, as "N = 8" does, or in passing, as "the 8 queens problem" does. */
export type StatedSize = { size: number; isDeclared: boolean } | undefined;

const DECLARED_SIZE =
  /(?:\bn|(?<![a-z][ _]?)size|(?:board|grid|letting)[ _]?size|\bdim(?:ension)?)"? {0,9}(?::?=|:|be|is) {0,9}(\d{1,8})\b|#define (?:n|size) +(\d{1,8})\b/i;
const MENTIONED_SIZE =
  /\b(\d{1,8})[ -]queens\b|\b(\d{1,8}) ?(?:[x×\ufffd]|by) ?\2\b|(?:(?:size|number of queens)[^:=]{0,20}|\b(?:rows|width|order) *)[:=] {0,9}(\d{1,8})\b|\bsize (\d{1,8})\b|^ *(\d{1,8})(?:[ ,\t]+\d+){0,2} *$/i;

export const NAMES_BLOCKED = /block|forbid|obstacle|wall|hole|\bbanned|\bexcluded\b|unavailable|disallowed/i;
/** Such words may say that queens cannot stand on the squares, or that the numbers are no squares. */
const DENIES =
  /\b(?:no (?!\d)|not\b|cannot|can't|never|removed|avoid)|diag|(?:ed|en)[ _](?:row|col)(?:umn)?s\b/i;
const NAMES_COLUMNS_FIRST = /\( ?col(?:umn)?, ?row ?\)|\brows? (?:of|for|per)\b.{0,30}\bcolumn/i;
const NAMES_CROSSES = /\bcross(?:es|ed)\b/i;
/** The last word that matters is what a label names: "Solution 2" names queens, and "Solution time" does not. */
const NAMES_QUEENS =
  /(?:queen|solution|\bsol|answer|result|board|puzzle|init(?:ial)?|start|given|clue|fixed|position|\bpos|place(?:d|ment)?|state|square|cell|pair|coord(?:inate)?|location|assignment|\bmoves|output|(?:^|each )(?:row|col|column)|\bperm|permutation|list|\bbest|\bans|individual|chromosome|\b[qnsx])s?(?:[\W\d_]|found|so far|at|on|is|are|be)*$/i;

/** A size, the stars and a level may stand between a title and its board. */
const TITLE_LINES = 4;
/** `name: Monday`, in JSON, YAML or XML. */
const STATED_TITLE = /\b(?:name|title)["']? ?[:=>] *["']?([^"'<>\n]+?)["']?(?:[,<>]| \w+=|\s*$)/i;
/** A sentence, a line of a program or of a table, a statistic, a booklet's caption, or a word that any board may have above it. */
const NO_TITLE =
  /[.!?,;]$|\w\(|[=<>[\]{}"\t]| {3}|^\d+ .*\d×\d|^[^:\d]*: |^(?:\S+ ){8}|^(?:regions?|board|grid|puzzle|input|output|\d+ ?[x×] ?\d+|\S+ stars?|page \d.*)$/i;

export function statedSize(words: readonly string[]): StatedSize {
  for (const pattern of [DECLARED_SIZE, MENTIONED_SIZE])
    for (const line of words) {
      const size = pattern.exec(line.slice(0, HEAD))?.slice(1).find(Boolean);
      if (size) return { size: Number(size), isDeclared: pattern === DECLARED_SIZE };
    }
  return undefined;
}

/** A size in passing gives way to a board that cannot have it, and is a question beside one that has its own. */
function withStatedSize(stated: StatedSize, read: (size?: number) => Read): Read {
  const told = read(stated?.size);
  if (!stated || stated.isDeclared || (told.ok && !told.value[0].used.size)) return told;
  const alone = read();
  if (!alone.ok) return told;
  if (!told.ok || alone.value.length > 1) return alone;
  const [own] = alone.value;
  const choices = [own.board.size, told.value[0].board.size];
  if (choices[0] === choices[1] || (own.used.size && !isFull(own.board))) return told;
  return ok([{ ...own, question: { kind: 'size', option: 'size', choices } }]);
}

/** What a passage is called: its label, or else the line above it if that ends like one or is only a name. */
export function nameOf({ label, words }: Passage): string {
  const above = words.at(-1)?.slice(0, HEAD).trim() ?? '';
  const isName = /[:=]$/.test(above) || (NAMES_BLOCKED.test(above) && above.split(' ').length <= 3);
  return (label || (isName ? above : '')).replace(/[\s:=]+$/, '').trim();
}

export function meaningOf(name: string): ReadOptions['x'] {
  if (DENIES.test(name)) return undefined;
  const isQueens = NAMES_QUEENS.test(name);
  if (NAMES_BLOCKED.test(name)) return /queen|solution|answer/i.test(name) ? undefined : 'blocked';
  return NAMES_CROSSES.test(name) ? 'cross' : isQueens || statedSize([name]) ? 'queen' : undefined;
}

/** Numbers and square names do not say what stands on the squares. Their label does, or someone must. */
function withMeaning(reading: Reading, passage: Passage, options: ReadOptions): Reading {
  const { board, used, kind } = reading;
  const name = nameOf(passage);
  const warning = passage.words.slice(-1).find((line) => NAMES_BLOCKED.test(line) || DENIES.test(line));
  const meaning = name ? meaningOf(name) : warning ? undefined : 'queen';
  const isListed = kind === 'pairs' || kind === 'squares';
  // Only a solution shows that it is queens, whatever it is called.
  const mayBeOther =
    (isListed || (passage.label && (kind === 'list' || DENIES.test(name)))) && !isSolved(board);
  if (meaning === 'queen' || (!meaning && !mayBeOther)) return reading;
  if (!isListed && (!passage.label || /[^\d\W]/.test(passage.lines.join('')))) return reading;
  const x = options.x ?? meaning ?? 'queen';
  const question = { kind: 'label', option: 'x', label: excerpt(name || (warning ?? '')) } as const;
  const marked = { ...board, queens: [], [FIELD_OF[x]]: board.queens };
  return { ...reading, board: marked, used: { ...used, x }, ...(!options.x && !meaning && { question }) };
}

/** Reads the lines of a passage as its words say. Words that tell nothing of the size or the squares are skipped. */
export function readUnderHeadings(passage: Passage, stated: StatedSize, options: ReadOptions): Read {
  const name = nameOf(passage);
  const axis = options.axis ?? (NAMES_COLUMNS_FIRST.test(name) ? 'columns' : undefined);
  const read = withStatedSize(stated, (size) =>
    readTable(passage.lines, { ...options, axis, size: options.size ?? size }),
  );
  if (!read.ok) return read;
  const [{ board }] = read.value;
  const isHeading = (line: string): boolean =>
    statedSize([line])?.size === board.size || (!!meaningOf(name) && line.trim().startsWith(name));
  // What a line says of the stars is settled later.
  const isLeft = (line: string): boolean =>
    !isHeading(line) || !!(board.regions && starsIn(line, board.size));
  const readings = read.value.map((reading) => withMeaning(reading, passage, options));
  return ok(withSkipped(readings, passage.words.filter(isLeft)));
}

/** The nearest of the lines just above a board that reads like its name. */
export function titleIn(lines: readonly string[]): string | undefined {
  const near = lines.flatMap((line) => (line.trim() ? line.slice(0, HEAD) : [])).slice(-TITLE_LINES);
  const stated = near.map((line) => STATED_TITLE.exec(line)?.[1]).findLast(Boolean);
  const bare = near.map((line) => line.replace(/^[-\s#*=/%]+|[-\s*=:]+$/g, ''));
  return stated ?? bare.findLast((line) => /\p{L}{2}/u.test(line) && !NO_TITLE.test(line));
}
