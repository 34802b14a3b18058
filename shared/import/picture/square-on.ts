import type { Work } from '../../solvers/work';
import { findEdges, type Edges } from './edges';
import { gridIn, type Grid } from './grid';
import { findOutlines } from './outlines';
import { overlaps, type Box, type Pixels } from './pixels';
import { readGrid, type GridReading } from './read-grid';

interface PlacedBoard extends GridReading {
  /** Where the board lies, in shares of the picture's width and height. */
  place: Box;
}

/** In levels. The first finds faint lines, and the others see through noise, shadows and textures. */
const THRESHOLDS = [10, 30, 60];
/** A weaker grid may be chance, so it waits until every outline has been tried. */
const STRONG = 0.7;
/** A photograph is full of weak grids, and reading one is slow. */
const MOST_FALSE_GRIDS = 3;

/** Largest first, so that a board is found before any part of it. */
function* candidatesIn(pixels: Pixels): Work<{ outline: Box; edges: Edges }[]> {
  const candidates = [];
  for (const edges of yield* findEdges(pixels, THRESHOLDS))
    for (const outline of yield* findOutlines(edges)) candidates.push({ outline, edges });
  return candidates.sort(({ outline: a }, { outline: b }) => b.width * b.height - a.width * a.height);
}

function isSameGrid({ size, box: a }: Grid, { size: otherSize, box: b }: Grid): boolean {
  return (
    size === otherSize &&
    Math.hypot(a.left - b.left, a.top - b.top, a.width - b.width) < (0.1 * a.width) / size
  );
}

/** The boards whose lines are level and upright, as in a screenshot. */
export function* squareOnBoards(pixels: Pixels, isPhotographed = false): Work<PlacedBoard[]> {
  const found: PlacedBoard[] = [];
  const tried: Grid[] = [];
  const placeOf = ({ left, top, width, height }: Box): Box => ({
    left: left / pixels.width,
    top: top / pixels.height,
    width: width / pixels.width,
    height: height / pixels.height,
  });
  const isFree = (box: Box): boolean => !found.some(({ place }) => overlaps(place, box));
  function* read(grid: Grid): Work<void> {
    const place = placeOf(grid.box);
    if (!isFree(place) || tried.some((other) => isSameGrid(grid, other))) return;
    tried.push(grid);
    const reading = yield* readGrid(pixels, grid, isPhotographed);
    if (reading) found.push({ ...reading, place });
  }

  const weak: Grid[] = [];
  for (const { outline, edges } of yield* candidatesIn(pixels)) {
    const grid = isFree(placeOf(outline)) && gridIn(edges, outline);
    if (grid && grid.strength >= STRONG) yield* read(grid);
    else if (grid) weak.push(grid);
    yield;
  }
  for (const grid of weak.sort((a, b) => b.strength * b.box.width - a.strength * a.box.width))
    if (tried.length - found.length < MOST_FALSE_GRIDS) yield* read(grid);
  return found;
}
