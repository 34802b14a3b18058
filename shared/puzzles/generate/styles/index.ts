import type { Level } from '../../levels';
import { frames, islands, patchwork, spiral, symmetric } from './patterns';
import { picture } from './pictures';
import type { Sketcher } from './sketch';

export const STYLE_NAMES = ['symmetric', 'frames', 'spiral', 'islands', 'picture', 'patchwork'] as const;
export type StyleName = (typeof STYLE_NAMES)[number];

/** `any` leaves the style to the seed. */
export const STYLE_CHOICES = ['any', ...STYLE_NAMES] as const;
export type StyleChoice = (typeof STYLE_CHOICES)[number];

export interface Order {
  size: number;
  level: Level;
  stars: number;
}

interface Style {
  sketch: Sketcher;
  /** Whether such a puzzle turns up soon enough. */
  suits(order: Order): boolean;
}

export const STYLES: Record<StyleName, Style> = {
  symmetric: {
    sketch: symmetric,
    suits: ({ size, level }) => size >= (level === 'hard' ? 6 : 5) && (level !== 'expert' || size <= 10),
  },
  frames: {
    sketch: frames,
    suits: ({ size, level, stars }) =>
      stars === 1 && level !== 'expert' && size >= (level === 'hard' ? 8 : 7) && size <= 11,
  },
  spiral: {
    sketch: spiral,
    suits: ({ size, level, stars }) =>
      stars === 1 && level !== 'expert' && size >= (level === 'hard' ? 9 : 7),
  },
  islands: {
    sketch: islands,
    suits: ({ size, level, stars }) =>
      stars === 1 && level !== 'expert' && size >= (level === 'hard' ? 6 : 5),
  },
  picture: {
    sketch: picture,
    suits: ({ size, level, stars }) => stars === 1 && size >= 7 && (level !== 'expert' || size <= 10),
  },
  patchwork: {
    sketch: patchwork,
    suits: () => true,
  },
};
