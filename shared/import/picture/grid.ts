import { LIMITS } from '../../util/limits';
import { quantile, range, sum } from '../../util/lists';
import type { Edge, Edges } from './edges';
import type { Box } from './pixels';
import { axisOf, NEAR_LINE, rhythmsOf, rulerOf, SHORTEST_EDGE, type Rhythm, type Ruler } from './ruler';

export interface Grid {
  size: number;
  box: Box;
  /** Every square is ruled off from its neighbours, and not only every region. */
  isRuled: boolean;
  /** How closely the edges keep to its lines, from 0 to 1. */
  strength: number;
}

export const SMALLEST_SIZE = 4;
/** In pixels. */
const SMALLEST_SQUARE = 9;
/** In squares. */
const SIZE_STEP = 0.2;
const LEAST_STRENGTH = 0.45;
/** How much wider than high a square may be, or the reverse. */
const STRETCH = 0.06;

/** Whether an inner line is drawn at a place along it, which is given in squares. */
type Line = (place: number) => boolean;

function drawnLines(edges: Edge[], { start, pitch, size }: Ruler, along: Ruler): Line[] {
  const lines = range(size - 1).map((): Edge[] => []);
  for (const edge of edges) {
    const line = (edge.at - start) / pitch - 1;
    if (edge.to - edge.from >= SHORTEST_EDGE * pitch && Math.abs(line - Math.round(line)) < NEAR_LINE)
      lines[Math.round(line)]?.push(edge);
  }
  return lines.map((pieces) => (place) => {
    const spot = along.start + place * along.pitch;
    return pieces.some(({ from, to }) => from <= spot && spot <= to);
  });
}

/** Whether it is mainly every second or third line that is drawn, given how much of each is. */
function isTooFine(lengths: number[]): boolean {
  const everyNth = (step: number, first: number): number =>
    sum(lengths.filter((_, line) => line % step === first));
  const most = Math.max(...[2, 3].flatMap((step) => range(step).map((first) => everyNth(step, first))));
  return lengths.length > 2 * SMALLEST_SIZE && most > 0.75 * sum(lengths);
}

function gridOf({ level, upright }: Edges, columns: Ruler | null, rows: Ruler | null): Grid | null {
  if (!columns || columns.size !== rows?.size) return null;
  const { size } = columns;
  const strength = Math.min(columns.strength, rows.strength);
  const isStretched = Math.abs(Math.log(columns.pitch / rows.pitch)) > STRETCH;
  if (size < SMALLEST_SIZE || size > LIMITS.regionsSize || strength < LEAST_STRENGTH || isStretched)
    return null;

  const directions = [drawnLines(upright, columns, rows), drawnLines(level, rows, columns)];
  const middles = range(size).map((square) => square + 0.5);
  const shareDrawn = (lines: Line[], place: number): number =>
    lines.filter((isDrawnAt) => isDrawnAt(place)).length / lines.length;
  const shares = directions.map((lines) => middles.map((place) => shareDrawn(lines, place)));
  const lengths = directions.map((lines) => lines.map((isDrawnAt) => middles.filter(isDrawnAt).length));
  const lacksLines = lengths.flat().filter(Boolean).length < 0.6 * 2 * (size - 1) || lengths.every(isTooFine);
  // The lines of a board stop short of a card round it. Without ruling, they also miss a region along one side.
  const bareEnds = shares.map(
    (share) => [share[0], share[size - 1]].filter((end) => end < 0.25 * quantile(share, 0.75)).length,
  );
  const isMostlyRuled = quantile(shares.flat(), 0.75) > 0.7;
  const hasMargin = isMostlyRuled ? sum(bareEnds) > 0 : sum(bareEnds) > 2;
  const isPartOfMore = directions.some((lines) =>
    [-0.5, size + 0.5].some((place) => shareDrawn(lines, place) > 0.7),
  );
  if (lacksLines || hasMargin || isPartOfMore) return null;
  return {
    size,
    box: { left: columns.start, top: rows.start, width: size * columns.pitch, height: size * rows.pitch },
    strength,
    isRuled: sum(shares.flat()) > 0.85 * 2 * size,
  };
}

/** The top of the slope on which a rhythm lies. An outline may overshoot on one axis and not on the other. */
function peakNear(rhythms: Rhythm[], at: number): Rhythm {
  const higher = [at - 1, at + 1].find((next) => rhythms[next]?.strength > rhythms[at].strength + 0.01);
  return higher === undefined ? rhythms[at] : peakNear(rhythms, higher);
}

/** The coarsest grid that fills an outline and accounts for the edges inside it. */
export function gridIn(edges: Edges, { left, top, width, height }: Box): Grid | null {
  const across = axisOf(edges.upright, left, width, top, top + height);
  const down = axisOf(edges.level, top, height, left, left + width);
  // An outline is a little larger or smaller than its board, so it need not hold a whole number of squares.
  const fewest = SMALLEST_SIZE - 1;
  const most = Math.min(LIMITS.regionsSize + 1, width / SMALLEST_SQUARE);
  const counts = range((most - fewest) / SIZE_STEP).map((step) => fewest + step * SIZE_STEP);
  const [columns, rows] = [rhythmsOf(across, counts), rhythmsOf(down, counts)];
  const strengths = counts.map((_, at) => (columns[at].strength + rows[at].strength) / 2);
  const enough = Math.max(LEAST_STRENGTH, 0.75 * Math.max(...strengths));
  const peaks = range(counts.length).filter(
    (at) => strengths[at] >= Math.max(enough, strengths[at - 1], strengths[at + 1]),
  );
  const weightAt = (at: number): number => columns[at].weight + rows[at].weight;
  const heaviest = Math.max(...peaks.map(weightAt));
  for (const at of peaks.filter((peak) => weightAt(peak) > 0.5 * heaviest)) {
    const grid = gridOf(edges, rulerOf(across, peakNear(columns, at)), rulerOf(down, peakNear(rows, at)));
    if (grid) return grid;
  }
  return null;
}
