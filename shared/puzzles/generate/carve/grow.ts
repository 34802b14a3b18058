import type { Square } from '../../../board/square';
import { Knowledge } from '../../../solvers/deduce/knowledge';
import type { Work } from '../../../solvers/work';
import { shuffled, type Random } from '../../../util/random';
import type { Ladder } from '../../ladder';
import { harmfulChanges } from './harmful-changes';
import { HOLE, type Change, type RegionMap } from './region-map';
import type { ShapeScore } from './shape-score';

/** Gives each hole at the edge of a region to the neighbour that it looks best in, of those that may have it. */
function addBatch(
  map: RegionMap,
  score: ShapeScore,
  mayHave: (region: number, hole: Square) => boolean,
  random: Random,
): Change[] {
  // A square of this batch may yet be taken back, so nothing is joined to it.
  const before = [...map.regions];
  const changes: Change[] = [];
  for (const hole of shuffled(map.holes, random)) {
    if (map.regions[hole] !== HOLE) continue;
    let best: Change | null = null;
    for (const square of map.reachable[hole]) {
      const region = before[square];
      const change = region !== HOLE && mayHave(region, hole) ? map.changeFor(hole, region) : null;
      if (change && (!best || score.cost(change) < score.cost(best))) best = change;
    }
    if (!best) continue;
    map.apply(best);
    changes.push(best);
  }
  return changes;
}

/** Adds squares to the regions in batches, for as long as the deductions still finish. They must finish to begin with. */
export function* grow(map: RegionMap, score: ShapeScore, ladder: Ladder, random: Random): Work<void> {
  const { size } = map;
  // A larger region is never easier, so what did harm once would do harm again.
  const refused = new Set<number>();
  // The large regions go first. If all grew at once, the deductions would need each to stay as it is, and holes would remain.
  for (const growing of [score.largeRegions, [...map.sizes.keys()]]) {
    const mayHave = (region: number, hole: Square): boolean =>
      growing.includes(region) && !refused.has(hole * size + region);
    for (let added; (added = addBatch(map, score, mayHave, random)).length > 0;) {
      for (const change of yield* harmfulChanges(added, Knowledge.of(map.puzzle), ladder)) {
        map.revert(change);
        for (const { square, to } of change) refused.add(square * size + to);
      }
      yield;
    }
  }
}
