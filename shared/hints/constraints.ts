import type { Puzzle } from '../board/puzzle';
import type { Square } from '../board/square';
import type { Unit } from '../board/units';
import { Candidates } from '../solvers/complete/candidates';
import { range } from '../util/lists';

export interface OpenLine {
  unit: Unit;
  free: number;
  isTightest: boolean;
}

export interface Constraints {
  /** The rows and columns that have no queen. */
  lines: OpenLine[];
  /** For each free square, in reading order: how many other free squares a queen there would take away. */
  takes: Map<Square, number>;
}

/** Two squares can share two groups, as the diagonals of an even torus meet twice, so a square is marked once counted. */
function takenSquares({ squares, groups, stride, members, firstMember }: Candidates): Constraints['takes'] {
  const takes = new Map<Square, number>();
  const countedFor = new Int32Array(squares.length).fill(-1);
  for (let queen = 0; queen < squares.length; queen++) {
    let count = 0;
    countedFor[queen] = queen;
    for (let at = queen * stride; at < (queen + 1) * stride; at++) {
      for (let member = firstMember[groups[at]], end = firstMember[groups[at] + 1]; member < end; member++) {
        if (countedFor[members[member]] !== queen) count++;
        countedFor[members[member]] = queen;
      }
    }
    takes.set(squares[queen], count);
  }
  return takes;
}

/** How much room is left on a board with one queen to a line. Queens that clash attack like any others. */
export function constraintsOf(position: Puzzle): Constraints {
  const candidates = new Candidates(position);
  const { freeCount, hasQueen } = candidates;
  const fewest = freeCount[candidates.tightestUnit()];
  const lines = range(2 * position.size)
    .filter((unit) => !hasQueen[unit])
    .map((unit) => ({ unit, free: freeCount[unit], isTightest: freeCount[unit] === fewest }));
  return { lines, takes: takenSquares(candidates) };
}
