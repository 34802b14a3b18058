/** The part of a huge board that is in view. Places are in squares, and lengths in CSS pixels. */
export interface Viewport {
  /** The column and row at the centre. */
  x: number;
  y: number;
  /** Pixels for each square. */
  scale: number;
}

export interface Extent {
  size: number;
  width: number;
  height: number;
}

export const CLOSE_UP_SCALE = 44;
const MAX_SCALE = 120;

export function wholeBoard({ size, width, height }: Extent): Viewport {
  return { x: size / 2, y: size / 2, scale: (0.96 * Math.min(width, height)) / size };
}

/** Keeps the centre on the board, and the zoom between the whole board and a few squares. */
export function clamped({ x, y, scale }: Viewport, extent: Extent): Viewport {
  const least = wholeBoard(extent).scale;
  const onBoard = (place: number): number => Math.max(0, Math.min(extent.size, place));
  return scale <= least
    ? wholeBoard(extent)
    : { x: onBoard(x), y: onBoard(y), scale: Math.min(scale, Math.max(least, MAX_SCALE)) };
}

export function panned(view: Viewport, right: number, down: number, extent: Extent): Viewport {
  return clamped({ ...view, x: view.x + right / view.scale, y: view.y + down / view.scale }, extent);
}

/** Zooms so that the point this far from the centre stays where it is. */
export function zoomed(view: Viewport, factor: number, extent: Extent, right = 0, down = 0): Viewport {
  const { scale } = clamped({ ...view, scale: view.scale * factor }, extent);
  const shift = 1 / view.scale - 1 / scale;
  return clamped({ x: view.x + right * shift, y: view.y + down * shift, scale }, extent);
}
