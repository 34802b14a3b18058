import type { Work } from '../../../solvers/work';
import { LIMITS } from '../../../util/limits';
import { sum } from '../../../util/lists';
import type { Pixels } from '../pixels';
import { bordersOf, inkOf, type Plane } from './ink';
import {
  distanceBetween,
  isConvex,
  sidesOf,
  stretchOf,
  turnOf,
  type Corners,
  type Point,
} from './perspective';

/** Print may be faint, and a low threshold joins it to its surroundings, so several are tried. */
const INK_THRESHOLDS = [0.3, 0.15, 0.08, 0.04];
const BORDER_THRESHOLD = 0.06;
/** Bounds the work on a picture that is full of boxes. */
const MOST_FRAMES = 80;
/** In pixels. */
const SHORTEST_SIDE = 56;
/** How many times longer than another a side may look at a slant. */
const MOST_FORESHORTENED = 1.7;

/** A stretch of one row that is all ink or all paper. Runs that touch form a piece, which its first run stands for. */
interface Run {
  y: number;
  from: number;
  to: number;
  isInk: boolean;
  joined: Run | null;
  /** The piece's area, in its first run. */
  area: number;
}

function pieceOf(run: Run): Run {
  let first = run;
  while (first.joined) first = first.joined;
  if (run.joined) run.joined = first;
  return first;
}

function join(a: Run, b: Run): void {
  if (a === b) return;
  const [first, later] = (a.y - b.y || a.from - b.from) < 0 ? [a, b] : [b, a];
  later.joined = first;
  first.area += later.area;
}

function* runsOf({ width, height, values }: Plane, threshold: number): Work<Run[]> {
  const runs: Run[] = [];
  for (let y = 0, above = 0; y < height; y++) {
    const rowStart = runs.length;
    for (let from = 0, to = 0; from < width; from = to) {
      const isInk = values[y * width + from] > threshold;
      while (to < width && values[y * width + to] > threshold === isInk) to++;
      const run: Run = { y, from, to, isInk, joined: null, area: to - from };
      runs.push(run);
      while (above < rowStart && runs[above].to <= from) above++;
      for (let at = above; at < rowStart && runs[at].from < to; at++)
        if (runs[at].isInk === isInk) join(pieceOf(runs[at]), pieceOf(run));
    }
    above = rowStart;
    if (y % 64 === 0) yield;
  }
  return runs;
}

/** Clockwise, of points that are in reading order. */
function convexHull(points: Point[]): Point[] {
  const half = (ordered: Point[]): Point[] => {
    const chain: Point[] = [];
    for (const point of ordered) {
      while (chain.length > 1 && turnOf(chain.at(-2)!, chain.at(-1)!, point) <= 0) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  return [...half(points), ...half(points.toReversed())];
}

/** The four points of a hull that span the most, clockwise. */
function widestFour(hull: Point[]): Point[] {
  let best = { area: SHORTEST_SIDE ** 2, corners: [] as Point[] };
  for (const [at, a] of hull.entries())
    for (const c of hull.slice(at + 2)) {
      const b = hull.reduce((far, point) => (turnOf(a, point, c) > turnOf(a, far, c) ? point : far));
      const d = hull.reduce((far, point) => (turnOf(c, point, a) > turnOf(c, far, a) ? point : far));
      const area = (turnOf(a, b, c) + turnOf(c, d, a)) / 2;
      if (area > best.area) best = { area, corners: [a, b, c, d] };
    }
  return best.corners;
}

/** Where a hull's four main sides meet. This restores a corner that is rounded, faint or outside the picture. */
function meetingPoints(hull: Point[], corners: Point[], isOnRim: (point: Point) => boolean): Point[] {
  const sides = corners.map((corner, at) => {
    const turned = [...hull.slice(hull.indexOf(corner)), ...hull];
    const arc = turned.slice(0, turned.indexOf(corners[(at + 1) % 4]) + 1);
    const edges = arc.slice(1).map((to, step) => ({ from: arc[step], to }));
    const weightOf = ({ from, to }: (typeof edges)[number]): number =>
      distanceBetween(from, to) * (isOnRim(from) && isOnRim(to) ? 0.2 : 1);
    return edges.sort((a, b) => weightOf(b) - weightOf(a))[0];
  });
  if (!sides.every(Boolean)) return [];
  return sides.map(({ from, to }, at) => {
    const before = sides.at(at - 1)!;
    const [near, far] = [from, to].map((point) => turnOf(before.from, before.to, point));
    const share = near / (near - far);
    return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
  });
}

/** The corners that a piece might have, as far as they could be a square's. */
function cornersOf(points: Point[], { width, height }: Plane): Corners[] {
  const hull = convexHull(points);
  const widest = widestFour(hull);
  const isOnRim = ({ x, y }: Point): boolean => Math.min(x, y, width - x, height - y) < 3;
  return [widest, meetingPoints(hull, widest, isOnRim)].flatMap((four) => {
    const sums = four.map(({ x, y }) => x + y);
    const first = sums.indexOf(Math.min(...sums));
    const corners = [...four.slice(first), ...four.slice(0, first)] as Corners;
    return four.length === 4 && isConvex(corners) && stretchOf(corners) < MOST_FORESHORTENED ? [corners] : [];
  });
}

/**
 * Where a ruled board might be: the corners of each large piece of ink, and those of the holes in it. A title that
 * touches the frame spoils the first, and a gap in the frame spoils the second.
 */
function* framesOf(ink: Plane, threshold: number): Work<Corners[]> {
  const runs = yield* runsOf(ink, threshold);
  const outlines = new Map<Run, { ink: Point[]; holes: Point[] }>();
  const owners = new Map<Run, Run>();
  const open = new Set(
    runs
      .filter(({ y, from, to }) => y === 0 || y === ink.height - 1 || from === 0 || to === ink.width)
      .map(pieceOf),
  );
  for (const [at, run] of runs.entries()) {
    const piece = pieceOf(run);
    if (run === piece && run.isInk && run.area > 4 * SHORTEST_SIDE) outlines.set(run, { ink: [], holes: [] });
    if (run === piece && !run.isInk && !open.has(run)) {
      // The ink to the left of a hole's first run is the ink round it. The holes in letters are too small.
      const owner = pieceOf(runs[at - 1]);
      if (run.area > owner.area / (4 * LIMITS.regionsSize)) owners.set(run, owner);
    }
    const points = run.isInk ? outlines.get(piece)?.ink : outlines.get(owners.get(piece)!)?.holes;
    // Only the two ends of a row can lie on the hull.
    const y = run.y + 0.5;
    if (points?.at(-1)?.y === y) points[points.length - 1].x = run.to;
    else points?.push({ x: run.from, y }, { x: run.to, y });
  }
  const frames: Corners[] = [];
  for (const { ink: outer, holes } of outlines.values()) {
    if (holes.length === 0) continue;
    frames.push(...cornersOf(holes, ink), ...cornersOf(outer, ink));
    yield;
  }
  return frames;
}

/** Every four corners that might be a board's, largest first. `scale` takes them to the picture's full size. */
export function* findFrames(pixels: Pixels, scale: number): Work<Corners[]> {
  const ink = yield* inkOf(pixels, Math.ceil(Math.min(pixels.width, pixels.height) / 60));
  const found: Corners[] = [];
  for (const threshold of INK_THRESHOLDS) found.push(...(yield* framesOf(ink, threshold)));
  found.push(...(yield* framesOf(bordersOf(pixels), BORDER_THRESHOLD)));
  const areAlike = (a: Corners, b: Corners): boolean =>
    a.every((corner, at) => distanceBetween(corner, b[at]) < sidesOf(a)[0] / 50);
  return found
    .filter((corners) => found.find((other) => areAlike(corners, other)) === corners)
    .sort((a, b) => sum(sidesOf(b)) - sum(sidesOf(a)))
    .slice(0, MOST_FRAMES)
    .map((corners) => corners.map(({ x, y }) => ({ x: x * scale, y: y * scale })) as Corners);
}
