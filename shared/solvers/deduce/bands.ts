import type { Unit } from '../../board/units';
import { countBits, lowestBitIndex } from '../../util/bits';
import { range } from '../../util/lists';
import type { BandTally, Deduction, Finder } from './deduction';
import type { Knowledge } from './knowledge';
import { roomIn, squaresIn, type Patch } from './patch';
import { consequenceOf } from './quota';

/** A region's free squares on one side of a band's edge, and how many of its queens they have room for. */
interface Part {
  patch: Patch;
  room: number;
  /** The largest quota from which nothing was found to follow. */
  fruitlessUpTo: number;
}

interface Split {
  region: Unit;
  needs: number;
  inside: Part;
  outside: Part;
}

/** Splits regions by bands of rows (kind 0) or of columns (kind 1). Many bands split a region alike. */
function splitter(knowledge: Knowledge, kind: number): (region: Unit, lines: number) => Split {
  const { size } = knowledge;
  const known: Split[][] = range(size).map(() => []);
  return (region, lines) => {
    const needs = knowledge.needs[region];
    const partOn = (mask: number): Part => {
      const patch = knowledge.patchOf(region);
      for (let row = 0; row < size; row++) patch[row] &= kind === 1 ? mask : -((mask >> row) & 1);
      return { patch, room: roomIn(patch, needs), fruitlessUpTo: 0 };
    };
    const span = knowledge.span(region, kind);
    const key = countBits(span & ((1 << lowestBitIndex(lines)) - 1)) * size + countBits(span & lines);
    return (known[region % size][key] ??= { region, needs, inside: partOn(lines), outside: partOn(~lines) });
  };
}

function tallyOf(splits: readonly Split[], bound: BandTally['bound']): BandTally {
  const shares = splits.map(({ region, needs, inside, outside }) => {
    return { region, queens: bound === 'most' ? inside.room : needs - outside.room };
  });
  return { bound, shares: shares.filter(({ queens }) => queens > 0) };
}

/**
 * The regions that reach into a band put a known number of queens inside it, and so a known number outside.
 * What the others have room for on one side leaves each region a quota there.
 */
function countSide(
  knowledge: Knowledge,
  splits: readonly Split[],
  wanted: number,
  bound: BandTally['bound'],
): Omit<Deduction, 'technique'> | null {
  const near = (split: Split): Part => (bound === 'most' ? split.inside : split.outside);
  const far = (split: Split): Part => (bound === 'most' ? split.outside : split.inside);
  let spare = -wanted;
  for (const split of splits) spare += near(split).room;
  if (spare < 0) return { squares: [], units: [], tally: tallyOf(splits, bound) };

  const isConfined = (split: Split): boolean => near(split).room === split.needs && far(split).room > 0;
  if (spare === 0 && splits.some(isConfined)) {
    const confined = splits.filter(isConfined);
    const squares = confined.flatMap((split) => squaresIn(far(split).patch)).sort((a, b) => a - b);
    return { squares, units: confined.map(({ region }) => region), tally: tallyOf(splits, bound) };
  }
  for (const split of splits) {
    const part = near(split);
    const queens = part.room - spare;
    // The region's own blocks show as much as a smaller quota would.
    if (queens <= split.needs - far(split).room || queens <= part.fruitlessUpTo) continue;
    const found = consequenceOf(knowledge, part.patch, queens);
    const others = found ? splits.filter((other) => other !== split) : [];
    if (found) return { ...found, units: [split.region], tally: tallyOf(others, bound) };
    part.fruitlessUpTo = queens;
  }
  return null;
}

/** Counts the queens of each band that is from `least` to `most` lines wide. */
export function bandFinder(technique: 'narrow-band' | 'wide-band', least: number, most: number): Finder {
  return function* (knowledge) {
    const { size, needs } = knowledge;
    const splitters = [splitter(knowledge, 0), splitter(knowledge, 1)];
    for (let width = least; width <= most && width < size; width++) {
      for (let first = 0; first < 2 * size; first++) {
        if ((first % size) + width > size || !needs[first] || !needs[first + width - 1]) continue;
        const kind = first < size ? 0 : 1;
        const lines = ((1 << width) - 1) << (first % size);
        const splits: Split[] = [];
        let inside = 0;
        for (let line = first; line < first + width; line++) inside += needs[line];
        let outside = -inside;
        for (let region = 2 * size; region < 3 * size; region++) {
          if (!(knowledge.span(region, kind) & lines)) continue;
          splits.push(splitters[kind](region, lines));
          outside += needs[region];
        }
        for (const bound of ['least', 'most'] as const) {
          const found = countSide(knowledge, splits, bound === 'most' ? inside : outside, bound);
          if (found) yield { ...found, technique, within: range(width).map((line) => first + line) };
        }
      }
    }
  };
}

/** Of a finder's counts, those that take whole regions and no blocks, such as two regions within two rows. */
export function ofWholeRegions(find: Finder): Finder {
  return function* (knowledge) {
    for (const found of find(knowledge)) {
      const isWhole = found.tally?.shares.every(({ region, queens }) => queens === knowledge.needs[region]);
      if (isWhole && !found.quota) yield found;
    }
  };
}
