import { readShareCode } from '../../formats/share-code';
import { range } from '../../util/lists';

const CODE = /^QS\d-/i;
/** The longest code takes this many lines of 40 characters. */
const MOST_LINES = 100;
/** A page has up to three columns of puzzles, whose lines may alternate in its text. */
const COLUMNS = [1, 2, 3];

/** Joins share codes that print or mail broke over lines. A code's check tells when it is whole. */
export function withCodesJoined(text: string): string {
  if (!/QS\d-/i.test(text)) return text;
  const parts = text.split(/(QS\d-[0-9a-z]*|[0-9a-z]+)/i);
  for (const [at, head] of parts.entries()) {
    if (!CODE.test(head) || readShareCode(head).ok) continue;
    const later = range(MOST_LINES)
      .map((step) => at + 2 * (step + 1))
      .filter((place) => parts[place] && !CODE.test(parts[place]));
    const joined = (places: number[]): string => head + places.map((place) => parts[place]).join('');
    const rest = COLUMNS.map((columns) => later.filter((_, index) => index % columns === 0))
      .flatMap((places) => places.map((_, last) => places.slice(0, last + 1)))
      .find((places) => readShareCode(joined(places)).ok);
    // The code is mistyped, and its reader will say so.
    if (!rest) break;
    parts[at] = joined(rest);
    for (const place of rest) parts[place] = '';
  }
  return parts.join('');
}
