import { breachesOf, wantedSquares } from '../../board/goals';
import type { Puzzle } from '../../board/puzzle';
import type { Candidates } from './candidates';
import { DEAD_END, type Strategy } from './search';

/** Holds a strategy to the puzzle's goal: squares that the goal asks for go first, and none that breaks it is tried. */
export function towardsGoal(puzzle: Puzzle, candidates: Candidates, strategy: Strategy): Strategy {
  if (!puzzle.goal) return strategy;
  const { squares, isFree } = candidates;
  return () => {
    const queens = candidates.queens();
    const wanted = wantedSquares(puzzle, queens).map((square) => squares.indexOf(square));
    for (;;) {
      const choice = wanted.length > 0 ? (wanted.find((each) => isFree[each]) ?? DEAD_END) : strategy();
      if (choice === DEAD_END || breachesOf(puzzle, [...queens, squares[choice]]).length === 0) return choice;
      candidates.exclude(choice);
    }
  };
}
