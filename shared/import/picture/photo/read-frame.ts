import type { Work } from '../../../solvers/work';
import { quantile, range } from '../../../util/lists';
import { squareOnBoards } from '../square-on';
import type { Pixels, Rgba } from '../pixels';
import { readGrid, type GridReading } from '../read-grid';
import { brightness, distance, type Rgb } from '../rgb';
import { SPOTS } from '../tile';
import { inkOf, type Plane } from './ink';
import { findMesh, MARGIN, type Mesh } from './mesh';
import {
  cornersUnder,
  projectionOnto,
  sidesOf,
  straightened,
  type Corners,
  type Point,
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

/** The share of the upright lines across which the colour jumps. Light changes slowly, and a shadow's edge crosses few. */
function shareOfJumps({ width, colours }: Pixels, size: number, isJump: (a: Rgb, b: Rgb) => boolean): number {
  const lines = range(size * (size - 1));
  const jumps = lines.filter((wall) => {
    const [line, square] = [SPOTS * (1 + Math.floor(wall / size)), SPOTS * (wall % size)];
    return [square + 6, square + SPOTS - 7].every((y) =>
      isJump(colours[y * width + line - 7], colours[y * width + line + 6]),
    );
  });
  return jumps.length / lines.length;
}

const differ = (a: Rgb, b: Rgb): boolean => distance(a, b) > 22;
const areBlackAndWhite = (a: Rgb, b: Rgb): boolean =>
  Math.abs(Math.log((brightness(a) + 1) / (brightness(b) + 1))) > 1;

export function isSupported<Reading extends GridReading>(reading: Reading | null): reading is Reading {
  return reading !== null && new Set(reading.doubts.regions).size <= MOST_DOUBTS * reading.board.size ** 2;
}

function* readMesh(picture: Rgba, { size, project }: Mesh): Work<GridReading | null> {
  const pixels = yield* straightened(picture, project, size * SPOTS);
  const box = { left: 0, top: 0, width: pixels.width, height: pixels.height };
  const grid = { size, box, isRuled: true, strength: 1 };
  const inColour = shareOfJumps(pixels, size, differ) > 0.17 ? yield* readGrid(pixels, grid, true) : null;
  if (isSupported(inColour) && (inColour.colours || !inColour.board.regions)) return inColour;
  // A crossword's black squares would leave walls behind, once the light is evened out.
  if (shareOfJumps(pixels, size, areBlackAndWhite) > 0.1) return null;
  const inInk = yield* readGrid(onWhite(yield* inkOf(pixels, 0.375 * SPOTS)), grid, true);
  return isSupported(inInk) ? inInk : null;
}

/** Straightening extends the picture's rim outwards, where it would pass for lines that run on. */
function eraseOutside({ width: side, values }: Plane, project: Projection, { width, height }: Rgba): void {
  const isOutside = ({ x, y }: Point): boolean => x < 0 || y < 0 || x > width || y > height;
  if (!cornersUnder(project).some(isOutside)) return;
  for (let at = 0; at < values.length; at++)
    if (isOutside(project((at % side) / side, Math.floor(at / side) / side))) values[at] = 0;
}

/** A picture straightened between four corners, with a margin, and the way back to the picture. */
function* viewThrough(picture: Rgba, corners: Corners): Work<{ pixels: Pixels; toPicture: Projection }> {
  const onto = projectionOnto(corners);
  const within = (share: number): number => (share - MARGIN) / (1 - 2 * MARGIN);
  const toPicture: Projection = (across, down) => onto(within(across), within(down));
  const side = Math.round(Math.min(SEARCH_SIDE.most, Math.max(SEARCH_SIDE.least, ...sidesOf(corners))));
  return { pixels: yield* straightened(picture, toPicture, side), toPicture };
}

/** The grid with lines round every square that has about these corners, at any slant. Null if there is none. */
export function* readRuled(picture: Rgba, corners: Corners): Work<FrameReading | null> {
  const { pixels, toPicture } = yield* viewThrough(picture, corners);
  const ink = yield* inkOf(pixels, Math.round(pixels.width / 40));
  eraseOutside(ink, toPicture, picture);
  const mesh = yield* findMesh(ink);
  if (!mesh) return null;
  const project: Projection = (across, down) => {
    const { x, y } = mesh.project(across, down);
    return toPicture(x, y);
  };
  const reading = yield* readMesh(picture, { ...mesh, project });
  // Without its frame, only the number of its regions shows that a board is whole.
  return {
    corners: cornersUnder(project),
    reading: mesh.isFramed || reading?.doubts.regions.length === 0 ? reading : null,
  };
}

/** A board without such lines is read as the screenshot that it looks like, once it is straightened. */
export function* readUnruled(picture: Rgba, corners: Corners): Work<FrameReading | null> {
  const { pixels, toPicture } = yield* viewThrough(picture, corners);
  const [seen] = yield* squareOnBoards(pixels, true);
  if (!seen || seen.place.width < 0.7) return null;
  // With no lines to vouch for it, a board needs colours to be allowed any doubt.
  if (seen.doubts.regions.length > (seen.colours ? seen.board.size / 2 : 0)) return null;
  const { place, ...reading } = seen;
  const project: Projection = (across, down) =>
    toPicture(place.left + across * place.width, place.top + down * place.height);
  return { corners: cornersUnder(project), reading };
}
