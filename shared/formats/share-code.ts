import {
  emptyBoard,
  RULE_NAMES,
  unusualRule,
  withRegions,
  withStars,
  type Board,
  type Puzzle,
} from '../board/puzzle';
import { numberedRegions } from '../board/regions';
import { boardProblem } from '../board/soundness';
import { LIMITS } from '../util/limits';
import { ascending, range } from '../util/lists';
import { fail, ok } from '../util/result';
import type { Parsed } from './problems';
import type { Writer } from './writing';

// A code is one large number in mixed radix, written in base 36 so that letter case cannot harm it.
// docs/formats.md gives its digits.
/** The largest prime below 36³: any one wrong character changes the remainder. */
const CHECK = 46_649n;
/** The radix of the size. It is part of every code ever shared, so it cannot change. */
const MAX_SIZE = 64;
/** The same goes for the radix of the stars, which version 2 adds, and of the rule, which version 3 holds instead. */
const STARS_RADIX = 16;
const RULE_RADIX = 16;

type Digit = [value: number, radix: number];

/** The regions to the left of a square and above it, which nearly always include its own. */
function likelyRegions(size: number, regions: readonly number[], square: number): number[] {
  return [...new Set([square % size ? regions[square - 1] : undefined, regions[square - size]])].filter(
    (each) => each !== undefined,
  );
}

/** The earliest version that holds the puzzle, so that as many releases as possible can read its code. */
function versionFor(puzzle: Puzzle): number {
  return unusualRule(puzzle) ? 3 : (puzzle.stars ?? 1) > 1 ? 2 : 1;
}

/** Clues are sorted and regions renumbered, so that a puzzle has one code. */
function digitsOf(puzzle: Puzzle): Digit[] {
  const { rule, size, givens, blocked, regions: named, stars = 1 } = puzzle;
  const regions = named && numberedRegions(named);
  const squares = size * size;
  const digits: Digit[] = [
    [size - 1, MAX_SIZE],
    [regions ? 1 : 0, 2],
  ];
  if (versionFor(puzzle) === 2) digits.unshift([stars - 2, STARS_RADIX]);
  if (versionFor(puzzle) === 3) digits.unshift([RULE_NAMES.indexOf(rule), RULE_RADIX]);
  for (const list of [givens.toSorted(ascending), blocked.toSorted(ascending)])
    digits.push([list.length, squares + 1], ...list.map((square): Digit => [square, squares]));
  regions?.forEach((region, square) => {
    const likely = likelyRegions(size, regions, square);
    const choice = likely.indexOf(region);
    digits.push([choice + 1, likely.length + 1]);
    if (choice < 0) digits.push([region, size]);
  });
  return digits;
}

export function readShareCode(text: string): Parsed<Board> {
  const mistyped = fail({ kind: 'mistyped-code' });
  const [, version, code] = /^QS(\d)-([0-9a-z]+)$/i.exec(text) ?? [];
  if (Number(version) > 3) return fail({ kind: 'newer-code' });
  if (!code || code.length > 2 * LIMITS.shareCodeLength) return mistyped;
  let number = [...code].reduce((value, character) => value * 36n + BigInt(parseInt(character, 36)), 0n);
  if (number % CHECK !== BigInt(version)) return mistyped;
  number /= CHECK;
  const take = (radix: number): number => {
    const digit = Number(number % BigInt(radix));
    number /= BigInt(radix);
    return digit;
  };

  const named = version === '3' ? { rule: RULE_NAMES[take(RULE_RADIX)] } : null;
  if (named && !named.rule) return fail({ kind: 'newer-code' });
  const stars = version === '2' ? take(STARS_RADIX) + 2 : 1;
  const board = withStars(emptyBoard(take(MAX_SIZE) + 1), stars);
  const { size } = board;
  const hasRegions = take(2) === 1;
  for (const key of ['givens', 'blocked'] as const)
    board[key] = range(take(size * size + 1)).map(() => take(size * size));
  const regions: number[] = [];
  while (hasRegions && regions.length < size * size) {
    const likely = likelyRegions(size, regions, regions.length);
    regions.push(likely[take(likely.length + 1) - 1] ?? take(size));
  }
  const whole = { ...withRegions(board, hasRegions ? regions : null), ...named };
  return number !== 0n || boardProblem(whole) ? mistyped : ok(whole);
}

/** The puzzle of a code, or null if it is damaged. */
export function puzzleOfCode(code: string): Puzzle | null {
  const read = readShareCode(code);
  return read.ok ? read.value : null;
}

export const shareCodeWriter: Writer = {
  rules: RULE_NAMES,
  holds: ['givens', 'blocked'],
  maxSize: MAX_SIZE,
  write(board) {
    const number = digitsOf(board).reduceRight(
      (rest, [value, radix]) => rest * BigInt(radix) + BigInt(value),
      0n,
    );
    const version = BigInt(versionFor(board));
    const code = `QS${version}-${(number * CHECK + version).toString(36)}`;
    return code.length > LIMITS.shareCodeLength ? fail({ kind: 'too-many-clues' }) : ok(code);
  },
};
