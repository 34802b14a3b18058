import { emptyBoard, type Board } from '../board/puzzle';
import type { Technique } from './levels';

export interface Lesson {
  technique: Technique;
  idea: string;
  task: string;
  /** A position in which this technique is the easiest deduction. The hint engine supplies the answer. */
  board: Board;
}

function board(rows: string, marks: Partial<Board> = {}): Board {
  const regions = [...rows.replaceAll(' ', '')].map((letter) => letter.charCodeAt(0) - 65);
  return { ...emptyBoard(rows.indexOf(' ')), regions, ...marks };
}

export const LESSONS: readonly Lesson[] = [
  {
    technique: 'last-square',
    idea: 'Every row, column and region needs a queen. The faint crosses mark squares that a queen already rules out. When only one square is left, the queen goes there.',
    task: 'Place the queen of region C.',
    board: board('ABCCC AADDC AADDD ADDDE AAAEE', { queens: [1] }),
  },
  {
    technique: 'confinement',
    idea: 'When a region lies wholly in one row or column, its queen will use up that line, wherever exactly it stands.',
    task: 'Region A lies in row 1. Cross out the squares that this rules out.',
    board: board('AAABB CCBBB CBBDD EEEED EEEEE'),
  },
  {
    technique: 'common-attack',
    idea: 'You may not know where a queen goes, yet every choice attacks the same square. That square is out.',
    task: 'Region E has two free squares. Cross out the squares that both of them touch.',
    board: board('AAABC AABBC DDBBC DDDDC EEDDD', { crosses: [22, 23, 24] }),
  },
  {
    technique: 'counting',
    idea: 'Two regions that lie within two rows will fill both, and leave no room for anyone else. The same goes for three or more, and for columns.',
    task: 'Regions E and F lie in rows 5 and 6. Cross out the squares that this rules out.',
    board: board('AAABCC AAABBC AAABBD AABBDD EEEFFD EEEFFD', { crosses: [10] }),
  },
  {
    technique: 'what-if',
    idea: 'Imagine a queen on a square, and follow what that forces. If some row, column or region ends up with no room, the square is out.',
    task: 'A queen on one square of row 1 would force a second queen, and the two would leave row 3 no room. Cross out that square.',
    board: board('AAABB ACCBC ACCCC DDDDE DEEEE', { crosses: [2, 9, 6] }),
  },
];
