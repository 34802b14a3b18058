// Turns what one language or habit adds to a board into the plain forms that the readers know.
import { readShareCode } from '../../formats/share-code';
import { range } from '../../util/lists';
import { splitCells } from './cells';
import { NAMES_BLOCKED } from './headings';
import { HEAD, LONGEST_SOURCE } from './reading';

/** A pattern with its replacement, or a function of the whole text. */
type Rewrite = [pattern: RegExp, replacement: string] | ((text: string) => string);

/** A quotation, a comment or a log puts the same thing before every line. */
function withoutMargin(text: string): string {
  const margin = /^ *(?:>|\/\/|[A-Z]{4,7}:\w+:)/.exec(text)?.[0];
  const isEverywhere = margin && text.split('\n').every((line) => !line || line.startsWith(margin));
  return isEverywhere ? text.replace(new RegExp(`^${margin}`, 'gm'), '') : text;
}

/** Print and mail break a code over lines, which alternate on a page of up to three columns. Its check tells when it is whole. */
function withCodesJoined(text: string): string {
  const parts = /QS\d-/i.test(text) ? text.split(/(QS\d-[0-9a-z]*|[0-9a-z]+)/i) : [text];
  for (const [at, head] of parts.entries()) {
    if (!/^QS\d-/i.test(head) || readShareCode(head).ok) continue;
    const later = range(200)
      .map((step) => at + 1 + step)
      .filter((place) => /^[0-9a-z]+$/i.test(parts[place] ?? ''));
    const rest = [1, 2, 3]
      .map((columns) => later.filter((_, index) => index % columns === 0))
      .flatMap((places) => places.map((_, last) => places.slice(0, last + 1)))
      .find((places) => readShareCode(head + places.map((place) => parts[place]).join('')).ok);
    if (!rest) break;
    for (const place of rest) [parts[at], parts[place]] = [parts[at] + parts[place], ''];
  }
  return parts.join('');
}

/** A sheet with a row column and a column column, in either order and among any others, becomes a pair a line. */
export function withPlainSheet(lines: string[]): string {
  const top = lines.slice(0, 12).map((line) => splitCells([line.slice(0, HEAD)])[0]);
  // Single letters are headings only when they are all there is: otherwise they may be regions.
  const placesIn = (cells: string[]): number[] =>
    [/^(?:rows?|r|y)$/i, /^(?:col|columns?|c|x)$/i].map((name) =>
      cells.findIndex((cell) => name.test(cell) && (cell.length > 1 || cells.length === 2)),
    );
  const at = top.findIndex((cells) => !placesIn(cells).includes(-1));
  if (at < 0) return lines.join('\n');
  const [headings, places] = [top[at], placesIn(top[at])];
  const isEntry = (line: string): boolean =>
    /(?:^|[\s,;|"])-?\d+(?:\.0*)?"? *(?:$|[,;\t|]| \d)/.test(line) &&
    !/^\W*(?:total|sum)\b|^[^,;\t|]*[a-z][^,;\t|\d]*\d+\s*$/i.test(line);
  const rest = lines.slice(at + 1).filter((line) => /[\p{L}\d]/u.test(line));
  // pandas and R print an index with no heading above it.
  const rows = splitCells([lines[at], ...rest.filter(isEntry)])
    .slice(1)
    .map((row) => (row.length === headings.length + 1 && row.at(-1) ? row.slice(1) : row));
  if (!rows.some((row) => /^\d/.test(row[places[0]]))) return lines.join('\n');
  const board = headings.findIndex((heading) => /^(?:solution|board|puzzle)/i.test(heading));
  const pairs = rows.map((row, index) => {
    const title = row[board] === rows[index - 1]?.[board] ? '' : `Board ${row[board]}:\n`;
    const pair = places.map((place) => (/^\d+$/.test(row[place]) ? row[place] : `"${row[place] ?? ''}"`));
    return `${title}${NAMES_BLOCKED.test(row.join()) ? 'blocked' : ''}(${pair.join(', ')})`;
  });
  const others = headings.filter((heading, place) => heading && !places.includes(place));
  const remarks = [...rest.filter((line) => !isEntry(line)), others.length ? `# ${others.join(', ')}` : ''];
  return [...lines.slice(0, at).filter((line) => /\w/.test(line)), ...pairs, ...remarks].join('\n');
}

/** Facts such as `blocked(1,2).` or `block 1 2`, which may stand among queens, become one labelled list. */
function withBlockedGathered(text: string): string {
  const fact = new RegExp(
    String.raw`\b(?:${NAMES_BLOCKED.source})[a-z_]{0,9}(?:\( ?(\d+), ?(\d+) ?\)\.?| (\d+) (\d+) *$)`,
    'gim',
  );
  const pairs = [...text.matchAll(fact)].map((match) => `(${match.slice(1).filter(Boolean).join(', ')})`);
  return pairs.length > 0 ? `${text.replace(fact, '')}\nblocked = ${pairs.join(' ')}` : text;
}

/** MATLAB and Octave print a wide table in pieces, each under "Columns 1 through 6". */
function withColumnsJoined(text: string): string {
  const [above, ...pieces] = text.split(/^ {0,9}Columns? \d+(?: (?:through|and|to) \d+)?:? *$/m);
  const tables = pieces.map((piece) => piece.split('\n').filter((line) => line.trim()));
  if (tables.length < 2 || tables.some((table) => table.length < tables[0].length)) return text;
  const rows = tables[0].map((_, row) => tables.map((table) => table[row]).join(' '));
  return [above, ...rows, ...tables.flatMap((table) => table.slice(rows.length))].join('\n');
}

/** Each match of `list` has each of its `pair`s put in parentheses. */
function pairing(list: RegExp, pair: RegExp): Rewrite {
  return (text) => text.replace(list, (found) => found.replace(pair, '($1, $2)'));
}

const KEYED = /["']?[a-z_]{0,8}(\d{1,8})["']? ?(?:=>|->|[:=/-]) ?(\d{1,8})/gi;

export const WRAPPINGS: Rewrite[] = [withoutMargin, withCodesJoined, [/^\n{0,9}(.+)\n{0,9}$/, '$1']];

/** These come before the finders, which might take the text for JSON or FEN. */
export const MAPS_AND_ADDRESSES: Rewrite[] = [
  // From row to column: `{0=1, 1=3}` in Java, `[1/2, 2/4]` in Prolog, `{'Q1': 2, 'Q2': 4}` in Python.
  pairing(new RegExp(String.raw`[[{](?:\s{0,9}${KEYED.source}(?:,|\s{0,9}(?=[\]}]))){2,}[\]}]`, 'gi'), KEYED),
  [/\{\s{0,9}["']?row["']?: ?(\d+),\s{0,9}["']?col(?:umn)?["']?: ?(\d+)\s{0,9}\}/gi, '($1, $2)'],
  // A board editor's address holds the FEN in its path, or escaped in its query.
  [/https?:\S{1,80}?(?:\/editor\/|\/analysis\/(?:standard\/)?|[?&]fen=)((?:[\w/]|%2F)+)\S*/gi, '$1'],
  [/%2F/gi, '/'],
];

export const SYNTAX: Rewrite[] = [
  withBlockedGathered,
  withColumnsJoined,
  // Sizes: "n(8).", "num(1..8)." and "N = 4: 1 3 0 2", which is a title and a board.
  [/^(?:n|size|n_?queens)\((\d{1,8})\)(?:\.|$)|^n[ ,\t](\d{1,8})$/gim, 'N = $1$2\n'],
  [/(?:\b(?:num|row|col)\((?:1\.\.)?(\d{1,8})\)\.\s?){1,999}/g, '\nN = $1\n'],
  [/^ {0,9}(?:n ?[=:]|size ?[=:]?) ?(\d+)(?: ?(?:[:;,]|[-=]>) *| +(?=[\d[({]|[a-z_]+ ?[=:]))/gim, 'N = $1\n'],
  // Pairs that only their separators set apart: "0,3 1,7" and "0: 3, 1: 7".
  pairing(/^(?:[^\d\n]{0,40}[:=])? *(?:\d+, ?\d+(?: +| *; *)){1,9999}\d+, ?\d+[ ;]*$/gm, /(\d+), ?(\d+)/g),
  pairing(/^ *\d+: ?\d+(?:[ ,;\n]+\d+: ?\d+){1,9999} *$/gm, KEYED),
  // One queen to a line: "Row 1: column 2", "Queen 1 at (1, 2)", "q[0] = 1", "Q1 = 2" and "Column 2, row 1".
  [
    /^(?!.{0,40}(?:block|forbid|remov|conflict|attack|backtrack|tr[yi])).{0,40}\brow\W{0,3}(\d{1,8})[^\d\n]{1,30}\bcol(?:umn)?\W{0,3}(\d{1,8})[ .;)]{0,3}$/gim,
    '($1, $2)',
  ],
  [/^ {0,9}(?:placed? )?(?:queen|star|region)\b[^(\n]{0,30}(\(\d{1,8}, ?\d{1,8}\))\.?$/gim, '$1'],
  [/^ {0,9}[a-z_]{1,20}\[(\d{1,8})\] ?= ?(\d{1,8});?$/gim, '($1, $2)'],
  [/^ *(?:(?:row|queen|q)[ _]?|(?=\d+ ?->))(\d\d?) ?(?:[:=]|->) ?(?:col(?:umn)? )?(\d\d?) *$/gim, '($1, $2)'],
  [/^ {0,9}(?:col(?:umn)?|x)\W{1,3}(\d{1,8})\W{1,3}(?:row|y)\W{1,3}(\d{1,8}) *$/gim, '($2, $1)'],
  // Types, as Java, MiniZinc, MATLAB and NumPy print them.
  [/\bnew \w{1,12}(?:\[\]){1,2} ?/g, ''],
  [/\barray[12]d\((?:\d+\.\.\d+ ?, ?){1,2}/g, '('],
  [/^ {0,9}\d+[x×]\d+ \w{1,12} (?:array|matrix|row vector)$/gm, ''],
  // Indices: R's [,1], [1,] and [1], a line of row numbers, and the dash or number before an item of a list.
  [/^(?: {0,9}\[,\d+\])+ *$|^ {0,9}(?:\[\d+,\]|\[1\](?= +\d))|\n{1,2} {0,9}\[(?!1\])\d+\](?= +\d)/gm, ''],
  [/^ *rows?\W+(?:0\W+)?1\W+2\W+3\W+4\b.*\n+(?= *col)|^ {0,9}(?:-|#?\d{1,9}[.):]) +(?=[[({])/gim, ''],
  // A score after a list, as in "([1, 3, 0, 2], 6)", and a box around each square, as in "[ ][Q][ ]".
  [/^\((\[[\d, ]+\]), ?(\d+)\)$/gm, '$1 # $2'],
  (text) => text.replace(/^ *(?:\[[^[\],]{1,3}\] ?){2,2000}$/gm, (row) => row.replace(/\] ?\[?|\[/g, '|')),
];

export function rewritten(text: string, rewrites: Rewrite[]): string {
  if (text.length > LONGEST_SOURCE) return text;
  return rewrites.reduce((now, each) => (Array.isArray(each) ? now.replace(...each) : each(now)), text);
}
