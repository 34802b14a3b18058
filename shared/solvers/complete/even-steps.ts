import { breachesOf } from '../../board/goals';
import type { Puzzle } from '../../board/puzzle';
import { columnOf, rowOf, squaresOf, type Square } from '../../board/square';
import { seededRandom } from '../../util/random';
import type { Expired, Work } from '../work';

/** Up to this size, search finds a torus's solutions at once, and in more variety than even steps give. */
export const SEARCHED_TORUS_SIZE = 19;

function areCoprime(a: number, b: number): boolean {
  return b === 0 ? a === 1 : areCoprime(b, a % b);
}

/**
 * A solution of a torus with its queens on (r, step × r + start) modulo N, or null if none turns up. The queens
 * have a column and two diagonals each to themselves when step, step − 1 and step + 1 share no factor with N.
 * On a large torus, search finds nothing in any useful time, and these are the solutions within reach.
 * The caller verifies what it finds.
 */
export function* inEvenSteps(puzzle: Puzzle, seed: number, expired: Expired): Work<number[] | null> {
  const { size, givens, blocked, goal } = puzzle;
  const random = seededRandom(seed);
  const [firstStep, firstStart] = [random(size), random(size)];
  for (let tried = 0; tried < size; tried++) {
    const step = (firstStep + tried) % size;
    if (![step + size - 1, step, step + 1].every((each) => areCoprime(each, size))) continue;
    const startThrough = (square: Square): number =>
      (columnOf(size, square) + (size - step) * rowOf(size, square)) % size;
    const needed = givens.length > 0 ? startThrough(givens[0]) : null;
    if (givens.some((given) => startThrough(given) !== needed)) continue;
    const barred = new Set(blocked.map(startThrough));
    for (let shift = 0; shift < (needed === null ? size : 1); shift++) {
      const start = needed ?? (firstStart + shift) % size;
      if (barred.has(start)) continue;
      const columns = Array.from({ length: size }, (_, row) => (step * row + start) % size);
      if (!goal || breachesOf(puzzle, squaresOf(columns)).length === 0) return columns;
    }
    if (expired()) break;
    yield;
  }
  return null;
}
