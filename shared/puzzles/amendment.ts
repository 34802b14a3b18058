import type { Puzzle } from '../board/puzzle';
import { adjacentSquares, splitRegions } from '../board/regions';
import type { Square } from '../board/square';
import { range, without } from '../util/lists';

/** One change to one square of a drawing. */
export type Amendment =
  { kind: 'paint'; square: Square; region: number } | { kind: 'give' | 'block' | 'clear'; square: Square };

export function amended(puzzle: Puzzle, amendments: readonly Amendment[]): Puzzle {
  return amendments.reduce((before, amendment): Puzzle => {
    const { kind, square } = amendment;
    if (kind === 'paint')
      return { ...before, regions: before.regions?.with(square, amendment.region) ?? null };
    const marked = (squares: Square[], adds: boolean): Square[] =>
      adds ? [...squares, square] : without(squares, [square]);
    return {
      ...before,
      givens: marked(before.givens, kind === 'give'),
      blocked: marked(before.blocked, kind === 'block'),
    };
  }, puzzle);
}

/** Whether every region is still there, and none that was in one piece has come apart. */
export function keepsRegionsWhole({ size, regions: before }: Puzzle, { regions }: Puzzle): boolean {
  if (!before || !regions) return true;
  return (
    new Set(regions).size === size &&
    without(splitRegions(size, regions), splitRegions(size, before)).length === 0
  );
}

/** The ways to hand a square to a region next to it. */
export function borderMoves(puzzle: Puzzle, square: Square): Amendment[] {
  const { size, regions } = puzzle;
  if (!regions) return [];
  const neighbours = new Set(adjacentSquares(size, square).map((other) => regions[other]));
  return without([...neighbours], [regions[square]])
    .map((region): Amendment => ({ kind: 'paint', square, region }))
    .filter((move) => keepsRegionsWhole(puzzle, amended(puzzle, [move])));
}

/** Every change that could give a solution to a drawing that has none. */
export function* loosenings(puzzle: Puzzle): Generator<Amendment[]> {
  yield [...puzzle.givens, ...puzzle.blocked].map((square) => ({ kind: 'clear', square }));
  for (const square of range(puzzle.size ** 2)) yield borderMoves(puzzle, square);
}

/** The changes that turn a drawing into another of the same size and rule. */
export function amendmentsBetween(drawing: Puzzle, { size, regions, givens, blocked }: Puzzle): Amendment[] {
  const clueOn = (puzzle: Pick<Puzzle, 'givens' | 'blocked'>, square: Square): 'give' | 'block' | 'clear' =>
    puzzle.givens.includes(square) ? 'give' : puzzle.blocked.includes(square) ? 'block' : 'clear';
  return range(size * size).flatMap((square) => {
    const changes: Amendment[] = [];
    if (regions && regions[square] !== drawing.regions?.[square])
      changes.push({ kind: 'paint', square, region: regions[square] });
    const kind = clueOn({ givens, blocked }, square);
    return kind === clueOn(drawing, square) ? changes : [...changes, { kind, square }];
  });
}

/** Whether a change leaves the locked squares as they are. A region that is locked all over keeps its shape, too. */
export function sparing({ regions }: Puzzle, locked: readonly Square[]): (change: Amendment) => boolean {
  const squares = new Set(locked);
  const mayGrow = new Set(regions?.filter((_, square) => !squares.has(square)));
  return (change) => !squares.has(change.square) && (change.kind !== 'paint' || mayGrow.has(change.region));
}
