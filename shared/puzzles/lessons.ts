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
  return { ...emptyBoard(rows.indexOf(' ')), rule: 'regions', regions, ...marks };
}

export const LESSONS: readonly Lesson[] = [
  {
    technique: 'last-square',
    idea: 'Each row, column and coloured region takes one queen, and no two queens may touch, even at a corner. The faint crosses mark the squares that a queen already rules out. When only one square is left, the queen goes there.',
    task: 'Place the queen of region C.',
    board: board('ABCCC AADDC AADDD ADDDE AAAEE', { queens: [1] }),
  },
  {
    technique: 'confinement',
    idea: 'When a region lies wholly in one row or column, its queen will use up that line, wherever exactly it stands. It works the other way too: when a line lies wholly in one region, the rest of that region is out.',
    task: 'Region B lies in row 1. Cross out the squares that this rules out.',
    board: board('AABBBB ACCDDD CCCDDD CCEEDD CCEFDD CCEFFD'),
  },
  {
    technique: 'common-attack',
    idea: 'A queen attacks its row, its column, its region and the squares that it touches. Take a region or a line with few free squares, and try its queen on each. A square that is attacked every time is out.',
    task: 'Region E has two free squares. Cross out the squares that both of them touch.',
    board: board('AAABC AABBC DDBBC DDDDC EEDDD', { crosses: [22, 23, 24] }),
  },
  {
    technique: 'common-attack',
    idea: 'This is the classic puzzle. There are no regions, and a queen attacks along its whole diagonals, as in chess. Some queens are given, and no queen may stand on a hatched square. What you have learnt holds, and now works from afar.',
    task: 'Row 6 has two free squares. Follow their columns and diagonals, and cross out the squares that both attack.',
    board: { ...emptyBoard(6), givens: [9], blocked: [30, 31, 35] },
  },
  {
    technique: 'counting',
    idea: 'Two regions that lie within two rows will fill both, and leave no room for anyone else. The same goes for three or more, for columns, and for lines that lie within as many regions.',
    task: 'Regions E and F lie in rows 5 and 6. Cross out the squares that this rules out.',
    board: board('AAABCC AAABBC AAABBD AABBDD EEEFFD EEEFFD', { crosses: [10] }),
  },
  {
    technique: 'what-if',
    idea: 'Imagine a queen on a square, and follow what that forces. If some row, column or region ends up with no room, the square is out.',
    task: 'A queen on one square of row 1 would force a second queen, and the two would leave row 3 no room. Cross out that square.',
    board: board('AAABB ACCBC ACCCC DDDDE DEEEE', { crosses: [2, 9, 6] }),
  },
  {
    technique: 'blocks',
    idea: 'From here on, every row, column and region takes two queens. They may not touch, so a 2×2 block holds at most one. When a region fits in as many blocks as it needs queens, each block has one.',
    task: 'Two blocks cover region D, and the lower one has only two of its squares. Cross out the squares that both of those touch.',
    board: board('AABBBCDD AAABBCDD EAABCCCD EFFBCCCD EFFFFGHH EFFFGGHH EFFFGHHH FFFFGHHH', { stars: 2 }),
  },
  {
    technique: 'crowding',
    idea: 'A region with room to spare can still be crowded. If a queen on some square would leave it just one block, and it needs two queens, that square is out.',
    task: 'A queen on a1 or b3 is certain, as the rest of region A fits in one block. Cross out the squares that touch both.',
    board: board('AAABBCCC EABBBCCC EABBBCCC EEDDDDDD EFFGGDDD EEFGGGHH EEFFGGHH EFFFGHHH', {
      stars: 2,
      crosses: [10],
    }),
  },
  {
    technique: 'fillings',
    idea: 'A small region can take its queens in only two or three ways. List them. A square that they all use is a queen, and one that they all rule out is out.',
    task: 'Region C can be filled in three ways. One free square beside it touches a queen, or lies in a full row, in all three. Cross it out.',
    board: board('AAAABBBB AACCCBBB ECCCBBDB EBBBBDDD EEEEFDDD HFFFFFGG HHHFGGGG HHHFFGGG', {
      stars: 2,
      crosses: [9, 10, 11, 20, 25, 26, 30, 42, 49],
    }),
  },
  {
    technique: 'narrow-band',
    idea: 'A band is one or more neighbouring rows, or columns. A region with room for only one queen outside a band must give it the other. Once such regions fill the band, no other region has a queen there.',
    task: 'Outside column a, regions B and D each fit in one block. Cross out the squares of that column which this rules out.',
    board: board('BBAAAAAC BBBBCACC BBCCCCCC DDDGEEEC DFFGGEEE DFFGGHHE FFFGGHHH FFGGHHHH', {
      stars: 2,
      crosses: [9, 11, 17, 33],
    }),
  },
  {
    technique: 'squeeze',
    idea: 'Two neighbouring rows, or columns, need four queens. When four blocks cover their free squares, each block has one, whatever the regions.',
    task: 'Cover rows 2 and 3 with four blocks. The first has only two free squares. Cross out the squares that both of those touch.',
    board: board('AABBBCCC EAABCCCC EAABBDDD EFBBBDDD EFFFGDGD EEFGGGGG EEFFHHHH EFFHHHHH', {
      stars: 2,
      crosses: [4, 8, 9, 30],
    }),
  },
  {
    technique: 'wide-band',
    idea: 'Three rows need six queens. If only three regions reach them, all six of their queens are in those rows, and none is left for elsewhere. The same goes for wider bands, and for columns.',
    task: 'Only regions A, B and C reach rows 1 to 3. Cross out the squares that this rules out.',
    board: board('CCCCAABB CCCCABBB AAAAAABB DDDDDDBB DDFEEEEE FFFFEEGG HHHFGGGG HHHHHHHG', {
      stars: 2,
      crosses: [33, 46],
    }),
  },
  {
    technique: 'what-if',
    idea: 'The hardest boards hold out against every count. Then suppose a queen where it would take most room from its neighbours, and follow what that forces. A region that is left with too few blocks is a dead end.',
    task: 'A queen on one square of row 5 would force region F’s other queen, and the two would leave region E one block. Cross out that square.',
    board: board('AAAABBBB AAAABBBB ACCCCCCC DDCCCEEE DDDFFFEE DDDFFFFE GGGGGGGG GHHHHHHH', {
      stars: 2,
      crosses: [6, 10, 11, 12, 16, 22, 26, 27, 28, 33, 38, 42, 43, 56, 58, 59],
    }),
  },
];
