import type { Point } from '../picture/photo/perspective';
import type { Rgba } from '../picture/pixels';

// Places on a page are in points, from its bottom left.

/** Text in one size of type, on one line, with no wide gap in it. It starts at its point. */
export interface TextRun extends Point {
  text: string;
  size: number;
  /** Where each character of `text` starts. */
  xs: number[];
}

export interface Shape {
  /** Its colour, as CSS hex. */
  colour: string;
  /** Zero if it is filled. Like its points, in the units that it was drawn in. */
  strokeWidth: number;
  points(): Point[];
  bounds: { left: number; bottom: number; right: number; top: number };
  /** Whether its own y runs up the page. */
  runsUpwards: boolean;
}

/** Text and shapes come in the order in which they are drawn. */
export interface PdfPage {
  text(): TextRun[];
  shapes(): Shape[];
  pixels(): Rgba;
}

export interface Pdf {
  pageCount: number;
  /** Counts from 1, and closes the page that was open before. Null if the page is damaged. */
  turnTo(page: number): PdfPage | null;
  /** Whether a page has asked for more than its limit, and so was not drawn whole. */
  isOutOfMemory(): boolean;
}
