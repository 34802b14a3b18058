import { quantile, range, sum } from '../../util/lists';
import { brightness, distance, distanceFromBlends, isGreyish } from './rgb';
import { SPOTS, spotsWhere, type Spot, type Tile } from './tile';

/** The ink in the middle of a square, measured but not yet understood. Lengths are in squares. */
export interface Blot {
  /** Along its longer side, and along its shorter. */
  extent: number;
  breadth: number;
  area: number;
  /** The share of it that lies in the four notches that a cross of its size leaves clear. */
  inNotches: number;
  /** A coarse picture of it, centred, and free of its colour and its ground's. */
  sketch: Float32Array;
  isRinged: boolean;
  isFaint: boolean;
  isUnclear: boolean;
}

/** Every mark has ink here. Letters and coordinates in a corner have none. */
const MIDDLE = spotsWhere((far, near) => Math.hypot(far, near) < 0.25);
const REACH = new Map(
  spotsWhere((far, near) => far < 0.36 && Math.hypot(far, near) < 0.42).map((spot) => [spot.index, spot]),
);
const AROUND = [-SPOTS, 0, SPOTS].flatMap((row) => [row - 1, row, row + 1]);
/** Short rays, off the axes where walls are nearest, that cross the disc or the ring of a given queen. */
const RAYS = range(8).map((ray) => {
  const angle = (Math.PI / 2) * (Math.floor(ray / 2) + (ray % 2 ? 0.36 : 0.64));
  const spot = (offset: number): number => Math.floor((0.5 + offset) * SPOTS);
  return [0.4, 0.42, 0.44, 0.46, 0.48].map(
    (radius) => spot(radius * Math.sin(angle)) * SPOTS + spot(radius * Math.cos(angle)),
  );
});

// In levels.
const FAINTEST = 30;
const CLEAR = 40;
/** A mark stands out this many times more than the grain of its ground. */
const ABOVE_GRAIN = 7;
/** A sketch has this many cells each way, of two spots each. */
const SKETCH = 14;

/** The inked spots in the middle, and those that they touch. */
function blotOf(isInked: (index: number) => boolean): Spot[] {
  const blot = new Set(MIDDLE.map(({ index }) => index).filter(isInked));
  for (const index of blot)
    for (const step of AROUND) if (REACH.has(index + step) && isInked(index + step)) blot.add(index + step);
  return [...blot].map((index) => REACH.get(index)!);
}

function shapeOf(blot: Spot[]): Pick<Blot, 'extent' | 'breadth' | 'area' | 'inNotches'> {
  const [across, down] = (['x', 'y'] as const).map((axis) => {
    const places = blot.map((spot) => spot[axis]);
    const [least, most] = [Math.min(...places), Math.max(...places)];
    const extent = most - least + 1 / SPOTS;
    return { extent, offsets: places.map((place) => Math.abs(2 * place - least - most) / extent) };
  });
  const notched = across.offsets.filter((x, at) => Math.abs(x - down.offsets[at]) > 0.55);
  return {
    extent: Math.max(across.extent, down.extent),
    breadth: Math.min(across.extent, down.extent),
    area: blot.length / SPOTS ** 2,
    inNotches: notched.length / blot.length,
  };
}

/** Each spot is shared among the four nearest cells, so that a shift by part of a pixel changes little. */
function sketchOf(blot: Spot[], weightOf: (index: number) => number): Float32Array {
  const weights = blot.map(({ index }) => weightOf(index));
  const [columns, rows] = (['x', 'y'] as const).map((axis) => {
    const middle = sum(blot.map((spot, at) => spot[axis] * weights[at])) / sum(weights);
    const cellOf = (spot: Spot): number => ((spot[axis] - middle) * SPOTS + SKETCH - 1) / 2;
    return blot.map((spot) => Math.min(SKETCH - 1.01, Math.max(0, cellOf(spot))));
  });
  const sketch = new Float32Array(SKETCH ** 2);
  weights.forEach((weight, at) => {
    const [right, below] = [columns[at] % 1, rows[at] % 1];
    const cell = Math.floor(rows[at]) * SKETCH + Math.floor(columns[at]);
    sketch[cell] += weight * (1 - right) * (1 - below);
    sketch[cell + 1] += weight * right * (1 - below);
    sketch[cell + SKETCH] += weight * (1 - right) * below;
    sketch[cell + SKETCH + 1] += weight * right * below;
  });
  return sketch;
}

/** From 0 for twins to 1 for blots that have no ink in common. */
export function unlikeness({ sketch: a }: Blot, { sketch: b }: Blot): number {
  let differing = 0;
  let all = 0;
  for (let cell = 0; cell < a.length; cell++) {
    differing += Math.abs(a[cell] - b[cell]);
    all += a[cell] + b[cell];
  }
  return differing / all;
}

function isRinged({ colours, ground, pattern }: Tile): boolean {
  return (
    pattern !== 'gaps' &&
    RAYS.every((ray) =>
      ray.some((index) => isGreyish(colours[index]) && distance(colours[index], ground) > 2 * FAINTEST),
    )
  );
}

/** A trace is too faint to measure, but may be a mark. */
export function blotOn(tile: Tile, grain: number): Blot | 'trace' | null {
  const { colours, ground, overlay, pattern } = tile;
  if (pattern === 'hatch') return null;
  const inkAt = (index: number): number => distanceFromBlends(colours[index], ground, overlay);
  const contrast = quantile(
    MIDDLE.map(({ index }) => inkAt(index)),
    0.99,
  );
  const faintest = Math.max(overlay === ground ? FAINTEST : 2 * FAINTEST, ABOVE_GRAIN * grain);
  if (contrast < faintest) return contrast > 0.75 * faintest ? 'trace' : null;

  const inkedOver = (share: number): Spot[] =>
    blotOf((index) => inkAt(index) > Math.max(0.7 * faintest, share * contrast));
  // The core shows the notches of a blurred cross, but a shaded figure's core falls to pieces.
  const [core, whole] = [inkedOver(0.5), inkedOver(0.3)];
  const shapes = [core, whole].map(shapeOf);
  return {
    ...shapes[shapes[1].extent > shapes[0].extent + 0.1 ? 1 : 0],
    sketch: sketchOf(whole, (index) => Math.min(1, inkAt(index) / (0.7 * contrast))),
    isRinged: isRinged(tile),
    isFaint: contrast < 0.6 * Math.max(brightness(ground), 255 - brightness(ground)),
    isUnclear: contrast < CLEAR || pattern === 'stripes',
  };
}
