import { columnOf, rowOf, type Square } from '../../board/square';
import { quantile, sum } from '../../util/lists';
import type { Wall } from './merge';
import { blend, brightness, distance, shifted, type Rgb } from './rgb';

/** The colour of each square, unless hatching hides it. */
export type Grounds = (Rgb | null)[];

const isOdd = (size: number, square: Square): boolean =>
  (rowOf(size, square) + columnOf(size, square)) % 2 === 1;

/** The colours of every two neighbours, the even square's first. */
function pairsOf(size: number, grounds: Grounds, walls: Wall[]): Rgb[][] {
  return walls
    .map(({ between: [a, b] }) => (isOdd(size, a) ? [grounds[b], grounds[a]] : [grounds[a], grounds[b]]))
    .filter((pair): pair is Rgb[] => !pair.includes(null));
}

/** Light and dark alternate. Neighbours are compared, so that shading over part of the board does no harm. */
export function isChequered(size: number, grounds: Grounds, walls: Wall[]): boolean {
  const steps = pairsOf(size, grounds, walls).map(([even, odd]) => brightness(even) - brightness(odd));
  return Math.abs(sum(steps.map((step) => (Math.abs(step) > 3 ? Math.sign(step) : 0)))) > 0.55 * steps.length;
}

/** The ways in which apps shade every other square, by an amount that can be told from a pair of brightnesses. */
const SHADINGS: { amount(from: number, to: number): number; shade(colour: Rgb, amount: number): Rgb }[] = [
  { amount: (from, to) => to - from, shade: shifted },
  {
    amount: (from, to) => 1 - to / (from + 0.1),
    shade: (colour, amount) => blend(colour, 0, Math.max(0, amount)),
  },
  {
    amount: (from, to) => (to - from) / (255.1 - from),
    shade: (colour, amount) => blend(colour, 0xffffff, Math.max(0, amount)),
  },
];

/** Shades the other squares as well, if that makes most neighbours alike. */
export function withoutChequer(size: number, grounds: Grounds, walls: Wall[]): Grounds {
  const misfit = (colours: Grounds, share: number): number =>
    quantile(
      pairsOf(size, colours, walls).map(([even, odd]) => distance(even, odd)),
      share,
    );
  if (!(misfit(grounds, 0.25) > 3)) return grounds;
  const pairs = pairsOf(size, grounds, walls).map((pair) => pair.map(brightness));
  const tries = SHADINGS.flatMap(({ amount, shade }) =>
    [0, 1].map((side) => {
      const usual = quantile(
        pairs.map((pair) => amount(pair[side], pair[1 - side])),
        0.5,
      );
      const colours = grounds.map((ground, square) =>
        ground !== null && Number(isOdd(size, square)) === side ? shade(ground, usual) : ground,
      );
      return { colours, misfit: misfit(colours, 0.25) + misfit(colours, 0.45) };
    }),
  );
  const [best] = tries.sort((a, b) => a.misfit - b.misfit);
  return best.misfit < misfit(grounds, 0.25) ? best.colours : grounds;
}
