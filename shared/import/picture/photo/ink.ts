import type { Work } from '../../../solvers/work';
import type { Pixels } from '../pixels';
import { brightness, distance } from '../rgb';

/** One number for each pixel. */
export interface Plane {
  width: number;
  height: number;
  values: Float32Array;
}

/** In levels. It keeps the noise in a black shadow from passing for ink. */
const DARK_FLOOR = 12;

/**
 * Gives each pixel the greatest value within `reach` along its row, and writes the rows as columns, so that two
 * calls cover a square. Maxima that run from both ends of each block make the cost independent of the reach.
 */
function maximaTurned({ width, height, values }: Plane, reach: number, sign: number): Plane {
  const turned = new Float32Array(values.length);
  const span = 2 * reach + 1;
  const length = Math.ceil((width + 2 * reach) / span) * span;
  const forwards = new Float32Array(length);
  const backwards = new Float32Array(length);
  for (let y = 0; y < height; y++) {
    backwards.fill(-Infinity);
    for (let x = 0; x < width; x++) backwards[x + reach] = sign * values[y * width + x];
    for (let block = 0; block < length; block += span) {
      for (let x = block, most = -Infinity; x < block + span; x++)
        forwards[x] = most = backwards[x] > most ? backwards[x] : most;
      for (let x = block + span - 1, most = -Infinity; x >= block; x--)
        backwards[x] = most = backwards[x] > most ? backwards[x] : most;
    }
    for (let x = 0; x < width; x++)
      turned[x * height + y] = sign * Math.max(backwards[x], forwards[x + span - 1]);
  }
  return { width: height, height: width, values: turned };
}

/** Averages each pixel with the two beside it, and writes the rows as columns. */
function smoothedTurned({ width, height, values }: Plane): Plane {
  const turned = new Float32Array(values.length);
  for (let y = 0; y < height; y++)
    for (let x = 0, at = y * width; x < width; x++, at++)
      turned[x * height + y] =
        (values[x ? at - 1 : at] + values[at] + values[x < width - 1 ? at + 1 : at]) / 3;
  return { width: height, height: width, values: turned };
}

// These two stand apart from `inkOf`, as a loop inside a generator is optimised late.
function greyOf({ width, height, colours }: Pixels): Plane {
  const values = new Float32Array(colours.length);
  for (let at = 0; at < values.length; at++) values[at] = brightness(colours[at]);
  return { width, height, values };
}

function darknessUnder({ values: paper }: Plane, { width, height, values: grey }: Plane): Plane {
  const values = new Float32Array(grey.length);
  for (let at = 0; at < values.length; at++) values[at] = (paper[at] - grey[at]) / (paper[at] + DARK_FLOOR);
  return { width, height, values };
}

/**
 * How much darker each pixel is than the paper round it, from 0 to 1, whatever the light. The paper is the picture
 * with all that is dark and narrower than twice the reach filled in: its morphological closing.
 */
export function* inkOf(pixels: Pixels, reach: number): Work<Plane> {
  const smooth = smoothedTurned(smoothedTurned(greyOf(pixels)));
  let paper = smooth;
  for (const sign of [1, 1, -1, -1]) {
    paper = maximaTurned(paper, reach, sign);
    yield;
  }
  return darknessUnder(paper, smooth);
}

/** How sharply the colour changes at each pixel, from 0 to 1. It outlines a board of colours that has no lines. */
export function bordersOf({ width, height, colours }: Pixels): Plane {
  const values = new Float32Array(colours.length);
  for (let y = 1; y < height - 1; y++)
    for (let at = y * width + 1; at < (y + 1) * width - 1; at++)
      values[at] =
        Math.max(
          distance(colours[at - 1], colours[at + 1]),
          distance(colours[at - width], colours[at + width]),
        ) / 255;
  return { width, height, values };
}
