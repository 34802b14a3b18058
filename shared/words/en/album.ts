import type { Breach } from '../../board/goals';
import type { Challenge, Goal } from '../../board/puzzle';
import type { Discovery } from '../../game/album';
import { counted, dimensions, grouped, plural } from './grammar';
import type { Naming } from '../naming';
import { names } from './names';

const challenges: Record<Challenge['kind'], { title: string; task: string }> = {
  corner: { title: 'Cornered', task: 'Have a queen in a corner.' },
  'off-diagonals': { title: 'Off the cross', task: 'Keep off the two long diagonals.' },
  'half-turn': { title: 'Upside down', task: 'Look the same after a half turn.' },
  apart: { title: 'Fresh ground', task: 'Share no square with an earlier solution.' },
  'no-three': { title: 'No three in line', task: 'Have no three queens on a straight line of any slope.' },
};

function breach({ goal, squares }: Breach, on: Naming): string {
  const all = names.squares(squares, on);
  const [first, second] = squares.map((square) => names.squares([square], on));
  const sentences: Record<Goal['kind'], string> = {
    corner: 'All four corners are attacked.',
    'off-diagonals': `The queen on ${all} is on a long diagonal.`,
    'half-turn': `The queen on ${first} needs a partner on ${second}, which is attacked.`,
    apart: `The earlier solution has a queen on ${all} too.`,
    'no-three': `The queens on ${all} are on one straight line.`,
    'new-family': 'This family is in your album already.',
  };
  return sentences[goal];
}

/** By the number of the symmetry. Which way a quarter turn goes depends on where row 1 is drawn. */
const TURNS = [
  'The first',
  'Mirrored top to bottom',
  'Mirrored left to right',
  'Turned half round',
  'Mirrored across a diagonal',
  'Turned by a quarter',
  'Turned by a quarter',
  'Mirrored across a diagonal',
];

export const album = {
  title: 'Album',
  open: 'Open the album',
  ladder: 'Board size',
  climbed: (size: number): string => `${dimensions(size)}, solved`,
  /** Without a total, the board is too large to count. */
  families: (found: number, total?: number): string =>
    total === undefined
      ? counted(found, 'family', 'families')
      : `${grouped(found)} of ${grouped(total)} ${plural(total, 'family', 'families')}`,
  solutions: (found: number, total?: number): string =>
    total === undefined
      ? counted(found, 'solution')
      : `${grouped(found)} of ${grouped(total)} ${plural(total, 'solution')}`,
  about: 'A family is a solution with its turns and reflections.',
  uncounted: 'A board this large has too many solutions to count them all here.',
  complete: 'Complete! You have found every solution.',
  family: (number: number): string => `Family ${number}`,
  members: (found: number, total: number): string => `${found} of ${total}`,
  member: (symmetry: number, state: 'missing' | 'helped' | 'own'): string =>
    `${TURNS[symmetry]}: ${{ missing: 'not found yet', helped: 'found with help', own: 'found' }[state]}`,
  helped: 'Found with help',
  invitation: { first: 'Find your first', next: 'Find the next' },
  missing: (number: number): string => `Family ${number}: not found yet. Play`,
  more: (count: number): string => `and ${grouped(count)} more`,
  play: (size: number): string => `Play ${dimensions(size)}`,
  steer: 'Hints seek a new family',
  again: 'Play again',
  next: (size: number): string => `Next: ${dimensions(size)}`,
  discovery: {
    titles: { 'new-family': 'A new family!', turn: 'A new solution', repeat: 'A repeat' } satisfies Record<
      Discovery['kind'],
      string
    >,
    turn: (symmetry: number, family: number): string => `Family ${family}. ${TURNS[symmetry]}.`,
    repeat: 'You have this one already.',
    seen: 'Every queen is safe. You had seen this board before, so it sets no time.',
  },
  challenge: {
    heading: 'Challenges',
    kinds: challenges,
    named: (kind: Challenge['kind']): string => `Challenge: ${challenges[kind].title}`,
    met: 'Challenge met!',
    done: 'Done',
    none: (limit: number): string => `Challenges go up to ${dimensions(limit)}.`,
    deadEnd: 'No solution that keeps all your queens meets the challenge.',
    breach,
  },
};
