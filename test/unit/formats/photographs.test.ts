import { describe, expect, test } from 'vitest';
import { boardsIn } from '@shared/import/picture/find-boards';
import { boardPreview } from '@shared/import/picture/preview';
import { readPicture } from '@shared/import/picture/read-picture';
import { finish } from '@shared/solvers/work';
import { range } from '@shared/util/lists';
import { seededRandom } from '@shared/util/random';
import { photographOf, printStyle, randomCamera, STEADY } from '../../support/photographs';
import {
  boardsOf,
  ONE_STAR,
  pixelsOf,
  randomBoard,
  randomDigits,
  screenSvg,
  styleOf,
  SUDOKU,
} from '../../support/pictures';

const read = (pixels, options) => finish(readPicture(pixels, () => 0, options));
const inPrint = (boards, look = 'ink', change = {}) =>
  screenSvg(boards, { ...printStyle(look, boards[0].size, seededRandom(1)), ...change });
const page = (shapes) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400"><rect width="400" height="400" fill="#f4efe2"/>${shapes}</svg>`;
/** Places a drawing on a larger one. */
const placed = (svg, x, y, scale = 1) => `<g transform="translate(${x} ${y}) scale(${scale})">${svg}</g>`;

describe('a photograph at a slant, bent, blurred and unevenly lit', () => {
  test.each([
    ['ink', 5],
    ['ink', 8],
    ['ink', 10],
    ['ink', 14],
    ['dashed', 9],
    ['dashed', 6],
    ['bordered', 7],
    ['ruled', 6],
    ['walled', 8],
    ['chess', 8],
    ['paper', 8],
  ])('of the look "%s" at size %i is read with its marks', (look, size) => {
    const random = seededRandom(size + 31 * look.length);
    const board = randomBoard(look, size, random);
    const photograph = photographOf(screenSvg([board], printStyle(look, size, random)), randomCamera(random));
    expect(boardsOf(photograph)).toEqual([board]);
  });

  test('of a sudoku gives its boxes, without its digits', () => {
    const random = seededRandom(2);
    const svg = inPrint([{ ...SUDOKU, digits: randomDigits(9, random) }]);
    expect(boardsOf(photographOf(svg, { ...randomCamera(random), blur: 2 }))).toEqual([SUDOKU]);
  });

  test('of several boards gives them in order', () => {
    const boards = range(3).map((seed) => randomBoard('ink', 6, seededRandom(seed)));
    expect(boardsOf(photographOf(inPrint(boards), { ...STEADY, turn: -0.06 }))).toEqual(boards);
  });
});

test('a screenshot that is turned by 2° is read whole', () => {
  const svg = screenSvg([ONE_STAR], styleOf('bordered', 8, { pitch: 40 }));
  expect(boardsOf(photographOf(svg, { ...STEADY, turn: 0.035 }))).toEqual([ONE_STAR]);
});

test('a board is read though a corner lies outside the picture', () => {
  const { width, height, data } = photographOf(inPrint([ONE_STAR]), { ...STEADY, turn: 0.1 });
  const top =
    Math.ceil(Math.min(...finish(boardsIn({ width, height, data })).boards[0].corners.map(({ y }) => y))) +
    10;
  expect(boardsOf({ width, height: height - top, data: data.subarray(4 * width * top) })).toEqual([ONE_STAR]);
});

describe('no board is made of', () => {
  const random = seededRandom(5);
  const ruling = (columns, rows, [width, height]) =>
    range(columns * rows).map(
      (cell) =>
        `<rect x="${40 + width * (cell % columns)}" y="${40 + height * Math.floor(cell / columns)}" width="${width}" height="${height}" stroke="#222" fill="none"/>`,
    );
  const blacks = range(20).map(
    () => `<rect x="${40 + 32 * random(10)}" y="${40 + 32 * random(10)}" width="32" height="32"/>`,
  );
  const words = range(600).map(
    (at) =>
      random(6) &&
      `<path d="M${20 + 12 * (at % 30)} ${30 + 18 * Math.floor(at / 30)}v-${6 + random(5)}h6v${random(9)}" stroke="#222" fill="none"/>`,
  );
  const tooMany = {
    ...randomBoard('ink', 8, random),
    regions: range(64).map((at) => 4 * (at >> 4) + ((at % 8) >> 1)),
  };
  const tooFew = { ...tooMany, regions: range(64).map((at) => 2 * (at >> 5) + ((at % 8) >> 2)) };

  test.each([
    ['a table', page(ruling(6, 9, [54, 36]).join(''))],
    ['squared paper', page(ruling(10, 10, [32, 32]).join(''))],
    ['a crossword', page([...ruling(10, 10, [32, 32]), ...blacks].join(''))],
    [
      'text in a box',
      page([...words, '<rect x="10" y="10" width="380" height="380" stroke="#000" fill="none"/>'].join('')),
    ],
    [
      'a calendar',
      inPrint(
        [
          {
            ...randomBoard('paper', 7, random),
            queens: [],
            crosses: [],
            digits: range(49).map((day) => day % 10),
          },
        ],
        'paper',
      ),
    ],
    ['a grid with too many regions', inPrint([tooMany])],
    ['a grid with too few', inPrint([tooFew])],
    ['a part of a sudoku', page(placed(inPrint([{ ...SUDOKU, digits: randomDigits(9, random) }]), 70, 70))],
    ['a part of a puzzle', page(placed(inPrint([randomBoard('ink', 12, random)]), -120, 40))],
  ])('%s', (_, svg) => {
    expect(boardsOf(photographOf(svg, randomCamera(seededRandom(svg.length))))).toEqual([]);
  });

  test('a grid whose regions are not clear, whose corners the refusal gives', () => {
    const { problem } = read(photographOf(inPrint([tooFew]), { ...STEADY, turn: 0.1 }));
    expect(problem).toMatchObject({ kind: 'unclear-board', corners: { length: 4 } });
  });
});

test('boards that are left out are mentioned', () => {
  const noRegions = { ...ONE_STAR, regions: range(64).map((square) => square >> 5) };
  const wide = inPrint([ONE_STAR, noRegions], 'ink', { below: 5 });
  const svg = wide.replace(/<\/svg>$/, `${placed(inPrint([ONE_STAR]), 1, 11.5, 0.33 / 44)}</svg>`);
  const [first, ...rest] = read(pixelsOf(svg)).value;
  expect([first.board, rest]).toEqual([ONE_STAR, []]);
  expect(first.notes).toEqual([
    { kind: 'unclear-left-out', count: 1 },
    { kind: 'thumbnails-left-out', count: 1 },
  ]);
});

describe('corners that are pointed out', () => {
  const second = randomBoard('ink', 8, seededRandom(3));
  const photograph = photographOf(inPrint([ONE_STAR, second]), { ...STEADY, turn: 0.08 });
  const { corners } = finish(boardsIn(photograph)).boards[1];

  test('need not be exact, and give that board alone, with its straightened picture', () => {
    const rough = corners.map(({ x, y }, at) => ({ x: x + (at % 2 ? 6 : -5), y: y + (at < 2 ? 5 : -4) }));
    const { value } = read(photograph, { corners: rough, stars: 1 });
    expect(value.map(({ board }) => board)).toEqual([second]);
    expect(boardsOf(finish(boardPreview(photograph, value[0].corners)))[0].regions).toEqual(second.regions);
  });

  test('are refused if they are twisted, in one place or round nothing', () => {
    const [a, b, c, d] = corners;
    for (const wrong of [[a, c, b, d], [a, a, a, a], corners.map(({ x, y }) => ({ x: x + 1e6, y }))])
      expect(read(photograph, { corners: wrong }).problem).toEqual({ kind: 'no-board-at-corners' });
  });
});
