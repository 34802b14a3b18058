import type { Board } from '../board/puzzle';
import { LIMITS } from '../util/limits';
import { fail, ok } from '../util/result';
import type { Parsed } from './problems';
import { excerpt, sizeFailure } from './reading';
import { placesAcross, placesDown, readWalls, wallBits } from './walls';
import type { Writer } from './writing';

const BITS_PER_CHARACTER = 5;

/** The part of a link after its question mark. */
export function readPuzzlink(query: string): Parsed<Board> {
  const [name, ...parts] = query
    .toLowerCase()
    .split('/', 8)
    .filter((part) => !part.startsWith('v:'));
  if (!/^starbattle(?:_edit|_play)?$/.test(name)) return fail({ kind: 'other-puzzle', text: excerpt(name) });
  const [width, height, stars, data = ''] = parts;
  if (stars === undefined) return fail({ kind: 'cut-short' });
  const [size, rows] = [width, height].map(Number);
  const failure = sizeFailure(size, LIMITS.regionsSize) ?? sizeFailure(rows, LIMITS.regionsSize);
  if (failure) return failure;
  if (rows !== size) return fail({ kind: 'not-square', rows, columns: size });

  const half = Math.ceil((size * (size - 1)) / BITS_PER_CHARACTER);
  if (data.length !== 2 * half || /[^0-9a-v]/.test(data))
    return fail({ kind: 'bad-walls', length: 2 * half, text: excerpt(data) });
  const bits = [data.slice(0, half), data.slice(half)].map((part) =>
    part
      .replace(/./g, (each) => parseInt(each, 32).toString(2).padStart(BITS_PER_CHARACTER, '0'))
      .slice(0, size * (size - 1)),
  );
  return readWalls(size, Number(stars), [...placesAcross(size), ...placesDown(size)], bits.join(''));
}

export const puzzlinkWriter: Writer = {
  rules: ['regions'],
  holds: [],
  maxSize: LIMITS.regionsSize,
  write(board) {
    const { size, stars = 1 } = board;
    let link = `https://puzz.link/p?starbattle/${size}/${size}/${stars}/`;
    for (const places of [placesAcross(size), placesDown(size)]) {
      const bits = wallBits(board, places);
      if (!bits.ok) return bits;
      link += bits.value.replace(/.{1,5}/g, (group) =>
        parseInt(group.padEnd(BITS_PER_CHARACTER, '0'), 2).toString(32),
      );
    }
    return ok(link);
  },
};
