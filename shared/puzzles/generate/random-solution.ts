import { areNeighbours } from '../../board/attacks';
import { columnOf, rowOf, type Square } from '../../board/square';
import { ascending, range, without } from '../../util/lists';
import { FastRandom, MAX_SEED, type Random } from '../../util/random';

// Every choice and number here decides which puzzle a seed gives, and so the daily puzzles. That is why this
// search shares nothing with the solvers, which may be tuned. Do not tune it.
const GROWTH = 1.25;
const FIRST_WALK_ROUND = 3;
/** With this few free squares to a row, there is only one dive. */
const CRAMPED = 8;

interface Placement {
  size: number;
  queens: Square[];
  free: Square[];
}

function withQueen({ size, queens, free }: Placement, queen: Square): Placement {
  const shape = { rule: 'classic', size, regions: null } as const;
  const left = free.filter((square) => square !== queen && !areNeighbours(shape, queen, square));
  return { size, queens: [...queens, queen], free: left };
}

/** The squares of the first open line with the fewest, each with the number that are free in its row and column. */
function choices({ size, queens, free }: Placement): { square: Square; room: number }[] {
  const linesOf = (square: Square): number[] => [rowOf(size, square), size + columnOf(size, square)];
  const counts = new Array<number>(2 * size).fill(0);
  for (const square of free) for (const line of linesOf(square)) counts[line]++;
  for (const queen of queens) for (const line of linesOf(queen)) counts[line] = Infinity;
  const tightest = counts.indexOf(Math.min(...counts));
  return free
    .filter((square) => linesOf(square).includes(tightest))
    .map((square) => ({ square, room: counts[rowOf(size, square)] + counts[size + columnOf(size, square)] }));
}

/** A short random search. The first queens that it refutes stay ruled out in `start`. */
function dive(start: Placement, steps: number, random: FastRandom): Square[] | null {
  const path = [start];
  let isStuck = false;
  for (let step = 0; step < steps; step++) {
    if (isStuck) {
      if (path.length === 1) return null;
      const [parent, refuted] = path.slice(-2);
      parent.free = without(parent.free, refuted.queens);
      path.pop();
    }
    const here = path[path.length - 1];
    if (here.queens.length === here.size) return here.queens;
    const options = choices(here);
    const scores = options.map(({ room }) => 16 * room + random.below(32));
    isStuck = options.length === 0;
    if (!isStuck) path.push(withQueen(here, options[scores.indexOf(Math.min(...scores))].square));
  }
  return null;
}

/** Exhaustive search, which yields before each queen that it tries. */
function* walk(here: Placement): Generator<undefined, Square[] | null> {
  if (here.queens.length === here.size) return here.queens;
  for (const { square } of choices(here)) {
    yield;
    const found = yield* walk(withQueen(here, square));
    if (found) return found;
  }
  return null;
}

/** Dives and one long walk take turns, for more steps in each round. */
function search(start: Placement, random: FastRandom): Square[] | null {
  const { size } = start;
  const isCramped = start.free.length <= CRAMPED * size;
  const walker = walk({ ...start });
  let walked = walker.next();
  for (let round = 0; !walked.done; round++) {
    const dives = round === 0 || !isCramped;
    const found = dives && dive(start, (100 + 2 * size) * GROWTH ** (round / 2), random);
    if (found) return found;
    const steps = round < FIRST_WALK_ROUND ? 0 : 1000 * GROWTH ** round;
    for (let step = 0; step < steps && !walked.done; step++) walked = walker.next();
  }
  return walked.value;
}

/** A solution of the empty classic board through a few random queens, or null if they allow none. */
export function randomSolution(size: number, random: Random): Square[] | null {
  const queens = range(Math.ceil(size / 6)).map(() => random(size * size));
  const seed = random(MAX_SEED);
  let start: Placement = { size, queens: [], free: range(size * size) };
  for (const queen of queens) {
    if (!start.free.includes(queen)) return null;
    start = withQueen(start, queen);
  }
  return search(start, new FastRandom(seed))?.toSorted(ascending) ?? null;
}
