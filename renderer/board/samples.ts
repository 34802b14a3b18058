import { emptyBoard, type Board } from '@shared/board/puzzle';
import type { OfferedKind } from '../app/recipes';

/** A picture of each kind of game. */
export const SAMPLES: Record<OfferedKind, Board> = {
  free: { ...emptyBoard(5), queens: [1, 8, 10] },
  classic: { ...emptyBoard(5), givens: [8], blocked: [0, 15, 22], queens: [1] },
  regions: {
    ...emptyBoard(5),
    rule: 'regions',
    regions: [...'0122200332003330333400044'].map(Number),
    queens: [1, 9],
  },
};

/** A solved board with two queens to a unit. */
export const TWO_QUEEN_SAMPLE: Board = {
  ...emptyBoard(8),
  rule: 'regions',
  stars: 2,
  regions: [
    '00001111',
    '00222111',
    '22223311',
    '44233333',
    '44435553',
    '46655555',
    '66667755',
    '66777777',
  ].flatMap((row) => [...row].map(Number)),
  queens: [1, 3, 13, 15, 17, 19, 29, 31, 32, 34, 44, 46, 48, 50, 60, 62],
};
