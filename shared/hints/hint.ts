import type { Square } from '../board/square';
import { unitKind } from '../board/units';
import type { Move } from '../game/move';
import type { Technique } from '../puzzles/levels';
import type { Figure } from '../solvers/deduce/technique';
import type { HintFact, LookFact } from './facts';

export type HintKind = 'place' | 'cross' | 'remove' | 'uncross' | 'solved' | 'impossible' | 'undecided';

/** One link of a what-if, or one part of a hint, as it is drawn. */
export interface ChainLink {
  reason: HintFact[];
  figure?: Figure;
  queens: Square[];
  crosses: Square[];
  /** Of the squares that the what-if has ruled out by now, those that this link rests on. */
  ruledOut: Square[];
  cause: Square[];
}

export interface RegionLabel {
  region: number;
  text: string;
}

export interface Hint {
  kind: HintKind;
  /** The squares to act on. */
  squares: Square[];
  reason: HintFact[];
  look?: LookFact;
  /** The squares that the reason rests on. */
  cause?: Square[];
  figure?: Figure;
  technique?: Technique;
  chain?: ChainLink[];
  /** The steps, when one unit gives its crosses in several. */
  parts?: ChainLink[];
  /** The squares that rank above the one offered, and are proved to lead nowhere. The likeliest is first. */
  passedOver?: Square[];
  /** A solution of the board once the hint is followed. */
  solution?: Square[];
  /** For `remove` and `uncross`: false when the time ran out before the dead end was proved. */
  proved?: boolean;
}

const MOVE_PARTS: Partial<Record<HintKind, keyof Move>> = {
  place: 'place',
  cross: 'cross',
  remove: 'lift',
  uncross: 'uncross',
};

/** The move that follows a hint, or null if it offers none. */
export function moveOfHint({ kind, squares }: Hint): Move | null {
  const part = MOVE_PARTS[kind];
  return part ? { [part]: squares } : null;
}

/** The index of the last link of a what-if, or 0 for any other hint. */
export function lastLink(hint: Hint | undefined): number {
  return (hint?.chain?.length ?? 1) - 1;
}

/** The queens that a what-if has supposed up to and including this link. */
export function supposedQueens({ chain = [] }: Hint, link: number): Square[] {
  return chain.slice(0, link + 1).flatMap((each) => each.queens);
}

/** The regions that a hint's sentences name, for the board to label. */
export function namedRegions({ reason, look, chain = [], parts = [] }: Hint, size: number): number[] {
  const facts = [reason, look ?? [], ...[...chain, ...parts].map((link) => link.reason)].flat();
  const units = facts.flatMap((fact) => [
    ...('units' in fact ? fact.units : []),
    ...('within' in fact ? fact.within : []),
  ]);
  return [...new Set(units)].filter((unit) => unitKind(size, unit) === 'region').map((unit) => unit % size);
}
