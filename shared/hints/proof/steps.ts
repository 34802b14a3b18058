import type { Square } from '../../board/square';
import type { Unit } from '../../board/units';
import type { Hint } from '../hint';
import type { Proof } from './shortest-proof';

/** What a proof shows: that the player's queens cannot all stay, that one more leads nowhere, or that nothing works. */
export type Claim = { kind: 'dead-end' | 'impossible' } | { kind: 'passed-over'; square: Square };

/** What a hint asserts without showing it, if anything. */
export function claimOf({ kind, reason, passedOver }: Hint): Claim | null {
  if (kind === 'impossible') return reason.some((fact) => fact.kind === 'size-theorem') ? null : { kind };
  if (reason.some((fact) => fact.kind === 'dead-end')) return { kind: 'dead-end' };
  return passedOver?.length ? { kind: 'passed-over', square: passedOver[0] } : null;
}

/** One sentence of a proof. `free` lists the free squares of the line in `units`. */
export type ProofFact =
  | { kind: 'choices'; units: Unit[]; free: Square[] }
  | { kind: 'leaves'; queen: Square; isInstead: boolean; units: Unit[]; free: Square[] }
  | { kind: 'back'; queen: Square; units: Unit[]; free: Square[] }
  | { kind: 'proved'; units: Unit[]; claim: Claim };

export interface ProofStep {
  fact: ProofFact;
  /** The queens that are supposed by now, oldest first. */
  supposed: Square[];
  /** The line that the sentence is about, and its free squares. */
  unit: Unit;
  free: Square[];
  /** The squares on which a further queen has been shown to fail. */
  failed: Square[];
}

const freeOf = ({ cases }: Proof): Square[] => cases.map(({ square }) => square);

/** The steps after the one that names the proof's line. */
function casesOf(proof: Proof, supposed: Square[], failedBefore: Square[]): ProofStep[] {
  const free = freeOf(proof);
  return proof.cases.flatMap((each, index) => {
    const { square: queen, unit } = each;
    const failed = [...failedBefore, ...free.slice(0, index)];
    const fact: ProofFact = {
      kind: 'leaves',
      queen,
      isInstead: index > 0,
      units: [unit],
      free: freeOf(each),
    };
    const steps: ProofStep[] = [
      { fact, supposed: [...supposed, queen], unit, free: fact.free, failed },
      ...casesOf(each, [...supposed, queen], failed),
    ];
    // After a longer branch, the reader needs to see where it began.
    const left = free.slice(index + 1);
    if (each.cases.length === 0 || left.length === 0) return steps;
    const back: ProofFact = { kind: 'back', queen, units: [proof.unit], free: left };
    return [...steps, { fact: back, supposed, unit: proof.unit, free, failed: [...failed, queen] }];
  });
}

/** A proof as it is told, one sentence at a time. For a square that was passed over, it starts with a queen there. */
export function proofSteps(proof: Proof, claim: Claim): ProofStep[] {
  const { unit } = proof;
  const [units, free] = [[unit], freeOf(proof)];
  const supposed = claim.kind === 'passed-over' ? [claim.square] : [];
  const opening: ProofFact =
    claim.kind === 'passed-over'
      ? { kind: 'leaves', queen: claim.square, isInstead: false, units, free }
      : { kind: 'choices', units, free };
  return [
    { fact: opening, supposed, unit, free, failed: [] },
    ...casesOf(proof, supposed, []),
    { fact: { kind: 'proved', units, claim }, supposed, unit, free, failed: free },
  ];
}
