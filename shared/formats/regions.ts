import { emptyBoard, withRegions, withStars, type Board } from '../board/puzzle';
import { numberedRegions } from '../board/regions';
import { RULES } from '../board/rules';
import { regionLetter } from '../board/units';
import { LIMITS } from '../util/limits';
import { fail, ok } from '../util/result';
import type { FormatProblem, Parsed } from './problems';
import { cellAt, excerpt, sizeFailure } from './reading';
import { rowsOf, type Writer } from './writing';

/** The characters of a text as a person sees them, so that an emoji counts once. */
export function symbolsOf(text: string): string[] {
  return text.match(/\p{RI}{2}|\S(?:\p{M}|\p{EMod}|\u200d\S){0,12}/gu) ?? [];
}

/** Why these rows do not make a square, or null. */
export function shapeProblem(rows: readonly string[][]): FormatProblem | null {
  const tally = new Map<number, number>();
  for (const { length } of rows) tally.set(length, (tally.get(length) ?? 0) + 1);
  const width = tally.has(rows.length) ? rows.length : [...tally].reduce((a, b) => (b[1] > a[1] ? b : a))[0];
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0) return { kind: 'uneven-row', row: odd + 1, length: rows[odd].length, usual: width };
  return width === rows.length ? null : { kind: 'not-square', rows: rows.length, columns: width };
}

/** Any labels will do, so long as there are as many as rows. */
export function readRegionRows(rows: readonly string[][]): Parsed<Board> {
  const size = rows.length;
  const failure = sizeFailure(size, LIMITS.regionsSize);
  if (failure) return failure;
  const problem = shapeProblem(rows);
  if (problem) return fail(problem);
  const labels = rows.flat();
  if (labels.includes('')) return fail({ kind: 'no-region', ...cellAt(size, labels.indexOf(''), '') });
  const count = new Set(labels).size;
  const folded = labels.map((label) => label.toUpperCase());
  const names = [labels, folded].find((each) => new Set(each).size === size);
  if (names) return ok(withRegions(emptyBoard(size), numberedRegions(names)));
  const lone =
    count > size ? labels.findIndex((label) => labels.indexOf(label) === labels.lastIndexOf(label)) : -1;
  return fail({
    kind: 'region-count',
    count,
    size,
    ...(lone >= 0 && { lone: cellAt(size, lone, labels[lone]) }),
  });
}

/** The board with this many queens in each row, column and region. */
export function readStars(board: Board, stars: unknown): Parsed<Board> {
  const most = RULES.regions.maxQueensPerUnit;
  if (typeof stars !== 'number' || !Number.isInteger(stars) || stars < 1 || stars > most)
    return fail({
      kind: 'bad-stars',
      text: excerpt(typeof stars === 'number' ? String(stars) : JSON.stringify(stars)),
      limit: most,
    });
  return stars > 1 && !board.regions
    ? fail({ kind: 'stars-without-regions', stars })
    : ok(withStars(board, stars));
}

function regionsWriter(maxSize: number, label: (region: number) => string, separator = ''): Writer {
  return {
    rules: ['regions'],
    holds: [],
    maxSize,
    write({ size, regions, stars = 1 }) {
      // A single label, or a header above so few, would be read as something else.
      if (size === 1 || (stars > 1 && size <= Math.max(stars, 3))) return fail({ kind: 'too-small' });
      const rows = rowsOf(size, (square) => label(regions![square])).map((row) => row.join(separator));
      return ok([...(stars > 1 ? [`${size} ${size} ${stars}`] : []), ...rows].join('\n'));
    },
  };
}

/** Circles are paler than squares and hearts paler still, so that no two symbols share a colour. */
export const EMOJI_COLOURS: ReadonlyMap<string, string> = new Map(
  `🟥#e5484d 🟦#4a90e2 🟩#5cb85c 🟨#f7d23e 🟪#a46be0 🟧#f5922f 🟫#a5714e ⬛#4a4a52 ⬜#f2f2f2
   🔴#f08a8d 🔵#8fbbf0 🟢#9bd49b 🟡#fbe68f 🟣#c8a4ee 🟠#f9be82 🟤#c9a58c ⚫#7c7c86 ⚪#d6d6db
   ❤#f7bfc1 💙#c2dbf8 💚#c9e9c9 💛#fdf3c8 💜#e2cff7 🧡#fcdcba 🤎#e2cebf 🖤#a5a5ad 🤍#ffffff
   🩷#f9a8d4 🩵#9fe3ef 🩶#bdc1c6`
    .split(/\s+/)
    .map((entry) => entry.split(/(?=#)/) as [string, string]),
);
const EMOJI = [...EMOJI_COLOURS.keys()].slice(0, 16);

export const lettersWriter = regionsWriter(LIMITS.regionsSize, regionLetter);
export const numbersWriter = regionsWriter(LIMITS.regionsSize, (region) => String(region + 1), ' ');
export const emojiWriter = regionsWriter(EMOJI.length, (region) => EMOJI[region]);
