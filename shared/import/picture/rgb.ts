/** A colour as 0xRRGGBB. A picture has millions, so they are numbers and not objects. */
export type Rgb = number;

const red = (colour: Rgb): number => colour >> 16;
const green = (colour: Rgb): number => (colour >> 8) & 255;
const blue = (colour: Rgb): number => colour & 255;

export function rgb(r: number, g: number, b: number): Rgb {
  return (Math.round(r) << 16) | (Math.round(g) << 8) | Math.round(b);
}

export function hexOf(colour: Rgb): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

/** The largest difference in any channel, in levels from 0 to 255. */
export function distance(a: Rgb, b: Rgb): number {
  if (a === b) return 0;
  return Math.max(Math.abs(red(a) - red(b)), Math.abs(green(a) - green(b)), Math.abs(blue(a) - blue(b)));
}

export function blend(a: Rgb, b: Rgb, share: number): Rgb {
  return rgb(
    red(a) + share * (red(b) - red(a)),
    green(a) + share * (green(b) - green(a)),
    blue(a) + share * (blue(b) - blue(a)),
  );
}

/** Lighter by so many levels in every channel. */
export function shifted(colour: Rgb, levels: number): Rgb {
  const shift = (level: number): number => Math.min(255, Math.max(0, level + levels));
  return rgb(shift(red(colour)), shift(green(colour)), shift(blue(colour)));
}

/** The distance to the nearest blend of two colours, such as scaling leaves where they meet. */
export function distanceFromBlends(colour: Rgb, a: Rgb, b: Rgb): number {
  if (a === b || colour === a) return distance(colour, a);
  const along = (to: Rgb): number =>
    (red(to) - red(a)) * (red(b) - red(a)) +
    (green(to) - green(a)) * (green(b) - green(a)) +
    (blue(to) - blue(a)) * (blue(b) - blue(a));
  return distance(colour, blend(a, b, Math.min(1, Math.max(0, along(colour) / along(b)))));
}

export function brightness(colour: Rgb): number {
  return 0.3 * red(colour) + 0.59 * green(colour) + 0.11 * blue(colour);
}

/** A distance in which a difference that a shadow could cause counts for a third. */
export function distanceInShade(a: Rgb, b: Rgb): number {
  const [dark, light] = brightness(a) < brightness(b) ? [a, b] : [b, a];
  const shaded = blend(0, light, brightness(dark) / (brightness(light) || 1));
  return Math.max(distance(dark, shaded), distance(a, b) / 3);
}

export function isGreyish(colour: Rgb): boolean {
  return distance(colour, 0x010101 * green(colour)) < 40;
}

export function redness(colour: Rgb): number {
  return red(colour) - Math.max(green(colour), blue(colour));
}

export function medianColour(colours: readonly Rgb[]): Rgb {
  const median = (channel: (colour: Rgb) => number): number => {
    const counts = new Uint32Array(256);
    for (const colour of colours) counts[channel(colour)]++;
    let seen = 0;
    return counts.findIndex((count) => (seen += count) * 2 >= colours.length);
  };
  return rgb(median(red), median(green), median(blue));
}

/** In levels: two colours that were meant to differ. */
export const DISTINCT = 12;

export function countDistinct(colours: Rgb[]): number {
  const distinct: Rgb[] = [];
  for (const colour of colours)
    if (distinct.every((other) => distance(colour, other) > DISTINCT)) distinct.push(colour);
  return distinct.length;
}
