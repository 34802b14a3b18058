import type { Link } from '../../../board/rules';
import { regionLetter } from '../../../board/units';
import type { HintFact, LookFact } from '../../../hints/facts';
import type { GradeFact } from '../../../puzzles/grade-facts';
import { capitalised, counted, dimensions, listed, spelled } from '../grammar';
import type { Naming } from '../../naming';
import { wording } from '../../sentences';
import { album } from '../album';
import { names } from '../names';
import { rules } from '../rules';
import { deductions } from './deductions';
import { proofs } from './proofs';

const { squares: all, units: name } = names;

const LINKS: Record<Link, string> = {
  row: 'share a row',
  column: 'share a column',
  diagonal: 'share a diagonal',
  wrapped: 'share a diagonal that wraps round the edge',
  region: 'share a region',
  corner: 'touch at a corner',
  side: 'touch',
  knight: 'are a knight’s move apart',
};

const sentence = wording<HintFact, Naming>({
  ...deductions,

  linked: ({ squares, link }, on) => `The queens on ${all(squares, on)} ${LINKS[link]}.`,
  overfull: ({ units, queens, most }, on) =>
    `${capitalised(name(units, on))} has ${spelled(queens, 'queen')}, and takes only ${spelled(most, 'queen')}.`,
  'also-clash': ({ squares }, on) =>
    squares.length > 1
      ? `The queens on ${all(squares, on)} are in clashes too.`
      : `The queen on ${all(squares, on)} is in a clash too.`,
  'in-the-way': ({ squares }, on) =>
    squares.length > 1
      ? `The queens on ${all(squares, on)} would each lead to a dead end.`
      : `The queen on ${all(squares, on)} would lead to a dead end.`,
  blocked: ({ squares }, on) => `${all(squares, on)} is blocked.`,
  'unit-empty': ({ units }, on) => `${capitalised(name(units, on))} has no free square left.`,
  'unit-short': ({ units }, on) => `${capitalised(name(units, on))} has too few free squares left.`,
  breach: album.challenge.breach,
  'goal-missed': ({ goal }) =>
    goal === 'new-family' ? 'Your queens lead to no family that your album lacks.' : album.challenge.deadEnd,
  'goal-crossed-out': ({ goal }) =>
    goal === 'new-family'
      ? 'Your crosses leave no way from here to a new family.'
      : 'Your crosses leave no way from here to meet the challenge.',
  'dead-end': 'This is a dead end: no solution keeps all your queens.',
  'dead-end-unproved': 'No solution with all your queens turned up in time, though a dead end is not proved.',
  'take-back': ({ squares }, on) => `Take back ${all(squares, on)}, and the board can be finished.`,
  'some-unproved': 'Time ran out before each was proved to be in the way.',
  'crossed-out': 'Your crosses rule out every solution.',
  'crossed-out-unproved':
    'No solution that avoids your crosses turned up in time, though it is not proved that there is none.',
  erase: ({ squares }, on) => `Erase ${all(squares, on)}, and the board can be finished.`,

  tightest: ({ units, free }, on) =>
    `${capitalised(name(units, on))} has ${spelled(free, 'free square')}, the fewest on the board.`,
  'all-alike': ({ free }) => `Every open row and column has ${spelled(free, 'free square')}.`,
  'passed-over'({ squares, hasCrosses }, on) {
    const nowhere = hasCrosses ? 'nowhere, given your crosses' : 'nowhere';
    return squares.length > 1
      ? `The likeliest squares are ${all(squares, on)}, but each leads ${nowhere}.`
      : `The likeliest square is ${all(squares, on)}, but it leads ${nowhere}.`;
  },
  'attacks-most': ({ squares, attacks, isOfTheRest }, on) =>
    `Of ${isOfTheRest ? 'the rest' : 'those'}, none attacks more of the board than ${all(squares, on)} (${counted(attacks, 'square')}), and it leads to a full solution.`,
  'leads-on': ({ squares }, on) => `A queen on ${all(squares, on)} leads to a full solution.`,
  'no-short-proof': proofs.none,
  'leads-to-goal': ({ squares, goal }, on) =>
    goal === 'new-family'
      ? `A queen on ${all(squares, on)} leads to a family that your album lacks.`
      : `A queen on ${all(squares, on)} leads to a solution that meets the challenge.`,
  'no-deduction': ({ units, squares }, on) =>
    `No deduction turned up, and ${name(units, on)} has the fewest squares to spare. A queen on ${all(squares, on)} leads to a full solution.`,
  solved: 'The board is solved.',
  'no-solution'({ emptyUnder: rule }, { size }) {
    if (!rule) return 'This puzzle has no solution.';
    const board = `${/^(8|1[18]$)/.test(`${size}`) ? 'An' : 'A'} ${dimensions(size)} ${rule === 'torus' ? 'torus' : 'board'}`;
    return rule === 'amazons' ? `${board} has no solution for amazons.` : `${board} has no solution.`;
  },
  'size-theorem': rules.theorem,
  'no-solution-in-time': 'The time ran out before any solution of this puzzle was found. It may have none.',
});

const look = wording<LookFact, Naming>({
  'free-squares': ({ units }, on) => `Look at the free squares of ${name(units, on)}.`,
  blocks: ({ units }, on) => `Cover the free squares of ${name(units, on)} with 2×2 blocks.`,
  fillings: ({ units }, on) => `In how many ways can ${name(units, on)} be filled?`,
  band: ({ units }, on) => `Count the queens that each region can give to ${name(units, on)}.`,
  supposition: ({ squares }, on) => `What would follow from a queen on ${all(squares, on)}?`,
  unit: ({ units }, on) => `Look at ${name(units, on)}.`,
  'your-queen': ({ units }, on) => `Look at your queen in ${name(units, on)}.`,
  'your-queens': ({ units }, on) => `Look at your queens in ${name(units, on)}.`,
  'your-crosses': ({ units }, on) => `Look at your crosses in ${name(units, on)}.`,
});

const gradeSentence = wording<GradeFact>({
  'out-of-time': 'The time ran out before the solutions were counted.',
  none: 'No solution.',
  several: 'Several solutions.',
  'needs-search': 'One solution, but deduction alone does not reach it.',
  'too-large': ({ limit }) =>
    `One solution. It is harder than easy, and harder levels are graded only up to ${dimensions(limit)}.`,
  graded({ level, rating, techniques }) {
    const titles = techniques.map((technique) => names.techniques[technique].toLowerCase());
    return `One solution. Level: ${level}${titles.length > 0 ? ` (${listed(titles)})` : ''}. Rating: ${rating}.`;
  },
  split: ({ regions }) =>
    regions.length > 1
      ? `Regions ${listed(regions.map(regionLetter))} are in more than one piece.`
      : `Region ${regionLetter(regions[0])} is in more than one piece.`,
});

export const hints = {
  /** One fact on its own, such as a clash. */
  sentence,
  reason: (facts: readonly HintFact[], on: Naming): string =>
    facts.map((fact) => sentence(fact, on)).join(' '),
  look,
  proofs,
  grade: (facts: readonly GradeFact[]): string => facts.map((fact) => gradeSentence(fact)).join(' '),
};
