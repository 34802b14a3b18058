import { emptyBoard, withRegions, type Board } from '../board/puzzle';
import { squareAt, type Square } from '../board/square';
import { regionLetter } from '../board/units';
import { currentBoard } from '../game/game';
import { without } from '../util/lists';
import { fail, ok, type Result } from '../util/result';
import { dimensions } from '../util/words';
import { readColumns } from './list';
import { storage } from '../words/en/storage';
import { excerpt, sizeFailure } from './reading';
import { readRegionRows, readStars, symbolsOf } from './regions';
import { SAVE_FORMAT, saveFile } from './save-file';
import { pairOf, rowsOf, type Writer } from './writing';

export const SQUARE_KEYS = ['givens', 'queens', 'blocked', 'crosses'] as const;

/** A board as programs see it: squares are [row, column], and only the size is required. */
export type BoardJson = { size: number; stars?: number; regions?: string[] } & Partial<
  Record<(typeof SQUARE_KEYS)[number], [number, number][]>
>;

function readSquares(key: string, value: unknown, size: number): Result<Square[]> {
  if (!Array.isArray(value)) return fail(`"${key}" must be a list of [row, column] pairs.`);
  const squares = new Set<Square>();
  for (const pair of value as unknown[]) {
    const shown = (): string => `"${key}" has ${excerpt(JSON.stringify(pair))}`;
    if (!Array.isArray(pair) || pair.length !== 2 || !pair.every(Number.isInteger)) {
      return fail(`${shown()}, which is not a [row, column] pair of whole numbers.`);
    }
    const [row, column] = pair as number[];
    if (Math.min(row, column) < 0 || Math.max(row, column) >= size) {
      return fail(`${shown()}, which is off the ${dimensions(size)} board: rows and columns count from 0.`);
    }
    squares.add(squareAt(size, row, column));
  }
  return ok([...squares]);
}

function readRegions(value: unknown, size: number): Result<Board> {
  if (!Array.isArray(value) || !value.every((row) => typeof row === 'string' || Array.isArray(row))) {
    return fail('"regions" must be a list of rows, such as ["AABB", …].');
  }
  if (value.length !== size) return fail(`"regions" has ${value.length} rows, but the size is ${size}.`);
  const rows = value as (string | unknown[])[];
  return readRegionRows(
    rows.map((row) => (typeof row === 'string' ? symbolsOf(row) : row.map((cell) => JSON.stringify(cell)))),
  );
}

/** A board, a saved game, or what `solve --json` prints. */
export function readJsonBoard(data: unknown): Result<Board> {
  if (typeof data !== 'object' || !data || Array.isArray(data))
    return fail('Each board must be a JSON object.');
  const fields = data as Record<string, unknown>;
  if (fields.format === SAVE_FORMAT) {
    const game = saveFile.load(fields);
    return game.ok ? ok(currentBoard(game.value)) : fail(storage.damage(game.problem));
  }
  if (fields.size === undefined && Array.isArray(fields.columns)) {
    const read = readColumns((fields.columns as unknown[]).map((column) => JSON.stringify(column)));
    return read.ok ? readStars(read.value, fields.stars ?? 1) : read;
  }
  if (fields.size === undefined && !Array.isArray(fields.regions)) {
    return fail(
      'status' in fields
        ? 'This result holds no board, as it has no "columns" and no "size".'
        : 'The JSON has no "size". A board looks like {"size":4,"queens":[[0,1]]}.',
    );
  }
  const size = (fields.size ?? (fields.regions as unknown[] | undefined)?.length) as number;
  const failure = sizeFailure(size);
  if (failure) return failure;

  const board = emptyBoard(size);
  for (const key of SQUARE_KEYS) {
    const squares = readSquares(key, fields[key] ?? [], size);
    if (!squares.ok) return squares;
    board[key] = squares.value;
  }
  board.queens = without(board.queens, board.givens);
  board.crosses = without(board.crosses, [...board.givens, ...board.queens]);
  const read = fields.regions == null ? ok(board) : readRegions(fields.regions, size);
  return read.ok ? readStars(withRegions(board, read.value.regions), fields.stars ?? 1) : read;
}

export function boardToJson(board: Board): BoardJson {
  const { size, regions, stars = 1 } = board;
  const json: BoardJson = stars > 1 ? { size, stars } : { size };
  for (const key of SQUARE_KEYS)
    if (board[key].length > 0) json[key] = board[key].map((square) => pairOf(size, square));
  if (regions)
    json.regions = rowsOf(size, (square) => regionLetter(regions[square])).map((row) => row.join(''));
  return json;
}

export const jsonWriter: Writer = {
  title: 'JSON',
  extension: 'json',
  holds: ['queens', 'givens', 'blocked', 'crosses', 'regions'],
  write: (board) => ok(JSON.stringify(boardToJson(board))),
};
