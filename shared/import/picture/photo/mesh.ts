import type { Work } from '../../../solvers/work';
import { LIMITS } from '../../../util/limits';
import { quantile, range } from '../../../util/lists';
import { SMALLEST_SIZE } from '../grid';
import type { Plane } from './ink';
import type { Projection } from './perspective';

/** The lines of a board, followed over paper that bends. */
export interface Mesh {
  size: number;
  /** From a place on the board to its place in the picture in which it was found, both from 0 to 1. */
  project: Projection;
  /** Whether all four outer lines were seen. */
  isFramed: boolean;
}

/** The share of a straightened picture that lies outside the board's corners, on each side. */
export const MARGIN = 0.08;
/** In squares: how far a line may lie from where it should, and how far it may swerve in one square. */
const STRAY = 0.3;
const SWERVE = 0.06;
/** In pixels. */
const SMALLEST_SQUARE = 10;
/** The least ink that counts as a line. */
const FAINTEST = 0.008;
/** The share of the inner lines that may be too faint to see. */
const MOST_MISSING = 0.25;

/** The mean ink at `place`, along a line of one direction. */
type Darkness = (place: number, from: number, to: number) => number;

/** A line where it passes each square: its place in pixels, and its ink. */
type Track = { place: number; ink: number }[];

function darknessOf({ width: side, values }: Plane, isUpright: boolean): Darkness {
  const sums = new Float32Array(side * (side + 1));
  for (let place = 0; place < side; place++)
    for (let along = 0, at = place * (side + 1); along < side; along++, at++)
      sums[at + 1] = sums[at] + values[isUpright ? along * side + place : place * side + along];
  const inside = (pixel: number): number => Math.min(side - 1, Math.max(0, Math.round(pixel)));
  return (place, from, to) => {
    const line = inside(place) * (side + 1);
    return (sums[line + inside(to) + 1] - sums[line + inside(from)]) / (inside(to) + 1 - inside(from));
  };
}

/** The ink beside one square. A line is dark along all of it, which a digit or a star is not. */
function inkAlong(darkness: Darkness, place: number, from: number, pitch: number): number {
  let least = Infinity;
  for (let start = 0.06; start < 0.8; start += 0.22)
    least = Math.min(least, darkness(place, from + start * pitch, from + (start + 0.22) * pitch));
  return least;
}

/** The darkest smooth path near a line's expected place, by dynamic programming. */
function track(
  darkness: Darkness,
  expected: number,
  start: number,
  pitch: number,
  size: number,
  stray: number,
): Track {
  const reach = Math.round(stray * pitch);
  const swerve = Math.ceil(SWERVE * pitch);
  const places = range(2 * reach + 1).map((step) => Math.round(expected) - reach + step);
  const inks = range(size).map((square) =>
    places.map((place) => inkAlong(darkness, place, start + square * pitch, pitch)),
  );
  const bestNear = (totals: number[], at: number, within: number): number => {
    let best = at;
    for (let step = Math.max(0, at - within); step <= Math.min(2 * reach, at + within); step++)
      if (totals[step] > totals[best]) best = step;
    return best;
  };
  const totals = [inks[0]];
  for (const row of inks.slice(1)) {
    const before = totals.at(-1)!;
    totals.push(row.map((ink, at) => ink + before[bestNear(before, at, swerve)]));
  }
  const path: Track = [];
  for (let square = size - 1, at = reach; square >= 0; square--) {
    at = bestNear(totals[square], at, path.length > 0 ? swerve : reach);
    path.unshift({ place: middleOf(inks[square], at) + places[0] + 0.5, ink: inks[square][at] });
  }
  return path;
}

/** The middle of the stroke in which a path runs. A thick wall is equally dark all across. */
function middleOf(inks: number[], at: number): number {
  let [first, last] = [at, at];
  while (inks[first - 1] > 0.8 * inks[at]) first--;
  while (inks[last + 1] > 0.8 * inks[at]) last++;
  return (first + last) / 2;
}

/** A line's place, so many squares along it. */
function placeAlong(line: Track, squares: number): number {
  const at = Math.min(line.length - 2, Math.max(0, Math.floor(squares - 0.5)));
  return line[at].place + (squares - 0.5 - at) * (line[at + 1].place - line[at].place);
}

function placeBetween(lines: Track[], across: number, along: number): number {
  const at = Math.min(lines.length - 2, Math.floor(across));
  const first = placeAlong(lines[at], along);
  return first + (across - at) * (placeAlong(lines[at + 1], along) - first);
}

const inksOf = (lines: Track[]): number[] => lines.flat().map(({ ink }) => ink);

/** Whether the lines run on past one end of the board, which is then only a part of one. */
function runsOn(darkness: Darkness, lines: Track[], square: number, from: number, pitch: number): boolean {
  const contrast = (place: number, start: number): number =>
    darkness(place, start, start + 0.2 * pitch) - darkness(place + pitch / 2, start, start + 0.2 * pitch);
  const inner = lines.slice(1, -1).map((line) => line[square].place);
  const within = from + (square === 0 ? 0.45 : -0.45) * pitch;
  const [outside, inside] = [from, within].map((start) =>
    quantile(
      inner.map((place) => contrast(place, start)),
      0.4,
    ),
  );
  return outside > Math.max(FAINTEST, 0.4 * inside);
}

interface Ruling {
  lines: Track[];
  /** How many inner lines were too faint to see. */
  missing: number;
  isFramed: boolean;
}

/** All the lines of one direction, if the picture has just these: few missing, none between, and none beyond. */
function linesOf(darkness: Darkness, side: number, size: number): Ruling | null {
  const start = MARGIN * side;
  const pitch = (side - 2 * start) / size;
  const follow = (line: number, stray: number): Track =>
    track(darkness, start + line * pitch, start, pitch, size, stray);
  const between = inksOf(range(size).map((line) => follow(line + 0.5, 0.1)));
  const blank = quantile(between, 0.35);
  const faintest = blank + Math.max(FAINTEST, 0.25 * blank);
  const lines: Track[] = [];
  let missing = 0;
  let isFramed = true;
  for (const line of range(size + 1)) {
    const found = follow(line, STRAY);
    const isMissing = quantile(inksOf([found]), 0.5) < faintest;
    // The frame may lie just outside the picture, and a few hairlines may be lost in the blur.
    if (line === 0 || line === size) isFramed &&= !isMissing;
    else if (isMissing && ++missing > MOST_MISSING * (size - 1)) return null;
    lines.push(isMissing ? follow(line, 0) : found);
  }
  const inner = inksOf(lines.slice(1, -1));
  const heavy = quantile(inksOf(lines), 0.85);
  const hasGaps = quantile(inner, MOST_MISSING + 0.05) < faintest;
  // A margin round a board is no row of it.
  const isBare = (square: number): boolean =>
    quantile(
      lines.slice(1, -1).map((line) => line[square].ink),
      0.6,
    ) < faintest;
  const hasMore = quantile(between, 0.55) > (blank + heavy) / 2;
  const isPart =
    runsOn(darkness, lines, 0, start - 0.35 * pitch, pitch) ||
    runsOn(darkness, lines, size - 1, side - start + 0.15 * pitch, pitch);
  // Given room to stray, too few lines would settle on some of a finer ruling's, at uneven steps.
  const places = lines.map((line) => placeAlong(line, size / 2));
  const steps = places.slice(1).map((place, line) => place - places[line]);
  const isUneven = Math.max(...steps) > 1.45 * Math.min(...steps);
  return hasGaps || isBare(0) || isBare(size - 1) || hasMore || isPart || isUneven
    ? null
    : { lines, missing, isFramed };
}

/** Of the rulings that fill a straightened picture up to its margin, the finest that lacks the fewest lines. */
export function* findMesh(ink: Plane): Work<Mesh | null> {
  const side = ink.width;
  const [upright, level] = [darknessOf(ink, true), darknessOf(ink, false)];
  const most = Math.min(LIMITS.regionsSize, Math.floor((side * (1 - 2 * MARGIN)) / SMALLEST_SQUARE));
  let best: (Mesh & { missing: number }) | null = null;
  for (let size = most; size >= SMALLEST_SIZE && best?.missing !== 0; size--) {
    const columns = linesOf(upright, side, size);
    const rows = columns && linesOf(level, side, size);
    yield;
    if (!columns || !rows) continue;
    const project: Projection = (across, down) => ({
      x: placeBetween(columns.lines, across * size, down * size) / side,
      y: placeBetween(rows.lines, down * size, across * size) / side,
    });
    const missing = columns.missing + rows.missing;
    // Every second line of a ruling is a ruling too.
    if (!best || (missing < best.missing && best.size % size > 0))
      best = { size, project, missing, isFramed: columns.isFramed && rows.isFramed };
  }
  return best;
}
