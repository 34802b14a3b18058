import { describe, expect, test } from 'vitest';
import { crc32 } from 'node:zlib';
import encodeJpeg, { init as startJpeg } from '@jsquash/jpeg/encode.js';
import jpegCode from '@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm?bytes';
import encodeWebp, { init as startWebp } from '@jsquash/webp/encode.js';
import webpCode from '@jsquash/webp/codec/enc/webp_enc_simd.wasm?bytes';
import { boardSvg } from '@shared/formats/svg';
import { decodePicture } from '@shared/import/picture/decode';
import { boardsIn } from '@shared/import/picture/find-boards';
import { nextRegion, upsideDown, withNextMark } from '@shared/import/picture/mend';
import { readPicture } from '@shared/import/picture/read-picture';
import { finish } from '@shared/solvers/work';
import { range } from '@shared/util/lists';
import { FastRandom, seededRandom } from '@shared/util/random';
import {
  boardsOf,
  LOOKS,
  lettered,
  ONE_STAR,
  pixelsOf,
  pngOf,
  randomBoard,
  randomStyle,
  screenSvg,
  styleOf,
  TWO_STARS,
} from '../../support/pictures';

const read = (svg, now = () => 0, stars = undefined) => finish(readPicture(pixelsOf(svg), now, { stars }));
const drawing = (shapes) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="300">${shapes}</svg>`;

describe('finding boards', () => {
  test.each(Object.keys(LOOKS))('a board is read exactly in the look "%s"', (look) => {
    for (const size of [6, 9]) {
      const seed = 100 * Object.keys(LOOKS).indexOf(look) + size;
      const random = seededRandom(seed);
      const board = randomBoard(look, size, random);
      const style = { ...randomStyle(look, size, random), pitch: 24 + random(200) / 10 };
      const pixels = pixelsOf(screenSvg([board], style), random(5), new FastRandom(seed));
      expect(boardsOf(pixels), JSON.stringify(style)).toEqual([board]);
    }
  });

  test.each([
    ['bordered', 4, 150],
    ['ink', 25, 20],
  ])('%s at size %i, with squares of %i pixels', (look, size, pitch) => {
    const board = randomBoard(look, size, seededRandom(size));
    expect(boardsOf(pixelsOf(screenSvg([board], styleOf(look, size, { pitch }))))).toEqual([board]);
  });

  test('several boards come in reading order', () => {
    const boards = range(3).map((seed) => randomBoard('ruled', 5, seededRandom(seed)));
    expect(boardsOf(pixelsOf(screenSvg(boards, styleOf('ruled', 5))))).toEqual(boards);
  });

  test('colours that differ by 16 levels stay apart, and are kept', () => {
    const colours = range(8).map((step) => `#${(0x80 + 16 * step).toString(16)}b0d0`);
    const [seen] = finish(boardsIn(pixelsOf(screenSvg([ONE_STAR], styleOf('ruled', 8, { colours }))))).boards;
    expect(seen).toMatchObject({ board: ONE_STAR, colours, doubts: { regions: [], marks: [] } });
  });

  test('a square that is tinted, as under a pointer, keeps its region and is flagged', () => {
    const tint = '<rect x="3.3" y="5.3" width="1" height="1" opacity=".1"/></svg>';
    const { value } = read(screenSvg([ONE_STAR], styleOf('ruled', 8)).replace('</svg>', tint));
    expect(value).toMatchObject([
      { board: ONE_STAR, notes: [{ kind: 'close-calls', squares: expect.arrayContaining([43]) }] },
    ]);
  });

  test.each([false, true])('our own exports are read, in ink: %s', (isInk) => {
    const marks = { givens: [9], blocked: [29, 46], queens: [20, 59], crosses: [0, 1, 63] };
    for (const regions of [ONE_STAR.regions, null]) {
      const board = { rule: regions ? 'regions' : 'classic', size: 8, regions, ...marks };
      expect(boardsOf(pixelsOf(boardSvg(board, { isInk })))).toEqual([board]);
    }
  });

  test('a picture with no board is refused as such', () => {
    const blocks = range(6).map((at) => `<rect x="${50 * at}" y="${7 * at}" width="40" height="200"/>`);
    const table = range(8).map(
      (at) => `<path d="M10 ${10 + 20 * at}h280M${10 + 40 * at} 10v140" stroke="red"/>`,
    );
    for (const shapes of ['', blocks.join(''), table.join('')])
      expect(read(drawing(shapes)).problem.kind).toBe('no-board-in-picture');
    expect(
      boardsOf(pixelsOf(drawing('<rect width="300" height="300" fill="#888"/>'), 90, new FastRandom(1))),
    ).toEqual([]);
  });
});

describe('the number of stars', () => {
  const inInk = (board) => screenSvg([board], styleOf('ink', board.size));

  test('is the one that gives one solution, whatever the colours suggest', () => {
    expect(read(inInk(ONE_STAR)).value[0].board).toEqual(ONE_STAR);
    for (const look of ['ink', 'bordered'])
      expect(read(screenSvg([TWO_STARS], styleOf(look, TWO_STARS.size))).value).toMatchObject([
        { board: TWO_STARS, notes: [] },
      ]);
  });

  test('can be stated, and a reading without exactly one solution says so', () => {
    const [stated] = read(inInk(TWO_STARS), undefined, 1).value;
    expect(stated.board.stars).toBeUndefined();
    expect(stated.notes).toContainEqual({ kind: 'several-solutions', stars: 1 });
    expect(read(inInk(lettered('ABCC DDCC DDCC DDCC'))).value[0].notes).toContainEqual({
      kind: 'no-solution',
      stars: 1,
    });
  });

  test('follows custom when the time runs out, and says that it was assumed', () => {
    let clock = 0;
    const rows = {
      ...lettered('A'),
      size: 17,
      regions: range(17 * 17).map((square) => Math.floor(square / 17)),
    };
    const [seen] = read(screenSvg([rows], styleOf('ink', 17, { pitch: 20 })), () => (clock += 1e6)).value;
    expect(seen).toMatchObject({ board: { stars: 4 }, notes: [{ kind: 'stars-assumed', stars: 4 }] });
  });
});

describe('decoding', () => {
  const board = { ...ONE_STAR, queens: [10, 44], crosses: [0, 5, 62] };
  const svg = screenSvg([board], styleOf('bordered', 8, { pitch: 40 }));
  const decoded = async (bytes) => boardsOf((await decodePicture(new Uint8Array(bytes))).value);

  test('PNG with transparency, and heavily compressed JPEG and WebP', async () => {
    await Promise.all([startJpeg({ wasmBinary: jpegCode }), startWebp({ wasmBinary: webpCode })]);
    const transparent = pngOf(svg.replace(/<rect width[^>]*>/, ''));
    const worn = [encodeJpeg, encodeWebp].map((encode) => encode(pixelsOf(svg), { quality: 40 }));
    for (const file of [transparent, ...(await Promise.all(worn))])
      expect(await decoded(file)).toEqual([board]);
  });

  const exif = (orientation) =>
    Buffer.from(
      `4d4d002a00000008000101120003000000010${orientation.toString(16).padStart(3, '0')}000000000000`,
      'hex',
    );
  const number = (value, bytes) => Buffer.from(range(bytes).map((byte) => value >> (8 * byte)));
  const webpChunk = (name, ...parts) => {
    const body = Buffer.concat(parts);
    return Buffer.concat([Buffer.from(name), number(body.length, 4), body, Buffer.alloc(body.length % 2)]);
  };
  /** A WebP file of the extended kind, made of a plain one's picture. */
  async function extendedWebp(pixels, flags, chunksOf) {
    await startWebp({ wasmBinary: webpCode });
    const picture = Buffer.from(await encodeWebp(pixels, { lossless: 1 })).subarray(12);
    const size = Buffer.concat([number(pixels.width - 1, 3), number(pixels.height - 1, 3)]);
    return webpChunk(
      'RIFF',
      Buffer.from('WEBP'),
      webpChunk('VP8X', number(flags, 4), size),
      ...chunksOf(picture, size),
    );
  }

  test.each(
    ['123456', '321654', '654321', '456123', '142536', '415263', '635241', '362514'].map((seen, at) => [
      at + 1,
      seen,
    ]),
  )('EXIF orientation %i is honoured in PNG and WebP', async (orientation, seen) => {
    const dots = range(6).map(
      (at) => `<rect x="${at % 3}" y="${Math.floor(at / 3)}" width="1" height="1" fill="#0${at + 1}0000"/>`,
    );
    const stored = `<svg xmlns="http://www.w3.org/2000/svg" width="3" height="2">${dots.join('')}</svg>`;
    const named = Buffer.concat([Buffer.from('eXIf'), exif(orientation)]);
    const chunk = [number(named.length - 4, 4).reverse(), named, number(crc32(named), 4).reverse()];
    const png = Buffer.concat([pngOf(stored).subarray(0, 33), ...chunk, pngOf(stored).subarray(33)]);
    const webp = await extendedWebp(pixelsOf(stored), 8, (picture) => [
      picture,
      webpChunk('EXIF', exif(orientation)),
    ]);
    for (const file of [png, webp]) {
      const { width, data } = (await decodePicture(file)).value;
      expect([
        width,
        range(6)
          .map((at) => data[4 * at])
          .join(''),
      ]).toEqual([orientation > 4 ? 2 : 3, seen]);
    }
  });

  test('an animated WebP gives its first frame', async () => {
    const file = await extendedWebp(pixelsOf(svg), 2, (picture, size) => [
      webpChunk('ANIM', Buffer.alloc(6)),
      ...range(2).map(() => webpChunk('ANMF', Buffer.alloc(6), size, number(100, 4), picture)),
    ]);
    expect(await decoded(file)).toEqual([board]);
  });

  test('a refusal names its cause, and too many pixels are refused by the header alone', async () => {
    const header = Buffer.from(pngOf(svg).subarray(0, 33));
    expect((await decodePicture(header)).problem).toEqual({ kind: 'damaged-picture', format: 'PNG' });
    header.writeUInt32BE(200_000, 16);
    expect((await decodePicture(header)).problem).toMatchObject({ kind: 'too-many-pixels', width: 200_000 });
    header.writeUInt32BE(39_000_000, 16);
    header.writeUInt32BE(1, 20);
    expect((await decodePicture(header)).problem).toMatchObject({ kind: 'picture-too-long', height: 1 });
    expect((await decodePicture(Buffer.from('GIF89a'))).problem).toEqual({
      kind: 'unsupported-picture',
      format: 'GIF',
    });
    expect(await decoded(pngOf(svg))).toEqual([board]);
  });
});

describe('mending', () => {
  const board = { ...lettered('AABB ACBB DDDB DDDD'), givens: [1] };

  test('a mark goes round, and so does a region among its neighbours', () => {
    const marks = [board];
    for (const step of range(4)) marks.push(withNextMark(marks[step], 1));
    const none = { ...board, givens: [] };
    expect(marks.slice(1)).toEqual([none, { ...none, crosses: [1] }, { ...none, queens: [1] }, none]);
    expect([0, 1, 2, 3].map((region) => nextRegion(4, board.regions.with(5, region), 5, 2))).toEqual([
      1, 2, 3, 0,
    ]);
  });

  test('a reading is turned over whole', () => {
    expect(upsideDown({ board, doubts: { regions: [4], marks: [] } })).toMatchObject({
      board: { givens: [13], regions: [3, 3, 3, 3, 3, 3, 3, 1, 0, 2, 1, 1, 0, 0, 1, 1] },
      doubts: { regions: [8] },
    });
  });
});
