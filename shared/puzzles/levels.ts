export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** The ladder of deductions, easiest first. */
export const TECHNIQUES = ['last-square', 'confinement', 'common-attack', 'counting', 'what-if'] as const;
export type Technique = (typeof TECHNIQUES)[number];

export const LEVEL_OF: Record<Technique, Level> = {
  'last-square': 'easy',
  confinement: 'medium',
  'common-attack': 'medium',
  counting: 'hard',
  'what-if': 'expert',
};

export const TECHNIQUE_TITLES: Record<Technique, string> = {
  'last-square': 'Last square',
  confinement: 'Confinement',
  'common-attack': 'Common attack',
  counting: 'Counting',
  'what-if': 'What if',
};

export function rungOf(level: Level): number {
  return LEVELS.indexOf(level);
}
