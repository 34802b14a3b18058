import type { ColourName } from '../../art/colour-names';
import { columnName, squareName, type Square } from '../../board/square';
import { regionLetter, unitKind, type Unit } from '../../board/units';
import type { Technique } from '../../puzzles/levels';
import { listed } from './grammar';
import type { Naming } from '../naming';

const techniques: Record<Technique, string> = {
  'last-square': 'Last square',
  blocks: 'Blocks',
  confinement: 'Confinement',
  'common-attack': 'Common attack',
  crowding: 'Crowding',
  fillings: 'Few ways',
  'narrow-band': 'Narrow band',
  counting: 'Counting',
  squeeze: 'Squeeze',
  'wide-band': 'Wide band',
  'what-if': 'What if',
};

/** "light blue". */
function colour({ hue, shade }: ColourName): string {
  return shade ? `${shade} ${hue}` : hue;
}

/** "d4", "d4, f3 and a8". */
function squares(list: readonly Square[], { size }: Naming): string {
  return listed(list.map((square) => squareName(size, square)));
}

/** "row 3", "columns b and d", "regions A and B", "the purple and green regions". The units are of one kind. */
function units(list: readonly Unit[], naming: Naming): string {
  const { size } = naming;
  const kind = unitKind(size, list[0]);
  const noun = list.length > 1 ? `${kind}s` : kind;
  const indices = list.map((unit) => unit % size);
  const colours = kind === 'region' ? indices.flatMap((region) => naming.colours?.[region] ?? []) : [];
  if (colours.length === list.length) return `the ${listed(colours.map(colour), size)} ${noun}`;
  if (colours.length > 0) {
    const each = list.map((unit) => units([unit], naming));
    return listed(each, size);
  }
  const label = { row: (row: number) => String(row + 1), column: columnName, region: regionLetter }[kind];
  return `${noun} ${listed(indices.map(label), size)}`;
}

/** A region's label on the board, which matches what sentences call it: "light blue", or "C". */
function regionLabel(region: number, { colours }: Naming): string {
  return colours?.[region] ? colour(colours[region]) : regionLetter(region);
}

export const names = { techniques, colour, squares, units, regionLabel };
