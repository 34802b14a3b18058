import type { Square } from '../../../board/square';
import type { Unit } from '../../../board/units';
import { lowestBitIndex, withoutLowestBit } from '../../../util/bits';
import { without } from '../../../util/lists';
import { squaresIn } from '../patch';
import { lessonBoard, takesOne, type PlainTechnique } from '../technique';
import { attackOf, type Attack } from './common-attack';
import { everyCount, smallestCounts } from './counting';

type Fact = Attack | { kind: 'confined'; units: Unit[]; within: Unit[]; squares: Square[] };

/** A unit whose free squares all lie in another unit clears the rest of that one. */
export const confinement: PlainTechnique<Fact> = {
  level: 'medium',
  suits: takesOne,
  findAll: everyCount('confinement', 1, 1),
  findSmallest: smallestCounts('confinement', 1),
  findOne(knowledge) {
    for (let unit = knowledge.needs.length - 1; unit >= 0; unit--) {
      for (let kind = 0; kind < knowledge.unitKindCount; kind++) {
        const span = knowledge.span(unit, kind);
        if (span === 0 || withoutLowestBit(span)) continue;
        const host = kind * knowledge.size + lowestBitIndex(span);
        if (knowledge.freeCount(host) === knowledge.freeCount(unit)) continue;
        const own = knowledge.freeIn(unit);
        const squares = knowledge.freeIn(host).filter((square) => !own.includes(square));
        return { technique: 'confinement', squares, units: [unit], within: [host] };
      }
    }
    return null;
  },
  widen(knowledge, found) {
    const common = knowledge.free.slice();
    return knowledge.attackedByAll(found.units[0], common) ? { ...found, squares: squaresIn(common) } : found;
  },
  afterGuess: 'simple',
  look: 'free-squares',
  reason(knowledge, { squares, units, within = [] }) {
    const others = without(squares, knowledge.freeIn(within[0]));
    const confined: Fact = { kind: 'confined', units, within, squares: without(squares, others) };
    return others.length > 0 ? [confined, attackOf('also-attacks', knowledge, units[0], others)] : [confined];
  },
  lessons: [lessonBoard('AABBBB ACCDDD CCCDDD CCEEDD CCEFDD CCEFFD')],
};
