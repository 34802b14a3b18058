import { counted } from './grammar';

/** The tools of those who make puzzles: in the editor, and in the `unique` command. */
export const setter = {
  solutions: (count: number): string => `${counted(count, 'solution')}.`,
  atLeast: (count: number): string => `At least ${counted(count, 'solution')}.`,
  locked: 'locked',
  aboutLocks: 'Make it unique leaves these alone.',
  notMade: 'No changes were found that leave exactly one solution.',
  lockedOut: 'No changes were found that leave exactly one solution. Try fewer locks.',
  aim: 'Rating to aim at',
  anyRating: 'Any rating',
  rating: (rating: number): string => `Rating ${rating}`,
  aimAgain: 'Change its rating',
  reached: (aim: number, rating: number | null): string =>
    rating === null
      ? `Aimed at ${aim}, but found no puzzle that deduction finishes.`
      : `Aimed at ${aim}, and reached ${rating}.`,
  badLock: (text: string): string =>
    `"${text}" names no squares of this board. A lock is a square (b2), a rectangle (a1:c3) or the region of a square (region:b2).`,
  tooLarge: (most: number): string => `A drawing can be made unique up to size ${most}.`,
  made: (changes: number, rating: number | null): string =>
    `One solution, after ${counted(changes, 'change')}.${rating === null ? '' : ` Rating: ${rating}.`}`,
};
