import type { UnitKind } from '../../../board/rules';
import { squareName, type Square } from '../../../board/square';
import { unitKind, type Unit } from '../../../board/units';
import type { DeductionFact } from '../../../hints/facts';
import type { Area, Need, Threat } from '../../../solvers/deduce/quota-reason';
import type { Attack } from '../../../solvers/deduce/techniques/common-attack';
import { capitalised, listed, numberWord, spelled } from '../grammar';
import type { Naming } from '../../naming';
import type { Sentences } from '../../sentences';
import { names } from '../names';

const { squares: all, units: name } = names;
const KINDS: UnitKind[] = ['row', 'column', 'region'];

const either = (items: readonly string[]): string => listed(items, 8, 'disjunction');
const any = (squares: Square[], { size }: Naming): string =>
  either(squares.map((each) => squareName(size, each)));
const agree = ({ length }: unknown[], one: string, several: string): string => (length > 1 ? several : one);
const out = (squares: Square[], on: Naming): string =>
  `${all(squares, on)} ${agree(squares, 'is', 'are')} out`;
const thoseOut = (squares: Square[]): string => agree(squares, 'that square is out', 'those squares are out');
const total = (queens: number, units: Unit[]): string => numberWord(queens) + agree(units, '', ' in all');

/** "region C needs two queens", "rows 3 and 4 need one more queen". */
function need({ units, queens, isBegun }: Need, on: Naming): string {
  return `${name(units, on)} ${agree(units, 'needs', 'need')} ${spelled(queens, isBegun ? 'more queen' : 'queen')}`;
}

/** "the free squares of region C outside row 2 fit in two 2×2 blocks". */
function fit({ units, side, within, blocks }: Area & { blocks: number }, on: Naming): string {
  const where = side === 'all' ? '' : ` ${side === 'inside' ? 'in' : 'outside'} ${name(within, on)}`;
  return `the free squares of ${name(units, on)}${where} fit in ${spelled(blocks, '2×2 block')}`;
}

/** "touches or shares a column with b2". */
function attacks({ squares, links }: Attack, on: Naming): string {
  const shared = KINDS.filter((kind) => links.includes(kind));
  const ways = [
    links.includes('corner') && 'touches',
    shared.length > 0 && `shares a ${either(shared)} with`,
  ];
  return `${ways.filter(Boolean).join(' or ') || 'attacks'} ${all(squares, on)}`;
}

function threat({ squares, touched, units, mixed }: Threat, on: Naming): string {
  const ways = [
    touched.length > 0 && `touches ${all(touched, on)}`,
    ...units.map((unit) => `fills ${name([unit], on)}`),
    mixed?.mayTouch
      ? `either touches ${all(mixed.squares, on)} or fills the ${either(mixed.kinds)} of ${agree(mixed.squares, 'that square', 'each')}`
      : mixed && `fills the ${either(mixed.kinds)} of ${all(mixed.squares, on)}`,
  ];
  return `In every case, that queen ${ways.filter(Boolean).join(', and ')}, so ${units.length > 0 ? out(squares, on) : thoseOut(squares)}.`;
}

export const deductions: Sentences<DeductionFact, Naming> = {
  'last-square': ({ units, squares }, on) =>
    `${capitalised(name(units, on))} has one free square left, so its queen goes on ${all(squares, on)}.`,
  confined: ({ units, within, squares }, on) =>
    `Every free square of ${name(units, on)} lies in ${name(within, on)}. That ${unitKind(on.size, units[0])}’s queen will take the ${unitKind(on.size, within[0])}, so ${out(squares, on)}.`,
  'queen-among': ({ units, squares }, on) =>
    `${capitalised(name(units, on))} must have its queen on ${any(squares, on)}.`,
  attacks: (fact, on) => `In every case, that queen ${attacks(fact, on)}, so ${thoseOut(fact.squares)}.`,
  'also-attacks': (fact, on) =>
    `In every case, that queen also ${attacks(fact, on)}, so ${thoseOut(fact.squares)} too.`,
  fill: ({ units, within, squares }, on) =>
    `The free squares of ${name(units, on)} all lie in ${name(within, on)}. The queens of those ${spelled(units.length, unitKind(on.size, units[0]))} will fill the ${spelled(units.length, unitKind(on.size, within[0]))}, so ${out(squares, on)}.`,

  // Several queens to a unit.
  needs: (fact, on) => `${capitalised(need(fact, on))}.`,
  'last-squares': ({ squares, ...fact }, on) =>
    `${capitalised(need(fact, on))} and has ${spelled(squares.length, 'free square')} left, so ${agree(squares, 'the queen goes', 'the queens go')} on ${all(squares, on)}.`,
  ways({ ways, ...fact }, on) {
    if (ways.length === 0) return `${capitalised(need(fact, on))}, and there is no way to fit that many in.`;
    const each = ways.map((queens) => queens.map((queen) => all([queen], on)).join('+'));
    return `${capitalised(need(fact, on))}, which fit in only ${spelled(ways.length, 'way')}: ${listed(each)}.`;
  },
  'ways-rule-out': ({ ways, squares }, on) =>
    `${ways > 1 ? 'Each way' : 'That way'} rules out ${all(squares, on)}.`,
  'ways-use': ({ ways, squares }, on) =>
    `${ways > 1 ? 'Each way' : 'That way'} uses ${all(squares, on)}, so ${agree(squares, 'a queen goes', 'queens go')} there.`,
  'no-square': 'There is no free square for that.',
  'only-square': ({ squares }, on) =>
    `Only ${all(squares, on)} is free for that queen, so a queen goes there.`,
  'stand-among': ({ squares, queens }, on) =>
    queens === 1
      ? `That queen must stand on ${any(squares, on)}.`
      : `Those queens must stand among ${all(squares, on)}.`,
  'too-few-blocks': (fact, on) => `But ${fit(fact, on)}, with room for only ${numberWord(fact.blocks)}.`,
  'one-to-a-block': (fact, on) => `${capitalised(fit(fact, on))}, so each block has a queen.`,
  'alone-in-block': ({ squares }, on) =>
    `One block has only ${all(squares, on)} free, so a queen goes there.`,
  'one-is-on': ({ squares }, on) => `One of those queens is on ${any(squares, on)}.`,
  'same-count': ({ squares }, on) => `By the same count, a queen is on ${any(squares, on)}.`,
  'apart-from': ({ squares, queens, ...fact }, on) =>
    `Apart from ${all(squares, on)}, ${fit(fact, on)}, with room for only ${numberWord(fact.blocks)}. So ${queens === 1 ? `a queen is on ${any(squares, on)}` : `${spelled(queens, 'queen')} are among those squares`}.`,
  threat,
  'would-crowd': ({ squares }, on) =>
    `A queen on ${any(squares, on)} would leave too little room for those queens, so ${agree(squares, out(squares, on), thoseOut(squares))}.`,
  'in-steps': ({ squares, steps }, on) => `That rules out ${all(squares, on)}, in ${spelled(steps, 'step')}.`,

  // Bands.
  'give-at-most': ({ units, queens }, on) =>
    `${capitalised(name(units, on))} can give at most ${total(queens, units)}.`,
  'have-room-for': ({ units, queens }, on) =>
    `${capitalised(name(units, on))} ${agree(units, 'has', 'have')} room there for only ${total(queens, units)}.`,
  'give-all': ({ units, within, queens }, on) =>
    `${capitalised(name(units, on))} ${agree(units, 'has', 'have')} no free square outside ${name(within, on)}, and so ${agree(units, 'puts', 'put')} ${spelled(queens, 'queen')} there.`,
  'give-at-least': ({ units, queens }, on) =>
    `${capitalised(name(units, on))} must give ${total(queens, units)}, for lack of room elsewhere.`,
  'gives-the-rest': ({ units, queens }, on) =>
    `That leaves only ${name(units, on)}, which must give ${numberWord(queens)}.`,
  'gives-alone': ({ units, queens }, on) =>
    `The free squares there all lie in ${name(units, on)}, which must give ${numberWord(queens)}.`,
  'puts-outside': ({ units, queens, outside }, on) =>
    `So ${name(units, on)} can have ${queens > 0 ? `at most ${numberWord(queens)}` : 'none'} there, and must put ${numberWord(outside)} elsewhere.`,
  'none-to-spare': ({ units, squares }, on) =>
    `No other region has a free square there, so ${name(units, on)} ${agree(units, 'has', 'have')} no queen to spare, and ${out(squares, on)}.`,
  'none-for-others': ({ squares }, on) => `That leaves none for any other region, so ${out(squares, on)}.`,
  'too-few': 'No other region has a free square there, so that is too few.',
  'too-many': 'That is too many.',

  // What-ifs.
  'would-leave-none': ({ squares, units }, on) =>
    `A queen on ${all(squares, on)} would leave ${name(units, on)} with no free square, so ${out(squares, on)}.`,
  'would-leave-too-little': ({ squares, units }, on) =>
    `A queen on ${all(squares, on)} would leave ${name(units, on)} with too little room, so ${out(squares, on)}.`,
  'would-overfill': ({ squares, units }, on) =>
    `A queen on ${all(squares, on)} would leave ${name(units, on)} with too many queens, so ${out(squares, on)}.`,
  suppose: ({ squares }, on) => `Suppose a queen stood on ${all(squares, on)}.`,
  starved: ({ units, free, queens }, on) =>
    `Now ${name(units, on)} has ${free === 0 ? 'no free square' : `only ${spelled(free, 'free square')} for ${spelled(queens, 'queen')}`}.`,
};
