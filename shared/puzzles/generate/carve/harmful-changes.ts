import type { Knowledge } from '../../../solvers/deduce/knowledge';
import { hasSquare } from '../../../solvers/deduce/patch';
import type { Work } from '../../../solvers/work';
import { climbFrom, type Ladder } from '../../ladder';
import type { Change } from './region-map';

/**
 * Given a map that the deductions could finish before a batch of changes, finds the changes that stop them.
 * Wherever they get stuck, a changed square is still free. That change is harmful, and the deductions can go on
 * with its square crossed out, so one run tests the whole batch.
 */
export function* harmfulChanges(
  changes: readonly Change[],
  knowledge: Knowledge,
  ladder: Ladder,
): Work<Change[]> {
  const harmful: Change[] = [];
  for (;;) {
    yield* climbFrom(knowledge, ladder);
    const culprit = changes.findLast(([{ square }]) => hasSquare(knowledge.free, square));
    if (!culprit) return harmful;
    harmful.push(culprit);
    knowledge.cross(culprit.map(({ square }) => square));
  }
}
