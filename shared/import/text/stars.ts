import { boardOf } from '../../board/puzzle';
import { isPlacement } from '../../formats/grid';
import { excerpt } from '../../formats/reading';
import { readStars } from '../../formats/regions';
import { budgetOf, withoutProgress, type Work } from '../../solvers/work';
import { fail, ok } from '../../util/result';
import { countStars } from '../count-stars';
import { possibleStars } from '../picture/mend';
import { failAfter, type Read, type Reading } from './reading';

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six'];
const COUNT = String.raw`(?<![\d.])(\d\d?(?![\d.]\d)|\b(?:${NUMBER_WORDS.join('|')}))`;
const PER_UNIT = '(?:[-_ ]?per|[ _](?:in each|to a)[ _])';

/** "2 stars", "2★", "two queens per row", "num_stars = 2" or "Two Not Touch". */
const IN_WORDS = new RegExp(
  String.raw`(?:stars?(?:[ _]?count|${PER_UNIT}[^:=]{1,30})?|queens${PER_UNIT}[^:=]{1,30}|\bk)["']? *[:=,;\t>] *["']?${COUNT}|` +
    String.raw`${COUNT}[ -]?(?:stars?\b|[★☆⭐]|not touch|queens?${PER_UNIT})|^stars +${COUNT}$`,
  'i',
);
/** The search for each board may pause this often. Pauses stand for time, so that a text reads the same on any machine. */
const SEARCH_PAUSES = 1_000;

/** The queens to a unit that a line gives a board of this size, in words or as a header "N N K" or "N K". */
export function starsIn(line: string, size: number): number | undefined {
  const head = line.slice(0, 200);
  const header = new RegExp(String.raw`^\W*${size}(?:\W+${size}| ?x ?${size})?[\s,;/]+(\d)\W*$`).exec(head);
  const count = (header ?? IN_WORDS.exec(head))?.slice(1).find(Boolean);
  const stars = count && (NUMBER_WORDS.indexOf(count.toLowerCase()) + 1 || Number(count));
  // A header may end in the number of regions, and words may count the whole board's stars.
  return stars && stars < size ? stars : undefined;
}

/** The stars that the words give, with a question if they may as well be a rating. */
function starsByHeading({ board }: Reading, line: string): Pick<Reading, 'question'> & { stars: number } {
  const stars = starsIn(line, board.size) ?? 1;
  const isRating =
    /rating|difficulty|level\W{0,3}\d ?(?:star|★)/i.test(line) || !possibleStars(board).includes(stars);
  const isSure = stars === 1 || !isRating || /^\W*\d+\W+\d+\W+\d\W*$/.test(line);
  return isSure
    ? { stars }
    : { stars, question: { kind: 'stars', option: 'stars', line: excerpt(line), stars } };
}

/** The stars that the answer shows, or that give exactly one solution. Failing that, a bare number may give them. */
function* starsByBoard(
  { board, skipped = [], notes = [] }: Reading,
  number: number,
): Work<Pick<Reading, 'question' | 'notes'> & { stars: number }> {
  if (isPlacement(board.size, board.queens)) return { stars: board.queens.length / board.size };
  const possible = possibleStars(board);
  if (possible.length < 2) return { stars: 1 };
  let pauses = 0;
  const budget = budgetOf(SEARCH_PAUSES, () => pauses++);
  const { stars, solutions } = yield* withoutProgress(countStars(boardOf(board), 1, budget));
  if (stars > 1) return { stars, notes: [...notes, { kind: 'stars-found', stars }] };
  const bare =
    solutions !== 1 && possible.slice(1).find((each) => each !== number && skipped.includes(String(each)));
  return bare
    ? { stars: bare, question: { kind: 'stars', option: 'stars', line: String(bare), stars: bare } }
    : { stars };
}

/** A grid of regions does not say how many queens a unit takes. The option does, or a line beside it, or the board. */
export function* withStarsSettled(readings: Reading[], given: number | undefined): Work<Read> {
  const maps = readings.filter(({ kind }) => kind === 'regions');
  const linesOf = ({ board, skipped = [] }: Reading): string[] =>
    skipped.filter((line) => starsIn(line, board.size));
  // With as many such lines as maps, each map has its own, be it above or below. Otherwise one holds until the next.
  const lines = maps.flatMap(linesOf);
  const settled = new Map<Reading, Reading>();
  let heading: string | undefined;
  for (const [index, map] of maps.entries()) {
    heading = lines.length === maps.length ? lines[index] : (linesOf(map)[0] ?? heading);
    const { stars, ...told } = given
      ? { stars: given }
      : heading && starsIn(heading, map.board.size)
        ? starsByHeading(map, heading)
        : yield* starsByBoard(map, index + 1);
    const board = readStars(map.board, stars);
    if (!board.ok)
      return readings.length > 1 ? failAfter(readings.indexOf(map), board.problem) : fail(board.problem);
    const skipped = map.skipped?.filter((line) => starsIn(line, map.board.size) !== stars);
    settled.set(map, { ...map, ...told, board: board.value, used: { ...map.used, stars }, skipped });
  }
  return ok(readings.map((reading) => settled.get(reading) ?? reading));
}
