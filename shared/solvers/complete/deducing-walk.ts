import { crowdedGroups } from '../../board/conflicts';
import type { Puzzle } from '../../board/puzzle';
import type { Square } from '../../board/square';
import { unitsOf, type Unit } from '../../board/units';
import { applyDeduction, firstDeduction, isDeadEnd, type Deducer } from '../deduce/deduction';
import { Knowledge } from '../deduce/knowledge';
import { afterGuess } from '../deduce/techniques';
import type { FastRandom } from '../../util/random';
import type { Searcher, SearchState } from './search';

/** Names the next square to try. `blame` says how often each unit has been at fault in a dead end. */
type Chooser = (knowledge: Knowledge, blame: Float64Array) => Square;

/** Meets solutions in ascending order. */
export const firstFree: Chooser = (knowledge) => knowledge.freeSquares()[0];

/** A square whose units have few squares to spare and have often been at fault; chance breaks the ties. */
export function mostTroubled(random?: FastRandom): Chooser {
  return (knowledge, blame) => {
    const pressure = blame.map(
      (times, unit) => (times * knowledge.needs[unit]) / knowledge.freeCount(unit) ** 2,
    );
    let best = 0;
    let bestScore = 0;
    for (const square of knowledge.freeSquares()) {
      let score = 0;
      for (const unit of unitsOf(knowledge.shape, square)) score += pressure[unit];
      if (random) score *= 16 + random.below(8);
      if (score <= bestScore) continue;
      best = square;
      bestScore = score;
    }
    return best;
  };
}

/**
 * Backtracking for several queens to a unit, where a bare search drowns: each position is first taken as far as
 * the deductions go. Each choice is tried as a queen and then ruled out, so every solution is met exactly once.
 */
export class DeducingWalk implements Searcher {
  steps = 0;
  /** The quick deductions serve until the first dead end: on a roomy board the slow ones find nothing. */
  private deducers: Deducer[];
  private readonly allDeducers: Deducer[];
  /** The positions still to be searched, the next one last. */
  private open: Knowledge[];
  /** The position that all of those came from. */
  private root: Knowledge;
  private found: Square[] = [];
  private readonly blame: Float64Array;

  constructor(
    puzzle: Puzzle,
    private readonly choose: Chooser,
  ) {
    this.deducers = afterGuess(puzzle, 'quick');
    this.allDeducers = afterGuess(puzzle, 'slow');
    const { givens, blocked } = puzzle;
    const isConsistent =
      crowdedGroups(puzzle, givens).length === 0 && !givens.some((given) => blocked.includes(given));
    this.root = Knowledge.of(puzzle);
    this.open = isConsistent ? [this.root] : [];
    this.blame = new Float64Array(this.root.needs.length).fill(1);
  }

  /** A step is one deduction, or one choice. */
  run(steps: number): SearchState {
    for (const end = this.steps + steps; this.steps < end; this.steps++) {
      const knowledge = this.open.at(-1);
      if (!knowledge) return 'exhausted';
      const deadUnit = knowledge.deadUnit();
      if (deadUnit >= 0) this.retreat([deadUnit]);
      else if (knowledge.isSolved) {
        this.found = knowledge.queens;
        this.open.pop();
        return 'solution';
      } else this.advance(knowledge);
    }
    return 'paused';
  }

  private advance(knowledge: Knowledge): void {
    const step = firstDeduction(knowledge, this.deducers);
    if (step && isDeadEnd(step)) return this.retreat(step.within ?? step.units);
    if (step) return applyDeduction(knowledge, step);
    const square = this.choose(knowledge, this.blame);
    if (this.open.length === 1) this.root = knowledge.copy();
    const withQueen = knowledge.copy();
    withQueen.place(square);
    knowledge.cross([square]);
    this.open.push(withQueen);
  }

  private retreat(atFault: Unit[]): void {
    for (const unit of atFault) this.blame[unit] += 1 / atFault.length;
    this.deducers = this.allDeducers;
    this.open.pop();
  }

  solution(): Square[] {
    return this.found;
  }

  /** Goes back to the start. What was ruled out there stays ruled out, because that was proved. */
  restart(): void {
    if (this.open.length > 1) this.open = [this.root];
  }
}
