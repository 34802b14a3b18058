import { areNeighbours } from '../../board/attacks';
import { ruleOf, starsOf, type UnitKind } from '../../board/rules';
import type { Square } from '../../board/square';
import { unitKind, unitsOf, type Unit } from '../../board/units';
import { sum, without } from '../../util/lists';
import type { Deduction, Quota } from './deduction';
import type { Knowledge } from './knowledge';
import { patchOf, roomIn } from './patch';
import type { Figure } from './technique';

/** How many more queens some units take, and whether they have any already. */
export interface Need {
  units: Unit[];
  queens: number;
  isBegun: boolean;
}

/** The free squares of some units: all of them, or those on one side of a band's edge. */
export interface Area {
  units: Unit[];
  side: 'all' | 'inside' | 'outside';
  within: Unit[];
}

/** Wherever a queen stands among some squares, it rules out `squares`. */
export interface Threat {
  kind: 'threat';
  squares: Square[];
  touched: Square[];
  /** The units that it fills. */
  units: Unit[];
  /** Squares that it rules out by filling a unit of these kinds, or by touching, depending on where it stands. */
  mixed: { squares: Square[]; kinds: UnitKind[]; mayTouch: boolean } | null;
}

export type QuotaFact =
  | Threat
  | ({ kind: 'needs' } & Need)
  | ({ kind: 'too-few-blocks' | 'one-to-a-block'; blocks: number } & Area)
  | ({ kind: 'apart-from'; squares: Square[]; blocks: number; queens: number } & Area)
  | { kind: 'stand-among'; squares: Square[]; queens: number }
  | { kind: 'in-steps'; squares: Square[]; steps: number }
  | { kind: 'only-square' | 'alone-in-block' | 'one-is-on' | 'same-count' | 'would-crowd'; squares: Square[] }
  | { kind: 'no-square' };

export function needOf({ needs, shape }: Knowledge, units: Unit[]): Need {
  const queens = sum(units.map((unit) => needs[unit]));
  return { units, queens, isBegun: queens < units.length * starsOf(shape) };
}

/** The units that hold all these squares and take just one more queen. */
function filledBy({ shape, needs }: Knowledge, squares: readonly Square[]): Unit[] {
  return unitsOf(shape, squares[0]).filter(
    (unit) => needs[unit] === 1 && squares.every((square) => unitsOf(shape, square).includes(unit)),
  );
}

function mixedThreat(knowledge: Knowledge, core: Square[], squares: Square[]): Threat['mixed'] {
  const { shape, size } = knowledge;
  const pairs = core.flatMap((queen) => squares.map((square) => [queen, square] as const));
  const far = pairs.filter((pair) => !areNeighbours(shape, ...pair));
  const filled = far.map((pair) => unitKind(size, filledBy(knowledge, pair)[0]));
  const kinds = ruleOf(shape).unitKinds.filter((kind) => filled.includes(kind));
  return squares.length > 0 ? { squares, kinds, mayTouch: far.length < pairs.length } : null;
}

function threatOf(knowledge: Knowledge, core: Square[], squares: Square[]): Threat {
  const { shape } = knowledge;
  const near = squares.filter((square) => core.every((queen) => areNeighbours(shape, queen, square)));
  const far = without(squares, near);
  const units = filledBy(knowledge, core).filter((unit) =>
    far.some((square) => unitsOf(shape, square).includes(unit)),
  );
  const isElsewhere = (square: Square): boolean =>
    !unitsOf(shape, square).some((unit) => units.includes(unit));
  const mixed = mixedThreat(knowledge, core, far.filter(isElsewhere));
  return { kind: 'threat', squares, touched: near.filter(isElsewhere), units, mixed };
}

/** Goes on from a fact that has said how many queens the area holds. */
export function quotaReason(knowledge: Knowledge, step: Deduction, quota: Quota, area: Area): QuotaFact[] {
  const { squares, places } = step;
  const { core } = quota;
  const blocks = quota.blocks.length;
  const queens = quota.queens - blocks;
  if (squares.length === 0)
    return [blocks > 0 ? { kind: 'too-few-blocks', blocks, ...area } : { kind: 'no-square' }];
  const tiling: QuotaFact = { kind: 'one-to-a-block', blocks: quota.queens, ...area };
  if (places)
    return blocks > 0 ? [tiling, { kind: 'alone-in-block', squares }] : [{ kind: 'only-square', squares }];

  const ending: QuotaFact =
    queens === 1 ? threatOf(knowledge, core, squares) : { kind: 'would-crowd', squares };
  if (blocks === 0) return [{ kind: 'stand-among', squares: core, queens }, ending];
  if (queens === 1 && roomIn(patchOf(knowledge.size, core), 2) === 1)
    return [tiling, { kind: 'one-is-on', squares: core }, ending];
  return [{ kind: 'apart-from', squares: core, blocks, queens, ...area }, ending];
}

/** One step about whole units. After another part of the same hint, it need not count the blocks again. */
export function partReason(knowledge: Knowledge, step: Deduction, before?: Deduction): QuotaFact[] {
  const { units, quota, squares, parts = [] } = step;
  if (!quota) return [{ kind: 'in-steps', squares, steps: parts.length }];
  if (before?.quota?.blocks.length && quota.queens - quota.blocks.length === 1)
    return [{ kind: 'same-count', squares: quota.core }, threatOf(knowledge, quota.core, squares)];
  return quotaReason(knowledge, step, quota, { units, side: 'all', within: [] });
}

export function unitReason(knowledge: Knowledge, step: Deduction): QuotaFact[] {
  return [{ kind: 'needs', ...needOf(knowledge, step.units) }, ...partReason(knowledge, step)];
}

export function quotaFigure(_: Knowledge, { quota }: Deduction): Figure | undefined {
  return quota && { blocks: quota.blocks, core: quota.core };
}
