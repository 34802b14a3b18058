import type { Square } from '../../../board/square';
import type { Unit } from '../../../board/units';
import type { Knowledge } from '../knowledge';
import { hasSquare } from '../patch';
import { needOf, type Need } from '../quota-reason';
import { lessonBoard, openUnits, takesOne, type PlainTechnique } from '../technique';

function canAllBeQueens(knowledge: Knowledge, squares: readonly Square[]): boolean {
  const trial = knowledge.copy();
  for (const square of squares) {
    if (!hasSquare(trial.free, square)) return false;
    trial.place(square);
  }
  return true;
}

type Fact =
  | { kind: 'last-square'; units: Unit[]; squares: Square[] }
  | ({ kind: 'last-squares'; squares: Square[] } & Need);

/** A unit with no more free squares than it needs takes its queens there. Regions come first, as players see them first. */
export const lastSquare: PlainTechnique<Fact> = {
  level: 'easy',
  suits: () => true,
  *findAll(knowledge) {
    for (const unit of openUnits(knowledge)) {
      if (knowledge.freeCount(unit) === knowledge.needs[unit])
        yield { technique: 'last-square', squares: knowledge.freeIn(unit), places: true, units: [unit] };
    }
  },
  findOne(knowledge) {
    const { needs } = knowledge;
    const lines = 2 * knowledge.size;
    for (let index = 0; index < needs.length; index++) {
      const unit = index + lines < needs.length ? index + lines : index + lines - needs.length;
      if (needs[unit] === 0 || knowledge.freeCount(unit) !== needs[unit]) continue;
      const squares = knowledge.freeIn(unit);
      if (squares.length === 1 || canAllBeQueens(knowledge, squares))
        return { technique: 'last-square', squares, places: true, units: [unit] };
    }
    return null;
  },
  afterGuess: 'simple',
  look: 'free-squares',
  reason: (knowledge, { squares, units }) =>
    takesOne(knowledge.shape)
      ? [{ kind: 'last-square', units, squares }]
      : [{ kind: 'last-squares', squares, ...needOf(knowledge, units) }],
  lessons: [lessonBoard('ABCCC AADDC AADDD ADDDE AAAEE', { queens: [1] })],
};
