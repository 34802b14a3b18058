// Stored games and the page need these names, but none of the solving code, so they stand apart from it.

export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** Easiest first, which is the order in which ladders try them. Games store these ids. Each has a file in `techniques/`. */
export const TECHNIQUES = [
  'last-square',
  'blocks',
  'confinement',
  'common-attack',
  'crowding',
  'narrow-band',
  'fillings',
  'counting',
  'squeeze',
  'wide-band',
  'what-if',
] as const;
export type Technique = (typeof TECHNIQUES)[number];
