import type { Square } from '../../board/square';
import { unitsOf, type Unit } from '../../board/units';
import { sum, without } from '../../util/lists';
import type { BandTally, Deduction } from './deduction';
import type { Knowledge } from './knowledge';
import { blocksCovering, patchOf } from './patch';
import { needOf, quotaReason, type QuotaFact } from './quota-reason';
import type { Figure } from './technique';

/** The regions in `units` give so many queens to the lines in `within`. */
interface Share {
  units: Unit[];
  within: Unit[];
  queens: number;
}

export type BandFact =
  | QuotaFact
  | ({ kind: 'give-at-most' | 'have-room-for' | 'give-all' | 'give-at-least' } & Share)
  | ({ kind: 'gives-the-rest' | 'gives-alone' } & Share)
  | ({ kind: 'puts-outside'; outside: number } & Share)
  | { kind: 'none-to-spare'; units: Unit[]; squares: Square[] }
  | { kind: 'none-for-others'; squares: Square[] }
  | { kind: 'too-few' | 'too-many' };

/** For each bound: regions that count with all their queens, and those that blocks hold to fewer. */
const SHARE_KINDS = {
  most: ['give-at-most', 'have-room-for'],
  least: ['give-all', 'give-at-least'],
} as const;

const totalOf = (shares: BandTally['shares']): number => sum(shares.map(({ queens }) => queens));

export function bandReason(knowledge: Knowledge, step: Deduction): BandFact[] {
  const { squares, units, within = [], quota } = step;
  const { bound, shares } = step.tally!;
  const need = needOf(knowledge, within);
  const whole = shares.filter(({ region, queens }) => queens === knowledge.needs[region]);
  const premises: BandFact[] = [{ kind: 'needs', ...need }];
  for (const [index, group] of [whole, without(shares, whole)].entries()) {
    const share = { units: group.map(({ region }) => region), within, queens: totalOf(group) };
    if (group.length > 0) premises.push({ kind: SHARE_KINDS[bound][index], ...share });
  }

  const isMost = bound === 'most';
  if (!quota && squares.length === 0) return [...premises, { kind: isMost ? 'too-few' : 'too-many' }];
  if (!quota)
    return [
      ...premises,
      isMost ? { kind: 'none-to-spare', units, squares } : { kind: 'none-for-others', squares },
    ];
  const rest = { units, within, queens: need.queens - totalOf(shares) };
  const remainder: BandFact = isMost
    ? { kind: shares.length > 0 ? 'gives-the-rest' : 'gives-alone', ...rest }
    : { kind: 'puts-outside', outside: quota.queens, ...rest };
  const side = isMost ? 'inside' : 'outside';
  return [...premises, remainder, ...quotaReason(knowledge, step, quota, { units, side, within })];
}

export function bandFigure(knowledge: Knowledge, { quota, tally, within: band = [] }: Deduction): Figure {
  const inBand = (region: Unit): Square[] =>
    knowledge
      .freeIn(region)
      .filter((square) => unitsOf(knowledge.shape, square).some((unit) => band.includes(unit)));
  const { bound, shares: counted } = tally!;
  const shares = counted.map(({ region, queens }) => ({ bound, queens, squares: inBand(region) }));
  // Where a share is less than all that its region needs, the blocks on one side of the band's edge are why.
  const limits = counted.flatMap(({ region, queens }) => {
    if (queens === knowledge.needs[region]) return [];
    const side = bound === 'most' ? inBand(region) : without(knowledge.freeIn(region), inBand(region));
    return blocksCovering(patchOf(knowledge.size, side));
  });
  return { band, shares, blocks: [...limits, ...(quota?.blocks ?? [])], core: quota?.core };
}
