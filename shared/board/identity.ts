import { ascending } from '../util/lists';
import { impliedRule, withStars, type Puzzle } from './puzzle';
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

/** The puzzle that has this identity, or null if the text is damaged or names a goal. */
export function puzzleOfIdentity(identity: string): Puzzle | null {
  try {
    const [size, givens, blocked, regions, ...unusual] = JSON.parse(identity);
    const ofType = (type: string): never => unusual.find((each: unknown) => typeof each === type) as never;
    const plain = { rule: ofType('string') ?? impliedRule(regions), size, givens, blocked, regions };
    const puzzle = withStars<Puzzle>(plain, ofType('number') ?? 1);
    return identityOf(puzzle) === identity ? puzzle : null;
  } catch {
    return null;
  }
}
