import { neighboursOf } from '../../board/attacks';
import { emptyBoard, withRegions, type Board } from '../../board/puzzle';
import { columnOf, rowOf, type Square } from '../../board/square';
import type { Work } from '../../solvers/work';
import { ascending, range, without } from '../../util/lists';
import type { Grid } from './grid';
import { backgroundOf } from './background';
import { markOn, type Mark } from './marks';
import { resampled, type Pixels } from './pixels';
import { hexOf } from './rgb';
import { grainOf, haveGaps, SPOTS, tileOf, type Tile } from './tile';

export interface GridReading {
  board: Board;
  /** One for each region, if the picture colours them. */
  colours?: string[];
  /** The squares whose region or mark someone should compare with the picture. */
  doubts: { regions: Square[]; marks: Square[] };
}

function* tilesOf(pixels: Pixels, { size, box }: Grid): Work<Tile[]> {
  const [width, height] = [box.width / size, box.height / size];
  const squares: Int32Array[] = [];
  for (const square of range(size * size)) {
    const [left, top] = [box.left + columnOf(size, square) * width, box.top + rowOf(size, square) * height];
    squares.push((yield* resampled(pixels, { left, top, width, height }, SPOTS, SPOTS)).colours);
  }
  const hasGaps = haveGaps(squares);
  const tiles: Tile[] = [];
  for (const colours of squares) {
    tiles.push(tileOf(colours, hasGaps));
    yield;
  }
  return tiles;
}

/** Whether the dots are just those that our own board shows for the square under the pointer. */
function showAttacks(board: Board, dots: Square[], marks: Mark[]): boolean {
  return [dots[0], ...neighboursOf(board, dots[0])].some((pointed) => {
    const attacked = neighboursOf(board, pointed);
    return without(dots, attacked).length === 0 && attacked.every((square) => marks[square].kind !== 'none');
  });
}

/** Null if the grid is no board. */
export function* readGrid(pixels: Pixels, grid: Grid): Work<GridReading | null> {
  const tiles = yield* tilesOf(pixels, grid);
  const background = yield* backgroundOf(grid, tiles);
  if (!background) return null;
  const grain = grainOf(tiles);
  const marks: Mark[] = [];
  for (const tile of tiles) {
    marks.push(markOn(tile, grain));
    yield;
  }
  const squares = range(marks.length);
  const marked = (kind: Mark['kind']): Square[] => squares.filter((square) => marks[square].kind === kind);
  const empty = withRegions(emptyBoard(grid.size), background.regions);
  const colours = background.colours?.map(hexOf);

  // So many "queens" are letters or numbers: the names of regions, or else a calendar or another game.
  if (marked('queen').length > 0.45 * squares.length)
    return colours ? { board: empty, colours, doubts: { regions: background.doubtful, marks: [] } } : null;
  const dots = marked('faint dot');
  const crossDots = dots.length >= grid.size && showAttacks(empty, dots, marks) ? [] : dots;
  const board = {
    ...empty,
    givens: marked('given'),
    blocked: marked('blocked'),
    queens: marked('queen'),
    crosses: [...marked('cross'), ...crossDots].sort(ascending),
  };
  const doubts = {
    regions: background.doubtful,
    marks: squares.filter((square) => marks[square].isDoubtful),
  };
  return { board, colours, doubts };
}
