import type { Shape } from '../../../board/rules';
import { firstFound, type Deducer } from '../deduction';
import type { PlainTechnique, TechniqueModule } from '../technique';
import { TECHNIQUES, type Technique } from '../technique-list';
import { blocks } from './blocks';
import { commonAttack } from './common-attack';
import { confinement } from './confinement';
import { counting } from './counting';
import { crowding } from './crowding';
import { fillings } from './fillings';
import { lastSquare } from './last-square';
import { narrowBand } from './narrow-band';
import { squeeze } from './squeeze';
import { whatIf } from './what-if';
import { wideBand } from './wide-band';

const MODULES = {
  'last-square': lastSquare,
  blocks,
  confinement,
  'common-attack': commonAttack,
  crowding,
  'narrow-band': narrowBand,
  fillings,
  counting,
  squeeze,
  'wide-band': wideBand,
  'what-if': whatIf,
};

export type TechniqueFact = ReturnType<(typeof MODULES)[Technique]['reason']>[number];
export type Plain = PlainTechnique<TechniqueFact> & { id: Technique; deduce: Deducer };

export function moduleOf(technique: Technique): TechniqueModule<TechniqueFact> {
  return MODULES[technique];
}

const PLAIN = TECHNIQUES.filter((id) => id !== 'what-if').map((id): Plain => {
  const { findOne, findAll } = MODULES[id];
  return { ...MODULES[id], id, deduce: findOne ?? firstFound(findAll) };
});

/** All but the what-if that apply on this kind of board, easiest first. */
export function plainTechniques(shape: Shape): Plain[] {
  return PLAIN.filter((technique) => technique.suits(shape));
}

const COSTS = ['simple', 'quick', 'slow'] as const;

/** The deductions that follow a supposed queen, cheapest first. */
export function afterGuess(shape: Shape, upTo: (typeof COSTS)[number]): Deducer[] {
  return COSTS.slice(0, COSTS.indexOf(upTo) + 1)
    .flatMap((cost) => plainTechniques(shape).filter((technique) => technique.afterGuess === cost))
    .map(({ deduce }) => deduce);
}
