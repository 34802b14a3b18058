import { ascending } from '../util/lists';
import { impliedRule, type Puzzle } from './puzzle';
import { numberedRegions } from './regions';

/**
 * The same text for the same puzzle, whatever the order of its clues or the names of its regions.
 * The statistics store it, so a puzzle's text must never change.
 */
export function identityOf({ rule, size, givens, blocked, regions, stars = 1, goal }: Puzzle): string {
  const clues = [givens, blocked].map((squares) => squares.toSorted(ascending));
  const unusual = [...(stars > 1 ? [stars] : []), ...(rule === impliedRule(regions) ? [] : [rule])];
  return JSON.stringify([
    size,
    ...clues,
    regions && numberedRegions(regions),
    ...unusual,
    ...(goal ? [goal] : []),
  ]);
}
