import type { Board } from '../board/puzzle';
import { LIMITS } from '../util/limits';
import { fail, ok } from '../util/result';
import type { Parsed } from './problems';
import { excerpt, sizeFailure } from './reading';
import { placesAcross, placesDown, readWalls, wallBits, type WallPlace } from './walls';
import type { Writer } from './writing';

// Star Battle Notation: the size twice, the stars, W, and the walls. After an e in place of the W, marks follow them.
const CHARACTERS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_';
const BITS_PER_CHARACTER = 6;
const MIN_SIZE = 4;

export const SBN = /(?<![\w-])([4-9A-Q])\1[1-9][We][\w-]{4,}/g;

/** The up-down pairs go column by column. */
function placesOf(size: number): WallPlace[] {
  return [...placesAcross(size), ...placesDown(size).sort(([a], [b]) => (a % size) - (b % size))];
}

function lengthFor(places: WallPlace[]): number {
  return Math.ceil(places.length / BITS_PER_CHARACTER);
}

/** Takes a text that `SBN` matched. */
export function readSbn(text: string): Parsed<Board> {
  const size = CHARACTERS.indexOf(text[0]);
  const failure = sizeFailure(size, LIMITS.regionsSize);
  if (failure) return failure;
  const places = placesOf(size);
  const length = lengthFor(places);
  const data = text.slice(4, text[3] === 'e' ? 4 + length : undefined);
  if (data.length !== length) return fail({ kind: 'bad-walls', length, text: excerpt(data) });
  const bits = [...data].map((each) =>
    CHARACTERS.indexOf(each).toString(2).padStart(BITS_PER_CHARACTER, '0'),
  );
  return readWalls(size, Number(text[2]), places, bits.join('').slice(-places.length));
}

export const sbnWriter: Writer = {
  rules: ['regions'],
  holds: [],
  maxSize: LIMITS.regionsSize,
  write(board) {
    const { size, stars = 1 } = board;
    const places = placesOf(size);
    const bits = wallBits(board, places);
    if (!bits.ok) return bits;
    if (size < MIN_SIZE) return fail({ kind: 'too-small' });
    const padded = bits.value.padStart(lengthFor(places) * BITS_PER_CHARACTER, '0');
    const data = padded.replace(/.{6}/g, (group) => CHARACTERS[parseInt(group, 2)]);
    return ok(`${CHARACTERS[size].repeat(2)}${stars}W${data}`);
  },
};
