// Reads back what `boardSvg` draws for print. Its shapes reach the PDF in order, and with a square as their unit.
import { emptyBoard, withRegions, type Board } from '../../board/puzzle';
import { connectedAreas, numberedRegions } from '../../board/regions';
import { boardProblem } from '../../board/soundness';
import { squareAt, type Square } from '../../board/square';
import { LIMITS } from '../../util/limits';
import { range, without } from '../../util/lists';
import type { Point } from '../picture/photo/perspective';
import type { Shape, TextRun } from './page';

// Booklets that were saved with these are read for ever, so they are not shared with the drawing.
const [PAPER, INK, BLOCKED, REGION_GRID] = ['#ffffff', '#1f1b2e', '#8d8898', '#6f6a7d'];
const STROKES = { ring: 0.03, cross: 0.05, thinnestWall: 0.08 };

export interface DrawnBoard {
  /** A drawing does not show the rule, or how many queens a unit takes. */
  board: Board;
  bounds: Shape['bounds'];
}

function inGroupsOf(length: number, points: Point[]): Point[][] {
  return range(Math.floor(points.length / length)).map((at) => points.slice(at * length, (at + 1) * length));
}

/** The whole numbers that some points span along an axis, without the last. */
function span(points: Point[], axis: keyof Point): number[] {
  const values = points.map((point) => Math.round(point[axis]));
  const least = Math.min(...values);
  return range(Math.min(Math.max(...values) - least, LIMITS.playSize)).map((step) => least + step);
}

/** The size of a board, if the shape is the square that bounds one. */
function sizeOf(shape: Shape): number {
  const points = shape.points();
  const size = points.length === 5 ? points[2].x : 0;
  const isSquare = points.every(({ x, y }) => [0, size].includes(x) && [0, size].includes(y));
  return isSquare && Number.isInteger(size) && size <= LIMITS.playSize ? size : 0;
}

/** Walls part the regions, and letters join the pieces of one. */
function regionsOf(size: number, walls: Point[][], letters: Map<Square, string>): number[] {
  const parted = new Set(
    walls.flatMap((wall) => {
      const [x, y] = [Math.round(wall[0].x), Math.round(wall[0].y)];
      const below = span(wall, 'x').map((column) => squareAt(size, y, column));
      const beside = span(wall, 'y').map((row) => squareAt(size, row, x));
      return [...below.map((at) => `${at - size} ${at}`), ...beside.map((at) => `${at - 1} ${at}`)];
    }),
  );
  const areas = connectedAreas(size, (a, b) => !parted.has(`${Math.min(a, b)} ${Math.max(a, b)}`));
  return numberedRegions(areas.map((area, square) => letters.get(square) ?? area));
}

function boardFrom(size: number, { bounds }: Shape, parts: Shape[], text: TextRun[]): Board {
  const unit = (bounds.right - bounds.left) / size;
  const isFlipped = parts[0]?.runsUpwards;
  const squareUnder = ({ x, y }: Point): Square[] => {
    const row = Math.floor((isFlipped ? y - bounds.bottom : bounds.top - y) / unit);
    const column = Math.floor((x - bounds.left) / unit);
    return Math.min(row, column) >= 0 && Math.max(row, column) < size ? [squareAt(size, row, column)] : [];
  };
  const squareOf = ({ bounds: { left, right, top, bottom } }: Shape): Square[] =>
    squareUnder({ x: (left + right) / 2, y: (top + bottom) / 2 });
  const drawn = (colour: string, width: number): Shape[] =>
    parts.filter((part) => part.colour === colour && Math.abs(part.strokeWidth - width) < 0.001);
  const pointsOf = (shapes: Shape[]): Point[] => shapes.flatMap((shape) => shape.points());

  const givens = drawn(INK, STROKES.ring).flatMap(squareOf);
  const board = {
    ...emptyBoard(size),
    givens,
    queens: without(drawn(INK, 0).flatMap(squareOf), givens),
    blocked: inGroupsOf(5, pointsOf(drawn(BLOCKED, 0))).flatMap((box) =>
      span(box, 'x').map((column) => squareAt(size, span(box, 'y')[0], column)),
    ),
    crosses: inGroupsOf(4, pointsOf(drawn(INK, STROKES.cross))).map(([{ x, y }]) =>
      squareAt(size, Math.floor(y), Math.floor(x)),
    ),
  };
  if (!parts.some(({ colour }) => colour === REGION_GRID)) return board;
  const letters = text.flatMap(({ text: characters, xs, y }) =>
    [...characters].flatMap((letter, at) =>
      /[A-Z]/.test(letter) ? squareUnder({ x: xs[at], y }).map((square) => [square, letter] as const) : [],
    ),
  );
  const walls = pointsOf(parts.filter(({ strokeWidth }) => strokeWidth > STROKES.thinnestWall));
  return withRegions(board, regionsOf(size, inGroupsOf(2, walls), new Map(letters)));
}

/** Each board starts with a square of paper, and ends with its frame. */
export function drawnBoards(shapes: Shape[], text: TextRun[]): DrawnBoard[] {
  const boards: DrawnBoard[] = [];
  let start = -1;
  shapes.forEach((shape, at) => {
    if (shape.colour === PAPER) start = at;
    if (start < 0 || shape.colour !== INK || shape.strokeWidth < STROKES.thinnestWall - 0.001) return;
    const [paper, size] = [shapes[start], sizeOf(shape)];
    if (size === 0 || size !== sizeOf(paper)) return;
    const board = boardFrom(size, paper, shapes.slice(start + 1, at), text);
    if (!boardProblem(board)) boards.push({ board, bounds: paper.bounds });
    start = -1;
  });
  return boards;
}
