import type { Square } from '../../board/square';
import { ascending, sum } from '../../util/lists';
import { isDeadEnd, type Deduction, type Finder } from './deduction';
import type { Knowledge } from './knowledge';
import {
  blocksCovering,
  hasSquare,
  patchOf,
  roomIn,
  spacedSquares,
  squaresIn,
  withoutSquares,
  type Patch,
} from './patch';

// The one argument behind most reasoning with several queens to a unit. A patch must hold so many queens. Some 2×2
// blocks hold at most one each, so the others stand on the rest of the patch, its core. A core of one square is a
// queen, and a square is out if a queen on it would leave the core too little.

type Consequence = Pick<Deduction, 'squares' | 'places' | 'quota'>;

/** Whether a queen on the square would leave the patch too little room for its quota. */
function crowds(knowledge: Knowledge, square: Square, patch: Patch, queens: number): boolean {
  const rest = patch.slice();
  knowledge.strike(square, rest);
  const wanted = hasSquare(patch, square) ? queens - 1 : queens;
  return roomIn(rest, wanted) < wanted;
}

/** Only a queen that disturbs both of two sample placements can crowd a patch. That spares most of the tests. */
function suspects(knowledge: Knowledge, patch: Patch, queens: number): Square[] {
  const suspected = knowledge.free.slice();
  for (const from of ['start', 'end'] as const) {
    const sample = spacedSquares(patch, queens, from);
    const safe = suspected.slice();
    for (const square of sample.length < queens ? squaresIn(patch) : sample) knowledge.strike(square, safe);
    for (let row = 0; row < safe.length; row++) suspected[row] &= ~safe[row];
  }
  return squaresIn(suspected);
}

/** The picture that rules one square out, with every square that the same picture rules out. */
function crowdedOut(knowledge: Knowledge, square: Square, patch: Patch, queens: number): Consequence {
  const rest = patch.slice();
  knowledge.strike(square, rest);
  const blocks = blocksCovering(rest, patch);
  const core = squaresIn(withoutSquares(patch, blocks.flat()));
  const out = knowledge.free.slice();
  for (const each of core) {
    const safe = out.slice();
    knowledge.strike(each, safe);
    for (let row = 0; row < out.length; row++) out[row] &= ~safe[row];
  }
  const squares = squaresIn(queens - blocks.length > 1 ? out : withoutSquares(out, core));
  return { squares, quota: { queens, blocks, core } };
}

/** What follows if a patch of free squares holds at least so many queens. No squares follow if it has no room. */
export function consequenceOf(knowledge: Knowledge, patch: Patch, queens: number): Consequence | null {
  const room = roomIn(patch, queens + 1);
  if (room < queens) return { squares: [], quota: { queens, blocks: blocksCovering(patch), core: [] } };
  for (const square of room === queens ? squaresIn(patch) : []) {
    const others = withoutSquares(patch, [square]);
    if (roomIn(others, queens) === queens) continue;
    const quota = { queens, blocks: blocksCovering(others), core: [square] };
    return { squares: [square], places: true, quota };
  }
  const square = suspects(knowledge, patch, queens).find((each) => crowds(knowledge, each, patch, queens));
  return square === undefined ? null : crowdedOut(knowledge, square, patch, queens);
}

/** Blocks looks at the units that have no block to spare, and crowding at the others. */
export function unitFinder(technique: 'blocks' | 'crowding'): Finder {
  return function* (knowledge) {
    for (let unit = knowledge.needs.length - 1; unit >= 0; unit--) {
      const queens = knowledge.needs[unit];
      if (queens === 0) continue;
      const patch = knowledge.patchOf(unit);
      const isTight = roomIn(patch, queens + 1) <= queens;
      const found = isTight === (technique === 'blocks') && consequenceOf(knowledge, patch, queens);
      if (found) yield { technique, units: [unit], ...found };
    }
  };
}

/** More are too long to read as one hint. */
const MOST_PARTS = 3;

/** Goes on with the same units' quota for as long as that gives crosses. */
export function withFurtherCrosses(knowledge: Knowledge, found: Deduction): Deduction {
  if (found.places || isDeadEnd(found)) return found;
  const { technique, units } = found;
  const queens = sum(units.map((unit) => knowledge.needs[unit]));
  const after = knowledge.copy();
  const parts = [found];
  while (parts.length < MOST_PARTS) {
    after.cross(parts[parts.length - 1].squares);
    const free = units.flatMap((unit) => after.freeIn(unit));
    const next = consequenceOf(after, patchOf(after.size, free), queens);
    if (!next || next.places || next.squares.length === 0) break;
    parts.push({ ...next, technique, units });
  }
  if (parts.length === 1) return found;
  return { technique, units, parts, squares: parts.flatMap((part) => part.squares).sort(ascending) };
}
