import { emptyBoard, withRegions, type Board } from '../../board/puzzle';
import { columnOf, rowOf, type Square } from '../../board/square';
import type { Work } from '../../solvers/work';
import { ascending, range, without } from '../../util/lists';
import type { Grid } from './grid';
import { backgroundOf } from './background';
import { blotOn, type Blot } from './blot';
import { marksOf } from './marks';
import { resampled, type Pixels } from './pixels';
import { hexOf } from './rgb';
import { grainOf, haveGaps, SPOTS, tileOf, type Tile } from './tile';

export interface GridReading {
  board: Board;
  /** One for each region, if the picture colours them. */
  colours?: string[];
  /** The squares whose region or mark someone should compare with the picture. */
  doubts: { regions: Square[]; marks: Square[] };
  /** How many squares hold digits or letters, which were left out. */
  symbols: number;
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

/** Null if the grid is no board. An empty ruling counts as one only in a screenshot: paper is ruled for many ends. */
export function* readGrid(pixels: Pixels, grid: Grid, isPhotographed: boolean): Work<GridReading | null> {
  const tiles = yield* tilesOf(pixels, grid);
  const background = yield* backgroundOf(grid, tiles);
  if (!background) return null;
  const grain = grainOf(tiles);
  const blots = new Map<Square, Blot>();
  const traces: Square[] = [];
  for (const [square, tile] of tiles.entries()) {
    const blot = blotOn(tile, grain);
    if (blot === 'trace') traces.push(square);
    else if (blot) blots.set(square, blot);
    yield;
  }
  const blocked = range(tiles.length).filter((square) => tiles[square].pattern === 'hatch');
  const empty = { ...withRegions(emptyBoard(grid.size), background.regions), blocked };
  const { queens, crosses, symbols, doubtful } = marksOf(empty, blots);
  // Writing on a board without regions makes it a calendar, a table or another game.
  if (!background.regions && symbols.length > 0) return null;
  if (isPhotographed && background.isOnlyRuled && queens.length === 0) return null;

  // Where the pencil is faint all over, a trace is one more of its dots.
  const areDots = traces.length < crosses.filter((square) => blots.get(square)!.isFaint).length / 4;
  const givens = queens.filter((square) => !isPhotographed && blots.get(square)!.isRinged);
  return {
    board: {
      ...empty,
      givens,
      queens: without(queens, givens),
      crosses: areDots ? [...crosses, ...traces].sort(ascending) : crosses,
    },
    colours: background.colours?.map(hexOf),
    doubts: {
      regions: background.doubtful,
      marks: symbols.length > 0 ? [] : [...doubtful, ...traces].sort(ascending),
    },
    symbols: symbols.length,
  };
}
