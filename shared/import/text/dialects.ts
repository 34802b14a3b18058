import { NAMES_BLOCKED } from './headings';
import { isPermutation } from './lists';

/** Nobody prints a larger board in these ways, and each rewrite is one more pass over the text. */
export const LONGEST_REWRITTEN = 1_000_000;

/** A pattern with its replacement, or a function of the whole text. */
type Rewrite = [pattern: RegExp, replacement: string] | Transform;
type Transform = (text: string) => string;

const KEYED_ENTRY = String.raw`["']?[a-z_]{0,8}(\d{1,8})["']? ?(?:=>|->|[:=/-]) ?(\d{1,8})`;
const KEYED_LIST = new RegExp(
  String.raw`[[{]\s{0,9}${KEYED_ENTRY}(?:,\s{0,9}${KEYED_ENTRY})+\s{0,9}[\]}]`,
  'gi',
);

/** A map from row to column: `{0=1, 1=3}` in Java, `[1/2, 2/4]` in Prolog, `{'Q1': 2, 'Q2': 4}` in Python. */
const keyedLists: Transform = (text) =>
  text.replace(
    KEYED_LIST,
    (list) => `[${list.slice(1, -1).replace(new RegExp(KEYED_ENTRY, 'gi'), '($1, $2)')}]`,
  );

/** A board editor's address holds the FEN in its path, or escaped in its query. */
const fenAddresses: Transform = (text) =>
  text.replace(
    /https?:\S{1,80}?(?:\/editor\/|\/analysis\/(?:standard\/)?|[?&]fen=)(\S+)/g,
    (_, fen: string) => fen.replace(/%2F/gi, '/').replace(/%20|[+&]/g, ' '),
  );

const NUMBERED_LINE = /^ {0,9}#?\d{1,9}[.):] +(?=[[({\d])(.*)/gm;

/** "1. [2, 4, 1, 3]". Before any other kind of row, such a number is a coordinate label. */
const numberedLists: Transform = (text) =>
  [...text.matchAll(NUMBERED_LINE)].every(([, rest]) => isPermutation(rest.match(/\d+/g) ?? []))
    ? text.replace(NUMBERED_LINE, '$1')
    : text;

/** MATLAB and Octave print a wide table in pieces, each under "Columns 1 through 6". */
const wrappedColumns: Transform = (text) => {
  const [above, ...pieces] = text.split(/^ {0,9}Columns? \d+(?: (?:through|and|to) \d+)?:? *$/m);
  if (pieces.length < 2) return text;
  const tables = pieces.map((piece) => piece.split('\n').filter((line) => line.trim()));
  if (tables.some((table) => table.length < tables[0].length)) return text;
  const rows = tables[0].map((_, row) => tables.map((table) => table[row]).join(' '));
  return [above, ...rows, ...tables.flatMap((table) => table.slice(rows.length))].join('\n');
};

/** Facts such as `blocked(1,2).` or `block 1 2`, which may stand among queens, become one labelled list. */
const blockedFacts: Transform = (text) => {
  const pairs: string[] = [];
  const rest = text.replace(
    /\b([a-z_]{4,20})(?:\( ?(\d+), ?(\d+) ?\)\.?| (\d+) (\d+) *$)/gim,
    (fact, name: string, ...groups: string[]) =>
      NAMES_BLOCKED.test(name) && pairs.push(`(${groups.slice(0, 4).filter(Boolean).join(', ')})`)
        ? ''
        : fact,
  );
  return pairs.length > 0 ? `${rest}\nblocked = ${pairs.join(' ')}` : text;
};

/** A line of rows above a line of their columns. */
const rowsOverColumns: Transform = (text) =>
  text.replace(
    /^ *rows?\b\W{1,9}(\d[\d ,;\t]+)\n *col(?:umn)?s?\b\W{1,9}(\d[\d ,;\t]+)$/gim,
    (both, ...lines: string[]) => {
      const [rows, columns] = lines.slice(0, 2).map((line) => line.match(/\d+/g) ?? []);
      return rows.length > 3 && rows.length === columns.length
        ? rows.map((row, at) => `(${row}, ${columns[at]})`).join(' ')
        : both;
    },
  );

/** A quotation, a comment or a log puts the same thing before every line. */
const margins: Transform = (text) => {
  const margin = /^ *(?:>|\/\/|[A-Z]{4,7}:\w+:)/.exec(text)?.[0];
  const lines = margin ? text.trimEnd().split('\n') : [];
  return margin && lines.every((line) => line.startsWith(margin))
    ? lines.map((line) => line.slice(margin.length)).join('\n')
    : text;
};

/** These come before any reader, which might take the text for JSON or FEN. */
const MAPS_AND_ADDRESSES: readonly Rewrite[] = [
  margins,
  keyedLists,
  fenAddresses,
  [/\{\s{0,9}["']?row["']?: ?(\d+),\s{0,9}["']?col(?:umn)?["']?: ?(\d+)\s{0,9}\}/gi, '($1, $2)'],
];

const SYNTAX: readonly Rewrite[] = [
  blockedFacts,
  [/^(?:n|size|n_?queens)\((\d{1,8})\)(?:\.|$)|^n[ ,\t](\d{1,8})$/gim, 'N = $1$2\n'],
  [/(?:\b(?:num|row|col)\((?:1\.\.)?(\d{1,8})\)\.\s?){1,999}/g, '\nN = $1\n'],
  // YAML puts a dash before each item of a list.
  [/^ {0,9}- (?=[[(])/gm, ''],
  // "N = 4: 1 3 0 2" is a title and a board.
  [
    /^ {0,9}(?:n ?[=:]|size ?[=:]?) ?(\d{1,8})(?: ?(?:[:;,]|[-=]>) *| +(?=[\d[({]|[a-z_]+ ?[=:]))/gim,
    'N = $1\n',
  ],
  // Pairs that only their separators set apart: "0,3 1,7".
  (text) =>
    text.replace(
      /^(?:[^\d\n]{0,40}[:=])? *(?:\d+, ?\d+(?: +| *; *)){1,9999}\d+, ?\d+[ ;]*$|^ *\d+: ?\d+(?:[ ,;\n]+\d+: ?\d+){1,9999} *$/gm,
      (pairs) => pairs.replace(/(\d+)[,:] ?(\d+)/g, '($1, $2)'),
    ),
  // One queen to a line: "Row 1: column 2", "Queen 1 at (1, 2)" and "q[0] = 1".
  [
    /^(?!.{0,40}(?:block|forbid|remov|conflict|attack|backtrack|tr[yi])).{0,40}\brow\W{0,3}(\d{1,8})[^\d\n]{1,30}\bcol(?:umn)?\W{0,3}(\d{1,8})[ .;)]{0,3}$/gim,
    '($1, $2)',
  ],
  [/^ {0,9}(?:placed? )?(?:queen|star|region)\b[^(\n]{0,30}(\(\d{1,8}, ?\d{1,8}\))\.?$/gim, '$1'],
  [/^ {0,9}[a-z_]{1,20}\[(\d{1,8})\] ?= ?(\d{1,8});?$/gim, '($1, $2)'],
  [
    /^ {0,9}(?:(?:row|queen|q)[ _]?(\d\d?) ?(?:[:=]|->)|(\d\d?) ?->) ?(?:col(?:umn)? )?(\d\d?) *$/gim,
    '($1$2, $3)',
  ],
  [/^ {0,9}(?:col(?:umn)?|x)\W{1,3}(\d{1,8})\W{1,3}(?:row|y)\W{1,3}(\d{1,8}) *$/gim, '($2, $1)'],
  rowsOverColumns,
  // Types: Java's "new int[]{…}", MiniZinc's "array1d(1..4, […])" and MATLAB's "4×4 logical array".
  [/\bnew \w{1,12}(?:\[\]){1,2} ?/g, ''],
  [/\barray[12]d\((?:\d+\.\.\d+ ?, ?){1,2}/g, '('],
  [/^ {0,9}\d+[x×]\d+ \w{1,12} (?:array|matrix|row vector)$/gm, ''],
  // R labels a matrix with [,1] and [1,], and each line of a vector with the index that starts it.
  [/^(?: {0,9}\[,\d+\])+ *$|^ {0,9}(?:\[\d+,\]|\[1\](?= +\d))/gm, ''],
  [/\n{1,2} {0,9}\[\d+\](?= +\d)/g, ''],
  numberedLists,
  wrappedColumns,
];

function rewritten(text: string, rewrites: readonly Rewrite[]): string {
  if (text.length > LONGEST_REWRITTEN) return text;
  return rewrites.reduce(
    (result, each) => (Array.isArray(each) ? result.replace(...each) : each(result)),
    text,
  );
}

/** Maps become pairs, and addresses FEN. A board in our own JSON is left alone, as its unknown keys may hold anything. */
export function withPlainMaps(text: string): string {
  return /"(?:size|regions|columns)"/.test(text) ? text : rewritten(text, MAPS_AND_ADDRESSES);
}

/** Turns what one language or habit adds to a board into the plain forms that the readers know. */
export function withPlainSyntax(text: string): string {
  return rewritten(text, SYNTAX);
}
