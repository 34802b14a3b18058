import { emptyBoard, RULE_NAMES, unusualRule, withRegions, type Board, type RuleName } from '../board/puzzle';
import { boardProblem } from '../board/soundness';
import { squareAt, type Square } from '../board/square';
import { regionLetter } from '../board/units';
import { currentBoard } from '../game/game';
import { without } from '../util/lists';
import { fail, ok } from '../util/result';
import { readColumns } from './list';
import type { Parsed } from './problems';
import { excerpt, sizeFailure } from './reading';
import { readRegionRows, readStars, symbolsOf } from './regions';
import { SAVE_FORMAT, saveFile } from './save-file';
import { pairOf, rowsOf, type Writer } from './writing';

export const SQUARE_KEYS = ['givens', 'queens', 'blocked', 'crosses'] as const;

/** A board as programs see it: squares are [row, column], and only the size is required. */
export type BoardJson = { rule?: RuleName; size: number; stars?: number; regions?: string[] } & Partial<
  Record<(typeof SQUARE_KEYS)[number], [number, number][]>
>;

function readSquares(key: string, value: unknown, size: number): Parsed<Square[]> {
  if (!Array.isArray(value)) return fail({ kind: 'not-a-list', text: key });
  const squares = new Set<Square>();
  for (const [index, pair] of (value as unknown[]).entries()) {
    if (!Array.isArray(pair) || pair.length !== 2 || !pair.every(Number.isInteger))
      return fail({ kind: 'not-a-pair', entry: index + 1, text: excerpt(JSON.stringify(pair)) });
    const [row, column] = pair as number[];
    if (Math.min(row, column) < 0 || Math.max(row, column) >= size)
      return fail({ kind: 'off-board', text: excerpt(JSON.stringify(pair)), size, key });
    squares.add(squareAt(size, row, column));
  }
  return ok([...squares]);
}

/** The labels of each row. They may come as strings, as lists, or all in one list. */
function regionRows(value: unknown[]): string[][] {
  const size = Math.sqrt(value.length);
  const isRow = (row: unknown): boolean => Array.isArray(row) || String(row).length === value.length;
  if (Number.isInteger(size) && value.every((label) => typeof label !== 'object') && !value.some(isRow))
    return rowsOf(size, (square) => JSON.stringify(value[square]));
  return value.map((row) =>
    Array.isArray(row) ? row.map((cell) => JSON.stringify(cell)) : symbolsOf(String(row)),
  );
}

/** Each of our keys, as other programs may spell it once case, spaces, dashes and underscores are set aside. */
const SPELLINGS = Object.entries({
  size: /^(?:board|grid)?size$/,
  stars: /^(?:n|num|numberof)?stars?(?:count|num|number|each|per.+)?$|^queensper.+/,
  regions: /^region(?:s|map|grid)?$/,
  givens: /^given(?:s|queens)?$/,
  queens: /^queens$/,
  blocked: /^block(?:s|ed|edsquares|edcells)$/,
  crosses: /^crosse[sd]$/,
  columns: /^columns$/,
  rule: /^rule$/,
  name: /^(?:name|title)$/,
});

const SCALAR_KEYS = ['size', 'stars', 'rule', 'name'];

/** Our own key for a field, if the object lacks that key and the value is of the right shape for it. */
function plainKey(data: object, key: string, value: unknown): string {
  const letters = key === 'k' && 'regions' in data ? 'stars' : key.toLowerCase().replace(/[-_ ]/g, '');
  const [plain] = SPELLINGS.find(([own, spelling]) => own === letters || spelling.test(letters)) ?? [key];
  const fits = SCALAR_KEYS.includes(plain)
    ? ['number', 'string'].includes(typeof value)
    : Array.isArray(value);
  return fits && !(plain in data) ? plain : key;
}

export function withPlainKeys(data: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [plainKey(data, key, value), value]));
}

/** The board under the rule that its JSON names, if it names one. */
export function readRule(board: Board, name: unknown): Parsed<Board> {
  if (name == null) return ok(board);
  const rule = RULE_NAMES.find((each) => each === name);
  if (!rule) return fail({ kind: 'unknown-rule', text: excerpt(JSON.stringify(name)), rules: RULE_NAMES });
  const problem = boardProblem({ ...board, rule });
  return problem ? fail({ kind: 'against-rule', problem }) : ok({ ...board, rule });
}

/** A board, a saved game, or what `solve --json` prints. */
export function readJsonBoard(fields: Record<string, unknown>): Parsed<Board> {
  if (fields.format === SAVE_FORMAT) {
    const game = saveFile.load(fields);
    return game.ok ? ok(currentBoard(game.value)) : fail({ kind: 'damaged-game', damage: game.problem });
  }
  const read = readFields(fields);
  return read.ok ? readRule(read.value, fields.rule) : read;
}

function readFields(fields: Record<string, unknown>): Parsed<Board> {
  if (fields.size === undefined && Array.isArray(fields.columns)) {
    const read = readColumns((fields.columns as unknown[]).map((column) => JSON.stringify(column)));
    return read.ok ? readStars(read.value, fields.stars ?? 1) : read;
  }
  const { regions } = fields;
  if (regions != null && !Array.isArray(regions)) return fail({ kind: 'not-a-list', text: 'regions' });
  const rows = regions ? regionRows(regions) : null;
  if (fields.size === undefined && !rows)
    return fail({ kind: 'status' in fields ? 'result-without-board' : 'no-size' });
  const size = (fields.size ?? rows?.length) as number;
  const failure = sizeFailure(size);
  if (failure) return failure;
  if (rows && rows.length !== size) return fail({ kind: 'size-differs', found: rows.length, stated: size });

  const board = emptyBoard(size);
  for (const key of SQUARE_KEYS) {
    const squares = readSquares(key, fields[key] ?? [], size);
    if (!squares.ok) return squares;
    board[key] = squares.value;
  }
  board.queens = without(board.queens, board.givens);
  board.crosses = without(board.crosses, [...board.givens, ...board.queens]);
  const read = rows ? readRegionRows(rows) : ok(board);
  return read.ok ? readStars(withRegions(board, read.value.regions), fields.stars ?? 1) : read;
}

export function boardToJson(board: Board): BoardJson {
  const { size, regions, stars = 1 } = board;
  const json: BoardJson = { ...unusualRule(board), size, ...(stars > 1 && { stars }) };
  for (const key of SQUARE_KEYS)
    if (board[key].length > 0) json[key] = board[key].map((square) => pairOf(size, square));
  if (regions)
    json.regions = rowsOf(size, (square) => regionLetter(regions[square])).map((row) => row.join(''));
  return json;
}

export const jsonWriter: Writer = {
  extension: 'json',
  rules: RULE_NAMES,
  holds: SQUARE_KEYS,
  write: (board) => ok(JSON.stringify(boardToJson(board))),
};
