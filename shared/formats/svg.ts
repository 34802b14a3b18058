import { regionFills } from '../art/own-colours';
import {
  borderPath,
  crossPath,
  darkSquares,
  fillPath,
  gridPath,
  hatchPath,
  QUEEN_PATH,
  regionSquares,
} from '../art/shapes';
import { RULE_NAMES, type Board } from '../board/puzzle';
import { columnOf, rowOf, type Square } from '../board/square';
import { regionLetter } from '../board/units';
import { splitRegions } from '../board/regions';
import { ok } from '../util/result';
import { escapeXml } from './escape';
import type { SvgOptions, Writer } from './writing';

/** The height of a caption, as a share of the board's. */
const CAPTION_ROOM = 1 / 16;
const INK = '#1f1b2e';
const PIXELS = 640;
const MAX_SIZE = 256;

function stroke(path: string, width: number, colour = INK): string {
  return (
    path &&
    `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round"/>`
  );
}

function fill(path: string, colour: string): string {
  return path && `<path d="${path}" fill="${colour}"/>`;
}

/** A printed board is small, so its walls grow with its size. */
function wallWidth(size: number, isInk: boolean): number {
  return isInk ? Math.min(0.2, Math.max(0.09, 0.011 * size)) : 0.09;
}

function ground({ size, regions }: Board, isInk: boolean, colours?: readonly string[]): string[] {
  if (!regions)
    return isInk ? [stroke(gridPath(size), 0.02)] : [fill(fillPath(size, darkSquares(size)), '#d9cfbf')];
  const squares = regionSquares(size, regions);
  const fills = isInk
    ? []
    : regionFills(size, regions, colours).map(({ light }, region) =>
        fill(fillPath(size, squares[region]), light),
      );
  return [
    ...fills,
    stroke(gridPath(size), 0.012, '#6f6a7d'),
    stroke(
      borderPath(size, (square) => regions[square]),
      wallWidth(size, isInk),
    ),
  ];
}

/** Borders alone cannot show that two pieces are one region. */
function letteredSquares({ size, regions }: Board): [Square, string][] {
  if (!regions) return [];
  const squares = regionSquares(size, regions);
  return splitRegions(size, regions).flatMap((region) =>
    squares[region].map((square): [Square, string] => [square, regionLetter(region)]),
  );
}

export function boardSvg(
  board: Board,
  { title, caption = '', isInk = false, isFlipped = false, colours }: SvgOptions = {},
): string {
  const { size } = board;
  // The ground is mirrored as a whole. Letters and queens only change rows, to stay upright.
  const mirrored = (parts: string[]): string[] =>
    isFlipped ? [`<g transform="matrix(1 0 0 -1 0 ${size})">`, ...parts, '</g>'] : parts;
  const x = (square: Square): number => columnOf(size, square);
  const y = (square: Square): number => (isFlipped ? size - 1 - rowOf(size, square) : rowOf(size, square));
  const letter = ([square, text]: [Square, string]): string =>
    `<text x="${x(square)}.1" y="${y(square)}.3" font-size="0.24" font-family="sans-serif">${text}</text>`;
  const queen = (square: Square): string =>
    `<path d="${QUEEN_PATH}" fill="${INK}" transform="translate(${x(square)}.08 ${y(square)}.08) scale(0.0084)"/>`;
  const ring = (square: Square): string =>
    `<circle cx="${x(square)}.5" cy="${y(square)}.5" r="0.46" fill="none" stroke="${INK}" stroke-width="0.03"/>`;
  const room = caption ? CAPTION_ROOM * size : 0;
  const view = [-0.05 - room / 2, -0.05, size + 0.1 + room, size + 0.1 + room].map((each) =>
    Number(each.toFixed(3)),
  );
  const parts = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${PIXELS}" height="${PIXELS}" viewBox="${view.join(' ')}" role="img">`,
    `<title>${escapeXml(title || `${size}×${size}`)}</title>`,
    caption && fill(`M${view[0]} ${view[1]}h${view[2]}v${view[3]}H${view[0]}z`, '#fff'),
    caption &&
      `<text x="${size / 2}" y="${size + 0.75 * room}" font-size="${room / 2}" font-family="sans-serif" text-anchor="middle">${escapeXml(caption)}</text>`,
    fill(`M0 0h${size}v${size}H0z`, isInk ? '#fff' : '#f7f2e8'),
    ...mirrored([
      ...ground(board, isInk, colours),
      fill(fillPath(size, board.blocked), '#8d8898'),
      stroke(hatchPath(size, board.blocked), 0.04),
      stroke(crossPath(size, board.crosses), 0.05),
    ]),
    ...letteredSquares(board).map(letter),
    ...board.givens.map(ring),
    ...[...board.givens, ...board.queens].map(queen),
    stroke(`M0 0h${size}v${size}H0z`, isInk ? wallWidth(size, isInk) : 0.08),
    '</svg>',
  ];
  return parts.filter(Boolean).join('\n');
}

export const svgWriter: Writer = {
  extension: 'svg',
  rules: RULE_NAMES,
  holds: ['queens', 'givens', 'blocked', 'crosses'],
  maxSize: MAX_SIZE,
  write: (board, _base, picture) => ok(boardSvg(board, picture)),
};
