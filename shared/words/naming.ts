import type { ColourName } from '../art/colour-names';

/** What the catalogue needs in order to name the squares and units of a board. */
export interface Naming {
  size: number;
  /** Each region's colour on the screen. A region without one goes by its letter. */
  colours?: readonly (ColourName | null)[];
}
