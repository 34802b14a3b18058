import { linkBetween } from '../../../board/attacks';
import { emptyBoard } from '../../../board/puzzle';
import { hasRegions, type Link } from '../../../board/rules';
import type { Square } from '../../../board/square';
import type { Unit } from '../../../board/units';
import type { Deduction } from '../deduction';
import type { Knowledge } from '../knowledge';
import { squaresIn } from '../patch';
import { lessonBoard, openUnits, takesOne, type PlainTechnique } from '../technique';

/** Wherever a unit's queen goes, it attacks these squares. Among regions that is easy to miss, so `links` says how. */
export interface Attack {
  kind: 'attacks' | 'also-attacks';
  squares: Square[];
  links: Link[];
}

export function attackOf(kind: Attack['kind'], knowledge: Knowledge, unit: Unit, squares: Square[]): Attack {
  const { shape } = knowledge;
  const queens = hasRegions(shape) ? knowledge.freeIn(unit) : [];
  const links = queens.flatMap((queen) =>
    squares.flatMap((square) => linkBetween(shape, queen, square) ?? []),
  );
  return { kind, squares, links: [...new Set(links)] };
}

/** A square that every free square of some unit attacks is out. The smallest such unit is easiest to see. */
export const commonAttack: PlainTechnique<
  Attack | { kind: 'queen-among'; units: Unit[]; squares: Square[] }
> = {
  level: 'medium',
  suits: takesOne,
  *findAll(knowledge) {
    const common = knowledge.free.slice();
    for (const unit of openUnits(knowledge).sort((a, b) => knowledge.freeCount(a) - knowledge.freeCount(b))) {
      if (knowledge.attackedByAll(unit, common))
        yield { technique: 'common-attack', squares: squaresIn(common), units: [unit] };
    }
  },
  findOne(knowledge) {
    const common = knowledge.free.slice();
    let best: Deduction | null = null;
    let fewest = Infinity;
    for (let unit = knowledge.needs.length - 1; unit >= 0 && fewest > 2; unit--) {
      const count = knowledge.freeCount(unit);
      if (count === 0 || count >= fewest || !knowledge.attackedByAll(unit, common)) continue;
      best = { technique: 'common-attack', squares: squaresIn(common), units: [unit] };
      fewest = count;
    }
    return best;
  },
  afterGuess: 'simple',
  look: 'free-squares',
  reason: (knowledge, { squares, units }) => [
    { kind: 'queen-among', units, squares: knowledge.freeIn(units[0]) },
    attackOf('attacks', knowledge, units[0], squares),
  ],
  lessons: [
    lessonBoard('AAABC AABBC DDBBC DDDDC EEDDD', { crosses: [22, 23, 24] }),
    { ...emptyBoard(6), givens: [9], blocked: [30, 31, 35] },
  ],
};
