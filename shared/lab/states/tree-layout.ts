import { bisectLeft } from 'd3-array';
import { NO_NODE, type StateTree } from './state-tree';

/**
 * Where each state in view stands, in lanes from the left of the view. Each branch ends in a lane of its own, and
 * a state is centred over those of its children that are in view, so the way up from any state is in view too.
 * The cost is that of the part in view, however large the tree.
 */
export function layOut(
  tree: StateTree,
  newest: number,
  firstLane: number,
  lanes: number,
): Map<number, number> {
  const first = bisectLeft(tree.lanes, firstLane);
  const last = Math.min(newest, bisectLeft(tree.lanes, firstLane + lanes) - 1);
  const places = new Map<number, number>();
  // Children come before their parent here, last to first. At each depth, these span the ones still waiting for it.
  const spans: ({ left: number; right: number } | undefined)[] = [];

  function place(node: number): void {
    const depth = tree.depths[node];
    const children = spans[depth + 1];
    const x = children ? (children.left + children.right) / 2 : tree.lanes[node] - firstLane;
    places.set(node, x);
    spans[depth + 1] = undefined;
    spans[depth] = { left: x, right: spans[depth]?.right ?? x };
  }

  if (first > last) return places;
  for (let node = last; node >= first; node--) place(node);
  for (let node = tree.parents[first]; node !== NO_NODE; node = tree.parents[node]) place(node);
  return places;
}
