import type { RuleName } from '../board/puzzle';
import { starsOf, type Shape } from '../board/rules';
import type { Level, Technique } from '../puzzles/levels';

/** A technique, on one kind of board. */
export interface Skill {
  technique: Technique;
  rule: RuleName;
  stars: number;
}

interface Outline extends Skill {
  /** The level and the sizes of its puzzles. */
  level: Level;
  sizes: number[];
  /** Where puzzles that need its technique are rare, the later one from whose puzzles its drill takes positions. */
  drawsOn?: Technique;
}

const ONE = { rule: 'regions', stars: 1 } as const;
const TWO = { rule: 'regions', stars: 2 } as const;

/** The settings store these ids, and the place of the open chapter in this order. */
const OUTLINES = {
  'last-square': { ...ONE, technique: 'last-square', level: 'easy', sizes: [4, 5, 5, 6, 6, 7, 8] },
  confinement: { ...ONE, technique: 'confinement', level: 'medium', sizes: [5, 5, 6, 6, 6, 7, 7, 8, 8] },
  'common-attack': {
    ...ONE,
    technique: 'common-attack',
    level: 'medium',
    sizes: [5, 6, 6, 6, 7, 7, 7, 8, 8, 9],
  },
  diagonals: {
    ...ONE,
    rule: 'classic',
    technique: 'common-attack',
    level: 'medium',
    sizes: [6, 6, 7, 7, 8, 8, 9],
  },
  counting: { ...ONE, technique: 'counting', level: 'hard', sizes: [6, 6, 7, 7, 7, 8, 8, 9, 9, 10] },
  'what-if': { ...ONE, technique: 'what-if', level: 'expert', sizes: [6, 7, 7, 8, 8, 9, 9, 10] },
  blocks: { ...TWO, technique: 'blocks', level: 'easy', sizes: [9, 9, 9, 9, 9, 9, 9, 10] },
  crowding: { ...TWO, technique: 'crowding', level: 'medium', sizes: [9, 9, 9, 9, 9, 9, 10] },
  'narrow-band': { ...TWO, technique: 'narrow-band', level: 'medium', sizes: [9, 9, 9, 9, 9, 10, 10] },
  fillings: {
    ...TWO,
    technique: 'fillings',
    level: 'medium',
    sizes: [9, 9, 9, 9, 9, 9, 10],
    drawsOn: 'wide-band',
  },
  squeeze: { ...TWO, technique: 'squeeze', level: 'hard', sizes: [9, 9, 9, 9, 10, 10] },
  'wide-band': { ...TWO, technique: 'wide-band', level: 'hard', sizes: [9, 9, 9, 9, 10, 10, 10] },
  summit: { ...TWO, technique: 'what-if', level: 'expert', sizes: [9, 9, 9, 9, 10, 10, 10] },
} satisfies Record<string, Outline>;

export type ChapterId = keyof typeof OUTLINES;

export interface Chapter extends Outline {
  id: ChapterId;
  /** From 1. */
  number: number;
}

export const CHAPTERS = Object.entries(OUTLINES).map(([id, outline], index): Chapter => ({
  ...outline,
  id: id as ChapterId,
  number: index + 1,
}));

export function isOn({ rule, stars }: Skill, shape: Shape): boolean {
  return shape.rule === rule && starsOf(shape) === stars;
}

export function chapterWithId(id: string): Chapter {
  return CHAPTERS.find((each) => each.id === id) ?? CHAPTERS[0];
}

/** The chapter that teaches a technique: on that kind of board if there is one, or else the first. */
export function chapterOf(technique: Technique, shape?: Shape): Chapter {
  const teaching = CHAPTERS.filter((each) => each.technique === technique);
  return teaching.find((each) => shape && isOn(each, shape)) ?? teaching[0];
}
