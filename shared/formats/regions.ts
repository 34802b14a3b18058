import { emptyBoard, withRegions, withStars, type Board } from '../board/puzzle';
import { numberedRegions } from '../board/regions';
import { RULES } from '../board/rules';
import { regionLetter } from '../board/units';
import { LIMITS } from '../util/limits';
import { fail, ok, type Result } from '../util/result';
import { counted } from '../util/words';
import { excerpt } from './reading';
import { rowsOf, type Writer } from './writing';

/** The characters of a text as a person sees them, so that an emoji counts once. */
export function symbolsOf(text: string): string[] {
  return text.match(/\p{RI}{2}|\S(?:\p{M}|\p{EMod}|\u200d\S){0,12}/gu) ?? [];
}

/** Why these rows do not make a square, or null. */
export function shapeProblem(rows: readonly string[][]): string | null {
  const tally = new Map<number, number>();
  for (const { length } of rows) tally.set(length, (tally.get(length) ?? 0) + 1);
  const width = tally.has(rows.length) ? rows.length : [...tally].reduce((a, b) => (b[1] > a[1] ? b : a))[0];
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0) {
    const others = tally.get(width) === rows.length - 1 ? 'the others have' : 'others have';
    return `Row ${odd + 1} has ${counted(rows[odd].length, 'square')}; ${others} ${width}.`;
  }
  return width === rows.length
    ? null
    : `The board is not square: it has ${counted(rows.length, 'row')} of ${counted(width, 'square')}.`;
}

/** Any labels will do, so long as there are as many as rows. */
export function readRegionRows(rows: readonly string[][]): Result<Board> {
  const size = rows.length;
  if (size > LIMITS.regionsSize)
    return fail(`Boards with regions go up to size ${LIMITS.regionsSize}, and this one has ${size} rows.`);
  const problem = shapeProblem(rows);
  if (problem) return fail(problem);
  const labels = rows.flat();
  if (labels.includes(''))
    return fail(`Row ${Math.floor(labels.indexOf('') / size) + 1} has a square with no region.`);
  const count = new Set(labels).size;
  const folded = labels.map((label) => label.toUpperCase());
  const names = [labels, folded].find((each) => new Set(each).size === size);
  if (names) return ok(withRegions(emptyBoard(size), numberedRegions(names)));
  const lone =
    count > size ? labels.findIndex((label) => labels.indexOf(label) === labels.lastIndexOf(label)) : -1;
  const suspect =
    lone < 0
      ? ''
      : ` "${excerpt(labels[lone])}" is only in row ${Math.floor(lone / size) + 1}, column ${(lone % size) + 1}.`;
  return fail(
    `The board has ${counted(count, 'region')}, but ${counted(size, 'row')}: it needs one region for each row.${suspect}`,
  );
}

/** The board with this many queens in each row, column and region. */
export function readStars(board: Board, stars: unknown): Result<Board> {
  const most = RULES.regions.maxQueensPerUnit;
  if (typeof stars !== 'number' || !Number.isInteger(stars) || stars < 1 || stars > most)
    return fail(
      `The stars must be a whole number from 1 to ${most}, not ${excerpt(typeof stars === 'number' ? String(stars) : JSON.stringify(stars))}.`,
    );
  return stars > 1 && !board.regions
    ? fail(`A board with ${stars} stars to a row needs regions, and this one has none.`)
    : ok(withStars(board, stars));
}

export const NEEDS_REGIONS = 'This format holds regions, and the board has none.';

function regionsWriter(
  title: string,
  maxSize: number,
  label: (region: number) => string,
  separator = '',
): Writer {
  return {
    title,
    extension: 'txt',
    holds: ['regions'],
    maxSize,
    write({ size, regions, stars = 1 }) {
      if (!regions) return fail(NEEDS_REGIONS);
      if (size === 1) return fail('A single label would not be recognised as a region.');
      const rows = rowsOf(size, (square) => label(regions[square])).map((row) => row.join(separator));
      if (stars > 1 && size <= Math.max(stars, 3))
        return fail(`A header cannot give ${stars} stars to so small a board.`);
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

export const lettersWriter = regionsWriter('Region letters', LIMITS.regionsSize, regionLetter);
export const numbersWriter = regionsWriter(
  'Region numbers',
  LIMITS.regionsSize,
  (region) => String(region + 1),
  ' ',
);
export const emojiWriter = regionsWriter('Region emoji', EMOJI.length, (region) => EMOJI[region]);
