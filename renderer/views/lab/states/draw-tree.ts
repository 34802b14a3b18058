import { range } from 'd3-array';
import type { StateTree } from '@shared/lab/states/state-tree';
import { layOut } from '@shared/lab/states/tree-layout';
import { STATE_KIND, type StateKind } from '@shared/formulas/explore';

/** In pixels. A state smaller than `labelled` has no room for its label. */
const RADIUS = { most: 15, labelled: 8.5, leastMark: 2.2 };
const WIDEST_LANE = 64;
export const MARGIN = { left: 62, right: 16, top: 18, bottom: 36 };

export interface Point {
  x: number;
  y: number;
}

export interface TreeView {
  width: number;
  height: number;
  firstLane: number;
  lanes: number;
  newest: number;
}

export interface TreeDrawing {
  points: Map<number, Point>;
  /** Thousands of states make only these few paths, which is what keeps drawing smooth. */
  edges: string;
  marks: Record<StateKind, string>;
  /** Whether each state has a disc and a label. If not, only those on the path do. */
  isRoomy: boolean;
  radius: number;
  pathRadius: number;
  rows: { depth: number; y: number }[];
}

const rounded = (value: number): number => Math.round(value * 10) / 10;

function star({ x, y }: Point, radius: number, tips: number, waist: number): string {
  const corners = range(2 * tips).map((at) => {
    const [angle, reach] = [(Math.PI * at) / tips, at % 2 ? waist * radius : radius];
    return `${rounded(x + reach * Math.sin(angle))} ${rounded(y - reach * Math.cos(angle))}`;
  });
  return `M${corners.join('L')}Z`;
}

/** Each end of a branch has a shape of its own, as well as a colour. */
export function markPath(kind: StateKind, point: Point, radius: number): string {
  if (kind === STATE_KIND.solution) return star(point, Math.max(6.5, 1.5 * radius), 5, 0.45);
  if (kind === STATE_KIND.falseSolution) return star(point, 1.1 * radius, 2, 1);
  if (kind === STATE_KIND.onward) return '';
  const side = rounded(1.5 * radius);
  return `M${rounded(point.x - side / 2)} ${rounded(point.y - side / 2)}l${side} ${side}m0 -${side}l-${side} ${side}`;
}

export function drawTree(
  tree: StateTree,
  { width, height, firstLane, lanes, newest }: TreeView,
): TreeDrawing {
  const room = width - MARGIN.left - MARGIN.right;
  const laneWidth = Math.min(WIDEST_LANE, room / lanes);
  const left = MARGIN.left + (room - laneWidth * (lanes - 1)) / 2;
  const deepest = Math.max(tree.size, tree.depthUpTo(newest) - 1);
  const rowHeight = (height - MARGIN.top - MARGIN.bottom) / deepest;
  const pathRadius = Math.max(RADIUS.leastMark, Math.min(RADIUS.most, 0.44 * rowHeight));
  const radius = Math.min(pathRadius, 0.45 * laneWidth);
  const isRoomy = radius >= RADIUS.labelled;
  const markRadius = Math.max(RADIUS.leastMark, isRoomy ? 0.55 * radius : 0.8 * radius);
  const yOf = (depth: number): number => rounded(MARGIN.top + depth * rowHeight);

  const points = new Map<number, Point>();
  for (const [node, lane] of layOut(tree, newest, firstLane, lanes))
    points.set(node, { x: rounded(left + lane * laneWidth), y: yOf(tree.depths[node]) });

  let edges = '';
  const marks = { 0: '', 1: '', 2: '', 3: '' };
  for (const [node, { x, y }] of points) {
    const parent = points.get(tree.parents[node]);
    if (parent) edges += `M${parent.x} ${parent.y}L${x} ${y}`;
    const kind = tree.kinds[node];
    marks[kind] += markPath(kind, { x, y: isRoomy ? y + radius + 1.4 * markRadius : y }, markRadius);
  }

  const rows = range(0, deepest + 1, Math.ceil(20 / rowHeight)).map((depth) => ({ depth, y: yOf(depth) }));
  return { points, edges, marks, isRoomy, radius, pathRadius, rows };
}

export function hasRoomForLabel(radius: number): boolean {
  return radius >= RADIUS.labelled;
}
