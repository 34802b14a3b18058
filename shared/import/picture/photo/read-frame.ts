import type { Work } from '../../../solvers/work';
import { quantile, range } from '../../../util/lists';
import { squareOnBoards } from '../square-on';
import type { Pixels, Rgba } from '../pixels';
import { readGrid, type GridReading } from '../read-grid';
import { distance } from '../rgb';
import { SPOTS } from '../tile';
import { inkOf, type Plane } from './ink';
import { findMesh, MARGIN, type Mesh } from './mesh';
import {
  cornersUnder,
  projectionOnto,
  sidesOf,
  straightened,
  type Corners,
  type Projection,
} from './perspective';

export interface FrameReading {
  /** In pixels. They may be more exact than those that were given. */
  corners: Corners;
  /** Null if a ruled grid is there, but its regions are not clear. */
  reading: GridReading | null;
}

/** In pixels: the side of the straightened picture in which lines are sought. */
const SEARCH_SIDE = { least: 300, most: 560 };
/** A reading with doubts about a greater share of its squares is a guess. */
const MOST_DOUBTS = 0.2;

/** The ink as it would look on white paper in even light, with the heaviest lines near black. */
function onWhite({ width, height, values }: Plane): Pixels {
  const sample = range(values.length / 23).map((step) => values[23 * step]);
  const [blank, full] = [quantile(sample, 0.4), quantile(sample, 0.99)];
  const colours = new Int32Array(values.length);
  for (let at = 0; at < values.length; at++)
    colours[at] =
      0x010101 *
      (255 - Math.min(255, Math.max(0, Math.round((220 * (values[at] - blank)) / (full - blank)))));
  return { width, height, colours };
}

/** Whether the colour jumps at many lines. Light changes slowly, and a shadow's edge crosses only a few. */
function isColoured({ width, colours }: Pixels, size: number): boolean {
  const jumps = range(size * (size - 1)).filter((wall) => {
    const [line, square] = [SPOTS * (1 + Math.floor(wall / size)), SPOTS * (wall % size)];
    return [square + 6, square + SPOTS - 7].every(
      (y) => distance(colours[y * width + line - 7], colours[y * width + line + 6]) > 22,
    );
  });
  return jumps.length > 0.17 * size * (size - 1);
}

export function isSupported<Reading extends GridReading>(reading: Reading | null): reading is Reading {
  return reading !== null && new Set(reading.doubts.regions).size <= MOST_DOUBTS * reading.board.size ** 2;
}

function* readMesh(picture: Rgba, { size, project }: Mesh): Work<GridReading | null> {
  const pixels = yield* straightened(picture, project, size * SPOTS);
  const box = { left: 0, top: 0, width: pixels.width, height: pixels.height };
  // Not marked as ruled: in a photograph, lines that all look alike may be walls out of focus.
  const grid = { size, box, isRuled: false, strength: 1 };
  const inColour = isColoured(pixels, size) ? yield* readGrid(pixels, grid) : null;
  if (isSupported(inColour)) return inColour;
  const inInk = yield* readGrid(onWhite(yield* inkOf(pixels, 0.375 * SPOTS)), grid);
  return isSupported(inInk) ? { ...inInk, colours: undefined } : null;
}

/** The board that has about these corners, at any slant. Null if there is none. */
export function* readFrame(
  picture: Rgba,
  corners: Corners,
  triesUnruled: boolean,
): Work<FrameReading | null> {
  const onto = projectionOnto(corners);
  const within = (share: number): number => (share - MARGIN) / (1 - 2 * MARGIN);
  const widened: Projection = (across, down) => onto(within(across), within(down));
  const side = Math.round(Math.min(SEARCH_SIDE.most, Math.max(SEARCH_SIDE.least, ...sidesOf(corners))));
  const pixels = yield* straightened(picture, widened, side);

  const mesh = yield* findMesh(yield* inkOf(pixels, Math.round(side / 40)));
  if (mesh) {
    const project: Projection = (across, down) => {
      const { x, y } = mesh.project(across, down);
      return widened(x, y);
    };
    return { corners: cornersUnder(project), reading: yield* readMesh(picture, { ...mesh, project }) };
  }
  // Without lines round every square, it is read as the screenshot that it now looks like.
  const [seen] = triesUnruled ? yield* squareOnBoards(pixels) : [];
  if (!seen || seen.place.width < 0.7 || seen.doubts.regions.length > 0) return null;
  const { place, ...reading } = seen;
  const project: Projection = (across, down) =>
    widened(place.left + across * place.width, place.top + down * place.height);
  return { corners: cornersUnder(project), reading };
}
