import { describe, expect, test } from 'vitest';
import { readPicture } from '@shared/import/picture/read-picture';
import { twoSolutions } from '@shared/solvers/complete/another';
import { finish, neverExpires } from '@shared/solvers/work';
import { ascending, range, without } from '@shared/util/lists';
import { seededRandom } from '@shared/util/random';
import {
  boardsOf,
  ONE_STAR,
  PHONE_COLOURS,
  pixelsOf,
  randomBoard,
  randomDigits,
  screenSvg,
  styleOf,
  SUDOKU,
  TWO_STARS,
} from '../../support/pictures';

const LIGHT = { page: '#ffffff', ink: '#151515', colours: PHONE_COLOURS, pitch: 44 };
const shot = (board, look, change) =>
  pixelsOf(screenSvg([board], styleOf(look, board.size, { ...LIGHT, ...change })));
const solutionOf = (board) => finish(twoSolutions(board, neverExpires))[0].toSorted(ascending);
const queens = solutionOf(ONE_STAR);
const others = without(range(64), queens);

describe('marks', () => {
  test.each([
    ['shaded gold stars', { queens }, { queen: 'shaded' }],
    ['small crowns', { queens }, { queen: 'tiny' }],
    ['a few small crowns', { queens: queens.slice(2, 6) }, { queen: 'tiny' }],
    ['small crowns among crosses', { queens, crosses: others }, { queen: 'tiny', cross: 'small' }],
    ['dots that solve the puzzle', { queens }, { queen: 'dot' }],
    ['dots that do not', { crosses: queens.slice(1) }, { cross: 'dot' }],
    ['a crowd of rings', { queens: queens.slice(4), crosses: others.slice(0, 30) }, { cross: 'ring' }],
    ['dashes', { queens: [0], crosses: [1, 2, 20] }, { cross: 'dash' }],
    ['queens that clash', { queens: range(8) }, {}],
  ])('%s', (_, marks, change) => {
    const board = { ...ONE_STAR, ...marks };
    expect(boardsOf(shot(board, 'bordered', change))).toEqual([board]);
  });

  test('small crowns, two to a row', () => {
    const board = { ...TWO_STARS, queens: solutionOf(TWO_STARS) };
    expect(boardsOf(shot(board, 'ruled', { queen: 'tiny' }))[0].queens).toEqual(board.queens);
  });

  test.each([
    ['ruled', 0.22],
    ['bordered', 0.45],
    ['ink', 0.35],
  ])('a number that follows the region is a label: %s, %f high', (look, digitHeight) => {
    const board = { ...ONE_STAR, queens: queens.slice(3), crosses: [1, 17, 31, 62] };
    const digits = board.regions.map((region, square) =>
      [...board.queens, ...board.crosses].includes(square) ? null : region,
    );
    expect(boardsOf(shot({ ...board, digits }, look, { digitHeight }))).toEqual([board]);
  });

  test('the digits of another game are left out, and that is said', () => {
    const digits = randomDigits(9, seededRandom(1));
    const [{ board, notes }] = finish(
      readPicture(shot({ ...SUDOKU, digits }, 'ink'), () => 0, { stars: 1 }),
    ).value;
    expect(board).toEqual(SUDOKU);
    expect(notes).toContainEqual({ kind: 'symbols-left-out', count: digits.filter(Boolean).length });
  });
});

describe('grounds', () => {
  const DARK = '#1c1c4a #4a1c1c #682868 #286868 #686828 #1c4a1c #683c28 #384058'.split(' ');
  const board = { ...ONE_STAR, queens: queens.slice(3) };

  test.each([
    ['ruled', DARK, '#00000030'],
    ['flat', DARK, '#ffffff18'],
    ['flat', PHONE_COLOURS, '#00000020'],
    ['ink', DARK, '#00000020'],
  ])('regions show through a chequered shading: %s, %#', (look, colours, chequer) => {
    expect(boardsOf(shot(board, look, { colours, chequer, queen: 'gold' }))).toEqual([board]);
  });

  test.each([
    ['ruled', 7 / 6],
    ['bordered', 0.8],
    ['ink', 1.3],
    ['flat', 1.15],
  ])('oblong squares: %s, %f times as wide as high', (look, stretch) => {
    expect(boardsOf(shot(board, look, { stretch }))).toEqual([board]);
  });

  test.each([2, 3, 4, 6])('walls part regions that share %i colours', (count) => {
    const partly = randomBoard('bordered', 10, seededRandom(count));
    const colours = range(10).map(
      (region) => ['#eeeeea', '#8cd98c', '#7070d0', '#d07070', '#ffc992', '#96beff'][region % count],
    );
    expect(boardsOf(shot(partly, 'bordered', { colours, border: 0.06, pitch: 36 }))).toEqual([partly]);
  });
});
