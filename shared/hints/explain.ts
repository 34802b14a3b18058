import type { Square } from '../board/square';
import { unitSquares } from '../board/units';
import { applyDeduction, placesQueen, type Deduction } from '../solvers/deduce/deduction';
import type { Knowledge } from '../solvers/deduce/knowledge';
import { partReason } from '../solvers/deduce/quota-reason';
import { moduleOf } from '../solvers/deduce/techniques';
import { premisesOf } from '../solvers/deduce/what-if';
import { without } from '../util/lists';
import type { ChainLink, Hint } from './hint';

function linkOf(knowledge: Knowledge, step: Deduction): ChainLink {
  const { reason, figure } = moduleOf(step.technique);
  return {
    reason: reason(knowledge, step),
    figure: figure?.(knowledge, step),
    queens: placesQueen(step) ? step.squares : [],
    crosses: placesQueen(step) ? [] : step.squares,
    ruledOut: [],
    cause: step.units.flatMap((unit) => knowledge.freeIn(unit)),
  };
}

/** Each part is told and drawn as the board stands after those before it. */
function partsOf(start: Knowledge, parts: Deduction[]): ChainLink[] {
  const knowledge = start.copy();
  return parts.map((part, index) => {
    const link = { ...linkOf(knowledge, part), reason: partReason(knowledge, part, parts[index - 1]) };
    knowledge.cross(part.squares);
    return link;
  });
}

/** The links of a what-if. Each crosses out only squares that a later link rests on. */
function chainOf(start: Knowledge, { squares, units, chain = [], deadEnd }: Deduction): ChainLink[] {
  const premises = [...chain, deadEnd ?? { technique: 'what-if' as const, squares: [], units }].map((step) =>
    premisesOf(start, step).seen.flatMap((unit) => start.freeIn(unit)),
  );
  const trial = start.copy();
  const lost = (index: number): Square[] =>
    without([...new Set(premises[index])], [...trial.freeSquares(), ...trial.queens]);

  trial.place(squares[0]);
  const links: ChainLink[] = [
    { reason: [{ kind: 'suppose', squares }], queens: squares, crosses: [], ruledOut: lost(0), cause: [] },
  ];
  for (const [index, whole] of chain.entries()) {
    const later = premises.slice(index + 1).flat();
    const step = { ...whole, squares: whole.squares.filter((each) => whole.places || later.includes(each)) };
    links.push({ ...linkOf(trial, step), ruledOut: lost(index) });
    applyDeduction(trial, step);
  }
  const ruledOut = lost(chain.length);
  if (deadEnd) return [...links, { ...linkOf(trial, deadEnd), ruledOut }];
  const starved = {
    kind: 'starved',
    units,
    free: trial.freeCount(units[0]),
    queens: trial.needs[units[0]],
  } as const;
  const cause = without(premises[chain.length], trial.queens);
  return [...links, { reason: [starved], queens: [], crosses: [], ruledOut, cause }];
}

/** Turns a deduction into facts to word and squares to draw. */
export function explain(knowledge: Knowledge, deduction: Deduction): Hint {
  const { technique, squares, units, within = [], tally, chain, parts } = deduction;
  const { reason, cause, figure } = linkOf(knowledge, deduction);
  const seen = chain ? [] : tally ? within : units;
  const lit = chain ? squares : seen.flatMap((unit) => unitSquares(knowledge.shape, unit));
  return {
    kind: placesQueen(deduction) ? 'place' : 'cross',
    squares,
    technique,
    reason,
    cause,
    figure,
    look: { kind: moduleOf(technique).look, units: seen, squares: lit },
    chain: chain && chainOf(knowledge, deduction),
    parts: parts && partsOf(knowledge, parts),
  };
}
