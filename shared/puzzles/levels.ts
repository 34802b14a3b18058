import { LEVELS, type Level, type Technique } from '../solvers/deduce/technique-list';

export { LEVELS, TECHNIQUES, type Level, type Technique } from '../solvers/deduce/technique-list';

export type TechniqueCounts = Partial<Record<Technique, number>>;

export function rungOf(level: Level): number {
  return LEVELS.indexOf(level);
}
