import type { Board, Puzzle } from '../board/puzzle';
import { connectedAreas, splitRegions } from '../board/regions';
import type { Square } from '../board/square';
import { range } from '../util/lists';
import { fail, ok, type Failure } from '../util/result';
import type { FormatProblem, Parsed, WriteProblem } from './problems';
import { readRegionRows, readStars } from './regions';
import { rowsOf, type Written } from './writing';

/** Two squares that a wall may part, the lower number first. */
export type WallPlace = [Square, Square];

/** The left-right pairs of squares in reading order. */
export function placesAcross(size: number): WallPlace[] {
  return range(size * size).flatMap((square): WallPlace[] =>
    (square + 1) % size ? [[square, square + 1]] : [],
  );
}

/** The up-down pairs of squares in reading order. */
export function placesDown(size: number): WallPlace[] {
  return range(size * (size - 1)).map((square) => [square, square + size]);
}

/** Links and SBN carry published puzzles, so stars that two rows have no room for are a mistake in the text. */
function crowdingFailure(size: number, stars = 1): Failure<FormatProblem & WriteProblem> | null {
  return stars > 1 && 2 * stars > Math.ceil(size / 2)
    ? fail({ kind: 'stars-do-not-fit', stars, size })
    : null;
}

/** The puzzle whose regions lie within the walls. `bits` has a 1 for each of the places that has a wall. */
export function readWalls(size: number, stars: number, places: WallPlace[], bits: string): Parsed<Board> {
  const walls = new Set(places.filter((_, index) => bits[index] === '1').map(String));
  const areas = connectedAreas(size, (a, b) => !walls.has(`${Math.min(a, b)},${Math.max(a, b)}`));
  const board = readRegionRows(rowsOf(size, (square) => String(areas[square])));
  const read = board.ok ? readStars(board.value, stars) : board;
  return (read.ok && crowdingFailure(size, stars)) || read;
}

export function wallBits({ size, regions, stars }: Puzzle, places: WallPlace[]): Written {
  const failure = crowdingFailure(size, stars);
  if (failure) return failure;
  const [split] = splitRegions(size, regions!);
  return split === undefined
    ? ok(places.map(([a, b]) => Number(regions![a] !== regions![b])).join(''))
    : fail({ kind: 'split-region', region: split });
}
