import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { emptyBoard } from '@shared/board/puzzle';
import { boardSvg } from '@shared/formats/svg';
import { exchange } from '@shared/words/en/exchange';
import { board } from '../../support/oracle';

const SIZE = 4;
const SQUARES = [...Array(SIZE * SIZE).keys()];
const mirror = (square) => (SIZE - 1 - Math.floor(square / SIZE)) * SIZE + (square % SIZE);

/** The colours at some points of each drawn square, from the top left of the picture. */
function samples(svg) {
  const { pixels, width } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  const pixel = (units) => Math.floor(((units + 0.05) / (SIZE + 0.1)) * width);
  // The second point is on a queen's band, and the third would be if she stood on her head.
  return SQUARES.map((square) =>
    [0.5, 0.73, 0.27].map((down) => {
      const at =
        pixel(Math.floor(square / SIZE) + down) * width +
        pixel((square % SIZE) + (down === 0.5 ? 0.5 : 0.42));
      return pixels.readUInt32BE(4 * at);
    }),
  );
}

test.each([
  ['chequered', null],
  ['regions', [0, 0, 1, 1, 0, 2, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3]],
])('a flipped %s picture has the same squares, upright, with row 1 at the bottom', (_, regions) => {
  const marked = board(SIZE, { regions, givens: [1], queens: [7], crosses: [2, 8] });
  const plain = samples(boardSvg(marked));
  expect(plain[7][1]).not.toBe(plain[7][2]);
  expect(samples(boardSvg(marked, { isFlipped: true }))).toEqual(
    SQUARES.map((square) => plain[mirror(square)]),
  );
});

test('the letters of a split region move with their squares', () => {
  const split = board(SIZE, { regions: [0, 1, 1, 1, 1, 1, 0, 1, 2, 2, 2, 2, 3, 3, 3, 3] });
  const letters = (options) => [...boardSvg(split, options).matchAll(/<text x="(\d).*? y="(\d).*?>A</g)];
  expect(letters({}).map(([, x, y]) => x + y)).toEqual(['00', '21']);
  expect(letters({ isFlipped: true }).map(([, x, y]) => x + y)).toEqual(['03', '22']);
});

test('a picture of a board with several queens to a unit says how many', () => {
  const two = { ...emptyBoard(2), regions: [0, 0, 1, 1], stars: 2 };
  expect(boardSvg(two, exchange.svg(two))).toContain('>2 queens in each row, column and region<');
  expect(boardSvg({ ...two, stars: undefined })).toContain('viewBox="-0.05 -0.05 2.1 2.1"');
});

test('a picture without a title is named by its size, so that a screen reader has something to say', () => {
  expect(boardSvg(board(8))).toContain('<title>8×8</title>');
});
