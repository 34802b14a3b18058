import type { Puzzle } from '../../board/puzzle';
import { numberedRegions } from '../../board/regions';
import { squaresOf, type Square } from '../../board/square';
import { range } from '../../util/lists';
import { shuffled, type Random } from '../../util/random';
import type { Work } from '../../solvers/work';
import type { Knowledge } from '../../solvers/deduce/knowledge';
import { climb, GENERATOR_LADDERS } from '../ladder';
import type { Level } from '../levels';
import { RegionMap } from './region-map';

/** Proposals for each square of the board: while only tiny regions grow, before the map is first judged, and in all. */
const SEEDING = 25;
const SETTLING = 70;
const PATIENCE = 400;
/** A move that broke the puzzle is likely to break it again, and is not retried for this long. */
const TABOO = 60;
/** A change that looks worse by less than this is sometimes taken, so that the map keeps moving. */
const TOLERANCE = 2.5;

function largestRegionAllowed(size: number): number {
  return Math.floor(Math.min(2.25 * size, 0.36 * size * size));
}

function randomSolution(size: number, random: Random): Square[] {
  for (;;) {
    // About one shuffle in eight has no two queens touching.
    const columns = shuffled(range(size), random);
    if (columns.every((column, row) => Math.abs(column - columns[row - 1]) !== 1)) return squaresOf(columns);
  }
}

function looksGood(sizes: readonly number[], level: Level): boolean {
  const size = sizes.length;
  const countOf = (squares: number): number => sizes.filter((each) => each === squares).length;
  // An easy puzzle needs a one-square region to start from.
  const singlesAllowed = level === 'easy' ? Math.ceil(size / 5) : 0;
  return (
    Math.max(...sizes) <= largestRegionAllowed(size) && countOf(1) <= singlesAllowed && countOf(2) <= size / 3
  );
}

/** Whether plain search, tightest unit first, finds a solution with a queen on this square. */
function hasSolutionThrough(known: Knowledge, square: Square): boolean {
  const next = known.copy();
  next.place(square);
  if (next.isSolved) return true;
  const open = range(next.needs.length).filter((unit) => next.needs[unit] > 0);
  const tightest = open.reduce((a, b) => (next.freeCount(b) < next.freeCount(a) ? b : a));
  return next.freeIn(tightest).some((each) => hasSolutionThrough(next, each));
}

/**
 * One try at a regions puzzle. It starts from a trivial map and moves borders one square at a time,
 * towards a better look, keeping only the moves after which the level's deductions still finish.
 */
export function* tryRegions(size: number, level: Level, random: Random): Work<Puzzle | null> {
  const map = new RegionMap(size, randomSolution(size, random), random);
  const puzzle: Puzzle = { rule: 'regions', size, givens: [], blocked: [], regions: map.regions };
  // What-ifs are slow to rule out, so they join in only once the map looks good.
  const shapingLevel = level === 'expert' ? 'hard' : level;

  if (map.regions.includes(-1) || !(yield* climb(puzzle, GENERATOR_LADDERS[shapingLevel])).knowledge.isSolved)
    return null;
  const squares = size * size;
  const tabooUntil = new Int32Array(squares * size);

  for (let proposal = 0; proposal < PATIENCE * squares; proposal++) {
    // Tiny regions grow first: later, the puzzle leans on them and they no longer can.
    const isSeeding = proposal < SEEDING * squares && level !== 'easy';
    if (proposal === SEEDING * squares && level !== 'easy' && map.sizes.includes(1)) return null;
    const transfer = map.propose(random);
    if (!transfer || (isSeeding && map.sizes[transfer.to] >= 3)) continue;
    const move = transfer.square * size + transfer.to;
    const chance = random(100) / 100;
    if (proposal < tabooUntil[move] || map.cost(transfer) > TOLERANCE * chance * chance) continue;
    if (!map.keepsConnected(transfer)) continue;

    map.apply(transfer);
    const isReady = proposal > SETTLING * squares && looksGood(map.sizes, level);
    let result = yield* climb(puzzle, GENERATOR_LADDERS[shapingLevel]);
    const { knowledge } = result;
    if (isReady && level !== shapingLevel && !knowledge.isSolved) {
      // Most such moves open a second solution, which search finds far sooner than what-ifs give up.
      const hasRival =
        knowledge.freeSquares().includes(transfer.square) && hasSolutionThrough(knowledge, transfer.square);
      if (!hasRival) result = yield* climb(puzzle, GENERATOR_LADDERS[level]);
    }
    if (!result.knowledge.isSolved) {
      map.revert(transfer);
      tabooUntil[move] = proposal + TABOO * squares;
    } else if (isReady && result.level === level) {
      return { ...puzzle, regions: numberedRegions(map.regions) };
    }
    yield;
  }
  return null;
}
