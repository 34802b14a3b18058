import { boardOf } from '../../board/puzzle';
import { isPlacement } from '../../formats/grid';
import { excerpt } from '../../formats/reading';
import { readStars } from '../../formats/regions';
import { budgetOf, withoutProgress, type Work } from '../../solvers/work';
import { ok } from '../../util/result';
import { countStars } from '../count-stars';
import type { Question } from '../facts';
import { possibleStars } from '../../board/rules';
import { failAfter, HEAD, type Read, type Reading } from './reading';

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
  const head = line.slice(0, HEAD);
  const header = new RegExp(String.raw`^\W*${size}(?:\W+${size}| ?x ?${size})?[\s,;/]+(\d)\W*$`).exec(head);
  const count = (header ?? IN_WORDS.exec(head))?.slice(1).find(Boolean);
  const stars = count && (NUMBER_WORDS.indexOf(count.toLowerCase()) + 1 || Number(count));
  // A header may end in the number of regions, and words may count the whole board's stars.
  return stars && stars < size ? stars : undefined;
}

/** What a heading says, or the answer shows, or else the number that gives exactly one solution. */
function* starsOf(map: Reading, heading: string, number: number): Work<Partial<Reading> & { stars: number }> {
  const { board, skipped = [], notes = [] } = map;
  const possible = possibleStars(board);
  const asked = (line: string, stars: number): Question => ({ kind: 'stars', option: 'stars', line, stars });
  const told = starsIn(heading, board.size);
  if (told) {
    const isRating =
      /rating|difficulty|level\W{0,3}\d ?(?:star|★)/i.test(heading) || !possible.includes(told);
    const isSure = told === 1 || !isRating || /^\W*\d+\W+\d+\W+\d\W*$/.test(heading);
    return { stars: told, question: isSure ? map.question : asked(excerpt(heading), told) };
  }
  if (isPlacement(board.size, board.queens)) return { stars: board.queens.length / board.size };
  if (possible.length < 2) return { stars: 1 };
  let pauses = 0;
  const budget = budgetOf(SEARCH_PAUSES, () => pauses++);
  const { stars, solutions } = yield* withoutProgress(countStars(boardOf(board), 1, budget));
  if (stars > 1) return { stars, notes: [...notes, { kind: 'stars-found', stars }] };
  // A bare number beside the map may give its stars, unless it counts the maps.
  const bare = possible.find((each) => each > 1 && each !== number && skipped.includes(`${each}`));
  return bare && solutions !== 1 ? { stars: bare, question: asked(`${bare}`, bare) } : { stars };
}

/** A grid of regions does not say how many queens a unit takes. The option does, or a line beside it, or the board. */
export function* withStarsSettled(readings: Reading[], given: number | undefined): Work<Read> {
  const maps = readings.filter(({ kind }) => kind === 'regions');
  const own = maps.map(({ board, skipped = [] }) => skipped.filter((line) => starsIn(line, board.size)));
  // With as many such lines as maps, each map has its own, be it above or below. Otherwise one holds until the next.
  const lines = own.flat();
  let heading = '';
  for (const [index, map] of maps.entries()) {
    heading = lines.length === maps.length ? lines[index] : (own[index][0] ?? heading);
    const { stars, ...told } = given ? { stars: given } : yield* starsOf(map, heading, index + 1);
    const board = readStars(map.board, stars);
    if (!board.ok) return readings.length > 1 ? failAfter(readings.indexOf(map), board.problem) : board;
    const skipped = map.skipped?.filter((line) => starsIn(line, map.board.size) !== stars);
    Object.assign(map, told, { board: board.value, used: { ...map.used, stars }, skipped });
  }
  return ok(readings);
}
