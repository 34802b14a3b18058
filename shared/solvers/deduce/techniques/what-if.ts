import type { Square } from '../../../board/square';
import type { Unit } from '../../../board/units';
import { lessonBoard, takesOne, type TechniqueModule } from '../technique';

interface Fact {
  kind: 'would-leave-none' | 'would-leave-too-little' | 'would-overfill';
  squares: Square[];
  units: Unit[];
}

/** A square is out if a queen there leads, by the other techniques, to a dead end. `../what-if.ts` searches for one. */
export const whatIf: TechniqueModule<Fact> = {
  level: 'expert',
  look: 'supposition',
  reason({ shape }, { squares, units, deadEnd }) {
    const ofSeveral = deadEnd?.tally?.bound === 'least' ? 'would-overfill' : 'would-leave-too-little';
    return [{ kind: takesOne(shape) ? 'would-leave-none' : ofSeveral, squares, units }];
  },
  lessons: [
    lessonBoard('AAABB ACCBC ACCCC DDDDE DEEEE', { crosses: [2, 9, 6] }),
    lessonBoard('AAAABBBB AAAABBBB ACCCCCCC DDCCCEEE DDDFFFEE DDDFFFFE GGGGGGGG GHHHHHHH', {
      stars: 2,
      crosses: [6, 10, 11, 12, 16, 22, 26, 27, 28, 33, 38, 42, 43, 56, 58, 59],
    }),
  ],
};
