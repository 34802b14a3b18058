import { LIMITS } from '../../limits';
import type { Deducer, Deduction } from '../deduction';

const common = new Int32Array(LIMITS.deductionSize);

/** A square that every free square of some unit attacks is out. The smallest such unit is easiest to see. */
export const commonAttack: Deducer = (knowledge) => {
  let best: Deduction | null = null;
  let fewest = Infinity;
  for (let unit = knowledge.hasQueen.length - 1; unit >= 0 && fewest > 2; unit--) {
    const count = knowledge.freeCount(unit);
    if (count === 0 || count >= fewest) continue;
    const own = knowledge.freeIn(unit);
    let any = 0;
    for (let row = 0; row < knowledge.size; row++) {
      let bits = knowledge.free[row];
      for (let index = 0; index < count && bits; index++) bits &= knowledge.attacksIn(row, own[index]);
      any |= common[row] = bits;
    }
    if (!any) continue;
    best = { technique: 'common-attack', squares: knowledge.squaresIn(common), units: [unit] };
    fewest = count;
  }
  return best;
};
