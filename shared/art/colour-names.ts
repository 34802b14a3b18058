import { convertLabToLch, convertRgbToOklab, parseHex } from 'culori/fn';
import { range } from '../util/lists';

/** A colour in OKLCH: lightness from 0 to 1, chroma up to about 0.3, and hue in degrees. */
interface Oklch {
  l: number;
  c: number;
  h?: number;
}

/** Each name holds up to its hue. */
const HUES = [
  [12, 'pink'],
  [42, 'red'],
  [78, 'orange'],
  [120, 'yellow'],
  [168, 'green'],
  [215, 'teal'],
  [282, 'blue'],
  [330, 'purple'],
  [Infinity, 'pink'],
] as const;

/** Names for two or three shades of one colour in ascending order, and how far apart the shades must then be. */
const CONTRASTS = [
  {
    by: 'l',
    gap: 0.045,
    shades: [
      ['dark', 'light'],
      ['dark', 'mid', 'light'],
    ],
  },
  { by: 'c', gap: 0.035, shades: [['pale', 'bright']] },
] as const;

type Hue = (typeof HUES)[number][1] | 'white' | 'grey' | 'beige' | 'olive' | 'brown';

/** A colour as people tell it from its neighbours. It has a shade only if another has the same hue. */
export interface ColourName {
  hue: Hue;
  shade?: (typeof CONTRASTS)[number]['shades'][number][number];
}

function hueOf({ l, c, h = 0 }: Oklch): Hue {
  if (c < 0.027) return l > 0.92 ? 'white' : 'grey';
  const [, hue] = HUES.find(([last]) => h < last) ?? HUES[0];
  if (hue === 'red' && l > 0.82) return 'pink';
  if (hue !== 'orange' && hue !== 'yellow') return hue;
  if (c < 0.05) return 'beige';
  if (hue === 'yellow') return l < 0.72 ? 'olive' : hue;
  return l < 0.73 && c < 0.1 ? 'brown' : hue;
}

/**
 * What a person would call each of these fills, seeing them side by side. No two get one name:
 * fills that words cannot tell apart get none.
 */
export function colourNames(fills: readonly string[]): (ColourName | null)[] {
  const colours = fills.map((fill) => convertLabToLch(convertRgbToOklab(parseHex(fill)!)));
  const hues = colours.map(hueOf);
  return hues.map((hue, index) => {
    const alike = range(fills.length).filter((other) => hues[other] === hue);
    if (alike.length === 1) return { hue };
    for (const { by, gap, shades } of CONTRASTS) {
      const order = alike.toSorted((a, b) => colours[a][by] - colours[b][by]);
      const areApart = order.slice(1).every((each, at) => colours[each][by] - colours[order[at]][by] >= gap);
      const shade = shades.at(alike.length - 2)?.[order.indexOf(index)];
      if (areApart && shade) return { hue, shade };
    }
    return null;
  });
}
