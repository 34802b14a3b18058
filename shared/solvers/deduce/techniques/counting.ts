import type { Square } from '../../../board/square';
import type { Unit } from '../../../board/units';
import { bitIndices, countBits, lowestBitIndex, withoutLowestBit } from '../../../util/bits';
import { range, without } from '../../../util/lists';
import { firstFound, type Finder } from '../deduction';
import type { Knowledge } from '../knowledge';
import { lessonBoard, takesOne, type PlainTechnique } from '../technique';

/** Some units of one kind, and the equally many of another kind that they lie within, as bits. */
interface Claim {
  guests: number;
  hosts: number;
}

/**
 * Trying every set of units would take 2ⁿ steps. Pair each guest with a host instead (a matching):
 * a guest's smallest claim is then itself, the partners of the hosts it touches, theirs, and so on.
 */
function claimsAmong(spans: readonly number[]): Claim[] {
  const partnerOf = new Array<number>(spans.length).fill(-1);
  let visited = 0;
  const pair = (guest: number): boolean => {
    for (let open; (open = spans[guest] & ~visited);) {
      const host = lowestBitIndex(open);
      visited |= 1 << host;
      if (partnerOf[host] >= 0 && !pair(partnerOf[host])) continue;
      partnerOf[host] = guest;
      return true;
    }
    return false;
  };
  const claimOf = (start: number): Claim => {
    const claim = { guests: 0, hosts: 0 };
    for (let reached = start; reached;) {
      const guest = partnerOf[lowestBitIndex(reached)];
      claim.hosts |= 1 << lowestBitIndex(reached);
      claim.guests |= 1 << guest;
      reached = (withoutLowestBit(reached) | spans[guest]) & ~claim.hosts;
    }
    return claim;
  };

  for (let guest = 0; guest < spans.length; guest++) {
    visited = 0;
    // A guest that cannot be paired has only hosts that others own.
    if (spans[guest] && !pair(guest)) return [claimOf(spans[guest])];
  }
  return spans.filter((span) => span !== 0).map(claimOf);
}

/** The claims that rule something out. */
function usefulClaims(knowledge: Knowledge, guestKind: number, hostKind: number): Claim[] {
  const spans: number[] = [];
  for (let index = 0; index < knowledge.size; index++) {
    spans.push(knowledge.span(guestKind * knowledge.size + index, hostKind));
  }
  return claimsAmong(spans).filter(({ guests, hosts }) =>
    spans.some((span, guest) => span & hosts && !(guests & (1 << guest))),
  );
}

/** The counts over the fewest units. It needs a board with no dead unit. */
export function smallestCounts(technique: 'confinement' | 'counting', most: number): Finder {
  return function* (knowledge) {
    const { size, unitKindCount } = knowledge;
    const found: (Claim & { guestKind: number; hostKind: number })[] = [];
    const pairsWithoutClaim: number[] = [];
    for (let guestKind = unitKindCount - 1; guestKind >= 0; guestKind--) {
      for (let hostKind = 0; hostKind < unitKindCount; hostKind++) {
        // The units that a claim leaves out make a claim the other way round, so two kinds with none need no second look.
        const pair = (1 << guestKind) | (1 << hostKind);
        if (guestKind === hostKind || pairsWithoutClaim.includes(pair)) continue;
        const claims = usefulClaims(knowledge, guestKind, hostKind);
        if (claims.length === 0) pairsWithoutClaim.push(pair);
        for (const { guests, hosts } of claims) found.push({ guests, hosts, guestKind, hostKind });
      }
    }
    const fewest = Math.min(most, ...found.map(({ hosts }) => countBits(hosts)));
    for (const { guests, hosts, guestKind, hostKind } of found) {
      if (countBits(hosts) > fewest) continue;
      const units = bitIndices(guests).map((index) => guestKind * size + index);
      const within = bitIndices(hosts).map((index) => hostKind * size + index);
      const [own, all] = [units, within].map((each) => each.flatMap((unit) => knowledge.freeIn(unit)));
      yield { technique, squares: without(all, own), units, within };
    }
  };
}

/** Tries every set of so many open units of one kind, the smallest first. That suits only an exercise's small board. */
export function everyCount(technique: 'confinement' | 'counting', least: number, most: number): Finder {
  return function* (knowledge) {
    const { size } = knowledge;
    const kinds = range(knowledge.unitKindCount);
    const freeIn = (units: Unit[]): Square[] => units.flatMap((unit) => knowledge.freeIn(unit));
    const unitsAt = (kind: number, bits: number): Unit[] =>
      bitIndices(bits).map((index) => kind * size + index);
    const sets = kinds
      .toReversed()
      .flatMap((kind) => range(2 ** size).map((bits) => unitsAt(kind, bits)))
      .filter((units) => units.length >= least && units.length <= most)
      .filter((units) => units.every((unit) => knowledge.needs[unit] > 0));
    for (const units of sets.sort((a, b) => a.length - b.length)) {
      for (const kind of kinds) {
        const hosts = units.reduce((bits, unit) => bits | knowledge.span(unit, kind), 0);
        if (countBits(hosts) !== units.length) continue;
        const within = unitsAt(kind, hosts);
        const squares = without(freeIn(within), freeIn(units));
        if (squares.length > 0) yield { technique, squares, units, within };
      }
    }
  };
}

/** k units whose free squares lie within k units of another kind take all the queens of those. */
export const counting: PlainTechnique<{ kind: 'fill'; units: Unit[]; within: Unit[]; squares: Square[] }> = {
  level: 'hard',
  suits: takesOne,
  findAll: everyCount('counting', 2, Infinity),
  findSmallest: smallestCounts('counting', Infinity),
  findOne: firstFound(smallestCounts('counting', Infinity)),
  afterGuess: 'quick',
  look: 'free-squares',
  reason: (_, { squares, units, within = [] }) => [{ kind: 'fill', units, within, squares }],
  lessons: [lessonBoard('AAABCC AAABBC AAABBD AABBDD EEEFFD EEEFFD', { crosses: [10] })],
};
