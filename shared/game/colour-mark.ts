import type { Square } from '../board/square';

export const MARK_COLOURS = ['blue', 'orange', 'green'] as const;
export type MarkColour = (typeof MARK_COLOURS)[number];

/**
 * A colour that the player has put on a square, which takes one at a time. It is 3 × the square, plus the colour's
 * place in MARK_COLOURS. No solver or hint reads it.
 */
export type ColourMark = number;

export function colourMark(square: Square, colour: MarkColour): ColourMark {
  return MARK_COLOURS.length * square + MARK_COLOURS.indexOf(colour);
}

export function squareOfMark(mark: ColourMark): Square {
  return Math.floor(mark / MARK_COLOURS.length);
}

export function colourOfMark(mark: ColourMark): MarkColour {
  return MARK_COLOURS[mark % MARK_COLOURS.length];
}
