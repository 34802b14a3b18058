import { isBare, type Puzzle } from '../board/puzzle';
import { fatalDivisor } from '../board/rules';
import type { HintFact } from './facts';

/** What to say of a puzzle that is proved to have no solution. Where a theorem is the proof, that is its idea. */
export function noSolutionFacts(puzzle: Puzzle): HintFact[] {
  const divisor = fatalDivisor(puzzle);
  const emptyUnder = isBare(puzzle) && !puzzle.goal ? puzzle.rule : null;
  const verdict: HintFact = { kind: 'no-solution', emptyUnder };
  return divisor ? [verdict, { kind: 'size-theorem', size: puzzle.size, divisor }] : [verdict];
}
