import type { Unit } from '../../../board/units';
import type { Claim, ProofFact } from '../../../hints/proof/steps';
import { capitalised, spelled } from '../grammar';
import type { Naming } from '../../naming';
import { wording } from '../../sentences';
import { names } from '../names';

const { squares: all, units: name } = names;

const conclusion = wording<Claim, Naming & { units: Unit[] }>({
  'dead-end': (_, on) =>
    `So there is nowhere for the queen of ${name(on.units, on)}, and your queens cannot all stay.`,
  impossible: (_, on) =>
    `So there is nowhere for the queen of ${name(on.units, on)}, and there is no solution.`,
  'passed-over': ({ square }, on) =>
    `So there is nowhere for the queen of ${name(on.units, on)}, and ${all([square], on)} leads nowhere.`,
});

const step = wording<ProofFact, Naming>({
  choices({ units, free }, on) {
    const line = capitalised(name(units, on));
    if (free.length === 0) return `${line} needs a queen, and has no free square.`;
    if (free.length === 1) return `${line} needs a queen, and only ${all(free, on)} is free.`;
    return `${line} needs a queen, and has ${spelled(free.length, 'free square')}: ${all(free, on)}.`;
  },
  leaves({ queen, isInstead, units, free }, on) {
    const start = `A queen on ${all([queen], on)} ${isInstead ? 'instead ' : ''}leaves ${name(units, on)}`;
    if (free.length === 0) return `${start} with no free square.`;
    if (free.length === 1) return `${start} with only ${all(free, on)}.`;
    return `${start} with ${spelled(free.length, 'free square')}: ${all(free, on)}.`;
  },
  back: ({ queen, units, free }, on) =>
    `So ${all([queen], on)} fails, and ${name(units, on)} has ${all(free, on)} left to try.`,
  proved: ({ units, claim }, on) => conclusion(claim, { ...on, units }),
});

export const proofs = {
  step,
  none: 'No proof turned up that is short enough to show.',
  /** On the button that opens a proof, and over the proof. */
  why: wording<Claim, Naming>({
    'dead-end': 'Why?',
    impossible: 'Why?',
    'passed-over': ({ square }, on) => `Why not ${all([square], on)}?`,
  }),
  title: wording<Claim, Naming>({
    'dead-end': 'Why this is a dead end',
    impossible: 'Why there is no solution',
    'passed-over': ({ square }, on) => `Why not ${all([square], on)}`,
  }),
  working: 'Looking for a short proof…',
  noneNote: 'It is certain all the same, but by an argument that cannot be followed square by square.',
  place: (step: number, steps: number): string => `Step ${step} of ${steps}`,
  done: 'Done',
};
