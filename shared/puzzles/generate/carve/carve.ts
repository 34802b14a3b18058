import type { Puzzle } from '../../../board/puzzle';
import { numberedRegions } from '../../../board/regions';
import type { Work } from '../../../solvers/work';
import type { Random } from '../../../util/random';
import { climb, laddersOf, type Ladder } from '../../ladder';
import type { Level } from '../../levels';
import type { Order } from '../styles';
import type { Sketch } from '../styles/sketch';
import { grow } from './grow';
import { RegionMap } from './region-map';
import { ShapeScore } from './shape-score';
import { plant } from './plant';
import { polish } from './polish';
import { laySkeleton } from './skeleton';
import { steer, type Aim } from './steer';
import { zonesOf } from './zones';

/**
 * One try at a regions puzzle that follows a sketch. The regions start as thin paths between the queens of a
 * solution, and every later change is kept only if the deductions still finish the puzzle. The deductions are the
 * rule's own, unless others are given.
 */
export function* carve(
  { size, level, stars, aim }: Order & { aim?: Aim },
  sketch: Sketch,
  random: Random,
  ladders?: Record<Level, Ladder>,
): Work<Puzzle | null> {
  const zones = zonesOf(size, sketch.drawing);
  const queens = plant({ size, stars }, zones, sketch.symmetries ?? [], random);
  if (!queens) return null;
  const map = new RegionMap(size, stars, sketch, new Set(queens));
  if (!laySkeleton(map, zones, random)) return null;

  const dealing = ladders ?? laddersOf(map.puzzle).dealing;
  // The harder deductions are slow, so they are used only for the squares that the easier ones leave over.
  const growing = dealing[level === 'easy' ? 'easy' : 'medium'];
  const finishing = dealing[level === 'expert' ? 'hard' : level];
  if (!(yield* climb(map.puzzle, growing)).knowledge.isSolved) return null;
  const score = new ShapeScore(map, zones, random);
  yield* grow(map, score, growing, random);
  if (growing !== finishing && map.holes.length > 0) yield* grow(map, score, finishing, random);
  if (map.holes.length > 0 || !(yield* polish(map, score, level, dealing[level], random))) return null;
  const puzzle = aim ? yield* steer(map, score, aim, random) : map.puzzle;
  return { ...puzzle, regions: puzzle.regions && numberedRegions(puzzle.regions) };
}
