import type { GameKind } from '../../game/game';
import type { Level } from '../../puzzles/levels';
import { dimensions } from '../../util/words';
import { rules } from './rules';

const levels: Record<Level, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' };
const kinds = {
  free: 'Free board',
  ...Object.fromEntries(Object.entries(rules).map(([name, { title }]) => [name, title])),
} as Record<GameKind, string>;

export const titles = {
  levels,
  kinds,
  /** "Regions 8×8 · Medium", or "Regions 10×10 · 2 queens · Hard". */
  puzzle: (of: { kind: GameKind; size: number; stars?: number; level?: Level | null }): string =>
    [
      `${kinds[of.kind]} ${dimensions(of.size)}`,
      (of.stars ?? 1) > 1 && `${of.stars} queens`,
      of.level && levels[of.level],
    ]
      .filter(Boolean)
      .join(' · '),
};
