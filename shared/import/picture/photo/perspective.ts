import type { Work } from '../../../solvers/work';
import { LINES_BETWEEN_PAUSES, type Pixels, type Rgba } from '../pixels';
import { rgb } from '../rgb';

export interface Point {
  x: number;
  y: number;
}

/** Clockwise from the top left, in pixels of the upright picture. */
export type Corners = [Point, Point, Point, Point];

/** Takes a place on a board, from 0 to 1 each way, to its place in a picture. */
export type Projection = (across: number, down: number) => Point;

export function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function sidesOf(corners: Corners): number[] {
  return corners.map((corner, at) => distanceBetween(corner, corners[(at + 1) % 4]));
}

/** How many times longer the longest side is than the shortest. */
export function stretchOf(corners: Corners): number {
  return Math.max(...sidesOf(corners)) / Math.min(...sidesOf(corners));
}

/** Twice the area of a triangle. It is positive if the triangle runs clockwise on the screen. */
export function turnOf(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/** The homography under which a flat board has these corners. */
export function projectionOnto([a, b, c, d]: Corners): Projection {
  const skew = { x: a.x - b.x + c.x - d.x, y: a.y - b.y + c.y - d.y };
  const scale = turnOf(c, b, d);
  const g = (skew.x * (d.y - c.y) - skew.y * (d.x - c.x)) / scale;
  const h = (skew.y * (b.x - c.x) - skew.x * (b.y - c.y)) / scale;
  return (u, v) => {
    const depth = g * u + h * v + 1;
    return {
      x: (a.x + (b.x * (g + 1) - a.x) * u + (d.x * (h + 1) - a.x) * v) / depth,
      y: (a.y + (b.y * (g + 1) - a.y) * u + (d.y * (h + 1) - a.y) * v) / depth,
    };
  };
}

/** In pixels. A projection is as good as straight over so short a stretch. */
const STRETCH = 8;

/**
 * What a projection shows, as a square picture. Each pixel is the mean of several samples, so that no thin line
 * falls between them. The picture's rim extends outwards, and what is transparent shows white.
 */
export function* straightened(
  { width, height, data }: Rgba,
  project: Projection,
  side: number,
): Work<Pixels> {
  const samples = distanceBetween(project(0, 0.5), project(1, 0.5)) > 3 * side ? 3 : 2;
  const share = 1 / (255 * samples ** 2);
  const colours = new Int32Array(side * side);
  /** How far each channel of one row of pixels lies below white. */
  const darks = new Float32Array(3 * (side + STRETCH));

  function addSamples(down: number, firstColumn: number): void {
    const from = project(firstColumn / side, down);
    const to = project((firstColumn + STRETCH) / side, down);
    for (let sample = 0; sample < STRETCH * samples; sample++) {
      const along = (sample + 0.5) / (STRETCH * samples);
      const x = Math.min(width - 1, Math.max(0, (from.x + along * (to.x - from.x)) | 0));
      const y = Math.min(height - 1, Math.max(0, (from.y + along * (to.y - from.y)) | 0));
      const at = 4 * (y * width + x);
      const target = 3 * (firstColumn + ((sample / samples) | 0));
      const weight = data[at + 3] * share;
      for (let channel = 0; channel < 3; channel++)
        darks[target + channel] += weight * (255 - data[at + channel]);
    }
  }

  function fill(row: number): void {
    darks.fill(0);
    for (let sample = 0.5; sample < samples; sample++)
      for (let column = 0; column < side; column += STRETCH)
        addSamples((row + sample / samples) / side, column);
    for (let column = 0, at = 0; column < side; column++, at += 3)
      colours[row * side + column] = 0xffffff - rgb(darks[at], darks[at + 1], darks[at + 2]);
  }

  for (let row = 0; row < side; row++) {
    fill(row);
    if (row % LINES_BETWEEN_PAUSES === 0) yield;
  }
  return { width: side, height: side, colours };
}

/** Whether corners run clockwise round an area, with no dent and no twist. */
export function isConvex(corners: Corners): boolean {
  return corners.every((corner, at) => turnOf(corner, corners[(at + 1) % 4], corners[(at + 2) % 4]) > 0);
}

export function cornersUnder(project: Projection): Corners {
  return [project(0, 0), project(1, 0), project(1, 1), project(0, 1)];
}

export function middleOf(corners: Corners): Point {
  return projectionOnto(corners)(0.5, 0.5);
}

export function contains(corners: Corners, point: Point): boolean {
  return corners.every((corner, at) => turnOf(corner, corners[(at + 1) % 4], point) >= 0);
}

/** In degrees: how far the most slanting side is from level or upright. */
export function slantOf(corners: Corners): number {
  const slopes = corners.map(({ x, y }, at) => {
    const [across, down] = [corners[(at + 1) % 4].x - x, corners[(at + 1) % 4].y - y].map(Math.abs);
    return Math.min(across / down, down / across);
  });
  return (Math.atan(Math.max(...slopes)) * 180) / Math.PI;
}
