import type { Puzzle } from '../board/puzzle';
import { ruleOf } from '../board/rules';

export function rulesText(puzzle: Puzzle): string {
  const { givens, blocked } = puzzle;
  return [
    puzzle.size === 1 ? 'Place one queen. It has the board to itself.' : ruleOf(puzzle).goal(puzzle),
    givens.length > 0 && 'Queens in a circle are given.',
    blocked.length > 0 && 'Hatched squares stay empty.',
  ]
    .filter(Boolean)
    .join(' ');
}
