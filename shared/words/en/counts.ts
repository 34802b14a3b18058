import type { Square } from '../../board/square';
import type { OpenLine } from '../../hints/constraints';
import type { SolutionsLeft } from '../../hints/solutions-left';
import { counted } from './grammar';
import type { Naming } from '../naming';
import { wording } from '../sentences';
import { names } from './names';

/** The aids that count: the room in each line, and the solutions left. */
export const counts = {
  key: 'Beside a line: its free squares, the fewest marked. On a square: how many a queen there takes away.',
  shadedKey: 'Beside a line: its free squares. A queen on a stronger shade takes more away.',
  pointed(of: { square: Square; takes: number; row: OpenLine; column: OpenLine }, on: Naming): string {
    const [row, column] = [of.row, of.column].map(({ free, isTightest }) =>
      isTightest ? `${free} (fewest)` : free,
    );
    return `A queen on ${names.squares([of.square], on)} takes away ${counted(of.takes, 'free square')}. Its row has ${row}, and its column ${column}.`;
  },
  left: wording<SolutionsLeft | { kind: 'counting' | 'failed' }>({
    counted: ({ solutions, isExact }) =>
      `${isExact ? '' : 'At least '}${counted(solutions, 'solution')} left`,
    none: 'No solution left',
    'crossed-out': 'No solution left with these crosses',
    undecided: 'Too hard to tell in time',
    counting: 'Counting…',
    failed: 'The count failed. The next move tries again.',
  }),
};
