import { borderPath, centreOf, crossPath, dotPath, fillPath } from '@shared/art/shapes';
import type { Square } from '@shared/board/square';

type Shape = (size: number, squares: readonly Square[]) => string;

const outlinePath: Shape = (size, squares) => {
  const inside = new Set(squares);
  return borderPath(size, (square) => inside.has(square), false);
};

/** A cross towards the top left, which leaves room for a `cause` label. */
const strikePath: Shape = (size, squares) =>
  squares.map((square) => `M${centreOf(size, square).join(' ')}m-.36 .08l.44 -.44m-.44 0l.44 .44`).join('');

/** The ways to highlight squares, from the lowest layer up. Each has a class of its name in HighlightMarks. */
export const HIGHLIGHTS = {
  uncoloured: fillPath,
  blank: fillPath,
  newBlank: fillPath,
  colouredQueen: fillPath,
  neighbour: fillPath,
  inHand: fillPath,
  pointed: fillPath,
  attacked: fillPath,
  touched: fillPath,
  attackDot: dotPath,
  value: dotPath,
  derivedCross: crossPath,
  struck: strikePath,
  newStruck: strikePath,
  outlined: outlinePath,
};
export type Highlight = keyof typeof HIGHLIGHTS;

/** The ways to write on a square: the text's centre, its height, and the radius of its disc, in hundredths of a square. */
export const LABELS = {
  number: { x: 0, y: 0, height: 42, radius: 0 },
  figure: { x: 0, y: 0, height: 36, radius: 0 },
  disc: { x: 0, y: 0, height: 38, radius: 30 },
  best: { x: 0, y: 0, height: 42, radius: 33 },
  bestBesideQueen: { x: 29, y: 29, height: 26, radius: 19 },
  index: { x: 0, y: -7, height: 42, radius: 0 },
  indexOnDark: { x: 0, y: -7, height: 32, radius: 0 },
  indexBesideQueen: { x: -28, y: -33, height: 26, radius: 0 },
  count: { x: 24, y: 30, height: 28, radius: 0 },
  cause: { x: 44, y: 29, height: 33, radius: 0 },
  newCause: { x: 44, y: 29, height: 33, radius: 0 },
  region: { x: -31, y: 31, height: 25, radius: 17 },
};

export interface Label {
  square: Square;
  text: string | number;
  style: keyof typeof LABELS;
}

/** A move along a row. One that was tried and not made is dashed. */
export interface Arrow {
  from: Square;
  to: Square;
  isDashed?: boolean;
}

/** What is drawn on a board besides its pieces. */
export interface Drawing {
  highlights?: Partial<Record<Highlight, readonly Square[]>>;
  labels?: readonly Label[];
  arrows?: readonly Arrow[];
  /** A number for each square, which shades it: the greater, the darker. */
  heat?: readonly number[];
  /** A dashed line across the board, after this many rows. */
  cut?: number;
  /** The squares are painted over in colours that both themes share, so they get dark pieces and ruled edges. */
  isPainted?: boolean;
}
