import { numberedRegions } from '../../board/regions';
import type { Square } from '../../board/square';
import type { Work } from '../../solvers/work';
import { blend, type Rgb } from './rgb';

export interface Wall {
  between: [Square, Square];
  ink: number;
}

/** Squares that are taken to be of one region. */
export interface Group {
  squares: Square[];
  /** The mean colour of the `seen` squares whose colour shows. */
  colour: Rgb;
  seen: number;
  borders: Map<Group, Border>;
}

export interface Border {
  length: number;
  ink: number;
}

export interface Costs {
  /** Of joining two groups, which have no border if they lie apart. */
  of(a: Group, b: Group, border?: Border): number;
  /** Groups that lie apart never cost less. */
  leastApart: number;
  /** Costs below this differ only by noise. */
  noise: number;
}

export interface Division {
  regions: number[];
  /** How many times dearer one more merge would be than the last one was. Near 1, the number of regions was forced. */
  clarity: number;
  /** The smaller sides of those two merges. */
  closeCalls: Square[];
  /** What those two merges cost. */
  costs: { last: number; next: number };
}

/** From this clarity on, a picture shows its number of regions by itself. */
export const CLEAR = 1.35;

interface Merge {
  pair: [Group, Group];
  cost: number;
}

function cheapestMerge(groups: Set<Group>, costs: Costs): Merge {
  let best: Merge | undefined;
  const consider = (a: Group, b: Group, border?: Border): void => {
    if (a.squares[0] >= b.squares[0]) return;
    const cost = costs.of(a, b, border);
    if (!best || cost < best.cost) best = { pair: [a, b], cost };
  };
  for (const a of groups) a.borders.forEach((border, b) => consider(a, b, border));
  if (best!.cost > costs.leastApart)
    for (const a of groups) for (const b of groups) consider(a, b, a.borders.get(b));
  return best!;
}

function addBorder(a: Group, b: Group, { length, ink }: Border): void {
  const known = a.borders.get(b) ?? { length: 0, ink: 0 };
  const border = { length: known.length + length, ink: known.ink + ink };
  a.borders.set(b, border);
  b.borders.set(a, border);
}

function absorb(kept: Group, gone: Group): void {
  kept.squares.push(...gone.squares);
  kept.seen += gone.seen;
  kept.colour = blend(kept.colour, gone.colour, gone.seen && gone.seen / kept.seen);
  for (const [other, border] of gone.borders) {
    other.borders.delete(gone);
    if (other !== kept) addBorder(kept, other, border);
  }
}

function smallerSide({ pair: [a, b] }: Merge): Square[] {
  return [...(a.squares.length < b.squares.length ? a : b).squares];
}

/** Joins the cheapest two groups until there are as many as rows, so that no tolerance needs tuning. */
export function* divide(size: number, colours: (Rgb | null)[], walls: Wall[], costs: Costs): Work<Division> {
  const singles = colours.map((colour, square): Group => ({
    squares: [square],
    colour: colour ?? 0,
    seen: colour === null ? 0 : 1,
    borders: new Map(),
  }));
  for (const { between, ink } of walls)
    addBorder(singles[between[0]], singles[between[1]], { length: 1, ink });

  const groups = new Set(singles);
  let last = { cost: 0, squares: [] as Square[] };
  while (groups.size > size) {
    const merge = cheapestMerge(groups, costs);
    if (merge.cost >= last.cost) last = { cost: merge.cost, squares: smallerSide(merge) };
    absorb(...merge.pair);
    groups.delete(merge.pair[1]);
    yield;
  }
  const next = cheapestMerge(groups, costs);
  const owners = new Array<Group>(size * size);
  for (const group of groups) for (const square of group.squares) owners[square] = group;
  return {
    regions: numberedRegions(owners),
    clarity: (next.cost + costs.noise) / (last.cost + costs.noise),
    closeCalls: [...last.squares, ...smallerSide(next)],
    costs: { last: last.cost, next: next.cost },
  };
}
