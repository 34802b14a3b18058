import type { Work } from '../../solvers/work';
import { findFrames } from './photo/frames';
import {
  contains,
  cornersUnder,
  distanceBetween,
  isConvex,
  middleOf,
  sidesOf,
  slantOf,
  type Corners,
} from './photo/perspective';
import { isSupported, readFrame } from './photo/read-frame';
import { shrunk, type Pixels, type Rgba } from './pixels';
import type { GridReading } from './read-grid';
import { squareOnBoards } from './square-on';

export interface SeenBoard extends GridReading {
  corners: Corners;
}

export interface Sighting {
  /** In reading order. */
  boards: SeenBoard[];
  /** Grids that are there, but whose regions are not clear. */
  unclear: Corners[];
  /** How many boards were left out as too small beside the others. */
  thumbnails: number;
}

/** A picture is shrunk to at most this many pixels: for a quick look, and then, if need be, for a close one. */
const WORKING_PIXELS = { quick: 1_300_000, close: 9_000_000 };
/** In pixels. Squares of this size lose nothing by a quick look. */
const AMPLE_SQUARE = 32;
/** Beside a board, one of less than this share of its width is an example or a thumbnail. */
const THUMBNAIL = 0.4;
/** In degrees. A frame that leans more shows that the picture is not square on. */
const ASKEW = 0.6;
/** Seeking a board without lines costs as much as a whole screenshot, so only the largest frames get it. */
const UNRULED_TRIES = 4;

const widthOf = (corners: Corners): number => sidesOf(corners)[0];
const overlap = (a: Corners, b: Corners): boolean => contains(a, middleOf(b)) || contains(b, middleOf(a));
const isCertain = ({ doubts }: GridReading): boolean => doubts.regions.length === 0;

function coincide(a: Corners, b: Corners): boolean {
  return a.every((corner, at) => distanceBetween(corner, b[at]) < 0.05 * widthOf(a));
}

function readingOrder({ corners: a }: SeenBoard, { corners: b }: SeenBoard): number {
  const [across, down] = (['x', 'y'] as const).map((axis) => middleOf(a)[axis] - middleOf(b)[axis]);
  return Math.abs(down) < Math.max(widthOf(a), widthOf(b)) / 2 ? across : down;
}

function* squareOnIn(pixels: Pixels, scale: number): Work<SeenBoard[]> {
  return (yield* squareOnBoards(pixels)).filter(isSupported).map(({ place, ...reading }) => ({
    ...reading,
    corners: cornersUnder((across, down) => ({
      x: scale * pixels.width * (place.left + across * place.width),
      y: scale * pixels.height * (place.top + down * place.height),
    })),
  }));
}

/** Neither uneven light nor a part of a larger board gives so many regions, each in a colour of its own. */
function isPlainlyScreenshot(seen: SeenBoard): boolean {
  return isCertain(seen) && seen.board.size >= 7 && new Set(seen.colours).size === seen.board.size;
}

/** Adds the boards that lie at a slant, and drops what was made of their parts when they were taken for square on. */
function* withPhotographed(
  picture: Rgba,
  frames: Corners[],
  squareOn: SeenBoard[],
): Work<Omit<Sighting, 'thumbnails'>> {
  const askew = frames.filter((frame) => slantOf(frame) > ASKEW);
  const isFramed = ({ corners }: SeenBoard): boolean => frames.some((frame) => coincide(frame, corners));
  const isSuspect = (seen: SeenBoard): boolean =>
    !(isCertain(seen) && isFramed(seen)) && askew.some((frame) => contains(frame, middleOf(seen.corners)));
  const boards = squareOn.filter((seen) => isCertain(seen) && isFramed(seen));
  let unclear: Corners[] = [];
  const photographed: SeenBoard[] = [];
  let unruledTries = UNRULED_TRIES;
  for (const frame of frames) {
    const isPartOf = ({ corners }: SeenBoard): boolean =>
      contains(corners, middleOf(frame)) && widthOf(frame) < 1.1 * widthOf(corners);
    if (boards.some(isPartOf) || photographed.some(({ corners }) => overlap(corners, frame))) continue;
    const found = yield* readFrame(picture, frame, askew.includes(frame) && unruledTries-- > 0);
    if (found?.reading) photographed.push({ ...found.reading, corners: found.corners });
    else if (found && !unclear.some((other) => overlap(other, frame))) unclear.push(found.corners);
  }
  // Where both ways agree, the marks are read better from the picture as it is.
  const agree = (a: SeenBoard, b: SeenBoard): boolean =>
    overlap(a.corners, b.corners) &&
    String(a.board.regions) === String(b.board.regions) &&
    a.board.size === b.board.size;
  const kept = squareOn.filter((seen) => {
    const rival = photographed.find(({ corners }) => overlap(corners, seen.corners));
    return rival ? isCertain(seen) && agree(seen, rival) : !isSuspect(seen);
  });
  const all = [...kept, ...photographed.filter((seen) => !kept.some((other) => agree(seen, other)))];
  unclear = unclear.filter((frame) => !all.some(({ corners }) => overlap(corners, frame)));
  return { boards: all, unclear };
}

/** The board whose corners someone has pointed out. */
export function* boardAt(picture: Rgba, corners: Corners): Work<Sighting> {
  const found = isConvex(corners) ? yield* readFrame(picture, corners, true) : null;
  const boards = found?.reading ? [{ ...found.reading, corners: found.corners }] : [];
  return { boards, unclear: found && !found.reading ? [found.corners] : [], thumbnails: 0 };
}

/** Every board in a screenshot, a photograph or a page. docs/pictures.md describes the method. */
export function* boardsIn(picture: Rgba): Work<Sighting> {
  const factorFor = (most: number): number => Math.ceil(Math.sqrt((picture.width * picture.height) / most));
  const [quick, close] = [factorFor(WORKING_PIXELS.quick), factorFor(WORKING_PIXELS.close)];
  const pixels = yield* shrunk(picture, quick);
  const squareOn = yield* squareOnIn(pixels, quick);
  let { boards, unclear } =
    squareOn.length > 0 && squareOn.every(isPlainlyScreenshot)
      ? { boards: squareOn, unclear: [] as Corners[] }
      : yield* withPhotographed(picture, yield* findFrames(pixels, quick), squareOn);

  const isCoarse = (seen: SeenBoard): boolean =>
    squareOn.includes(seen) && widthOf(seen.corners) / quick < AMPLE_SQUARE * seen.board.size;
  if (close < quick && (boards.some(isCoarse) || boards.length + unclear.length === 0)) {
    const closer = yield* squareOnIn(yield* shrunk(picture, close), close);
    const sharper = (seen: SeenBoard): SeenBoard =>
      (isCoarse(seen) && closer.find(({ corners }) => coincide(corners, seen.corners))) || seen;
    boards = boards.length > 0 ? boards.map(sharper) : closer.filter(isCertain);
  }
  const least = THUMBNAIL * Math.max(0, ...boards.map(({ corners }) => widthOf(corners)));
  const large = boards.filter(({ corners }) => widthOf(corners) >= least);
  unclear = unclear.filter((corners) => widthOf(corners) >= least);
  return { boards: large.sort(readingOrder), unclear, thumbnails: boards.length - large.length };
}
