import { linkBetween } from './attacks';
import type { Conflict } from './conflicts';
import { starsOf, type Link, type Shape } from './rules';
import type { Square } from './square';
import { queensByUnit, type Unit } from './units';

/** Why two queens clash: they are linked, or they are among too many in a unit. */
export type Clash =
  | { kind: 'linked'; squares: Square[]; link: Link }
  | { kind: 'overfull'; units: Unit[]; queens: number; most: number };

export function clashOf(shape: Shape, queens: readonly Square[], pair: Conflict): Clash {
  const link = linkBetween(shape, ...pair);
  if (link) return { kind: 'linked', squares: [...pair], link };
  const most = starsOf(shape);
  const [unit, held] = [...queensByUnit(shape, queens)].find(
    ([, each]) => each.length > most && pair.every((queen) => each.includes(queen)),
  )!;
  return { kind: 'overfull', units: [unit], queens: held.length, most };
}
