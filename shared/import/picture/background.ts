import type { Square } from '../../board/square';
import type { Work } from '../../solvers/work';
import { isChequered, withoutChequer } from './chequer';
import { colouredDivision, coloursOf } from './colours';
import type { Grid } from './grid';
import { CLEAR } from './merge';
import { countDistinct, type Rgb } from './rgb';
import type { Tile } from './tile';
import { areAlike, besideOddWalls, divideByWalls, isMiscounted, wallsOf } from './walls';

/** What lies under the marks. */
export interface Background {
  regions: number[] | null;
  /** One for each region, if the picture colours them. */
  colours: Rgb[] | null;
  doubtful: Square[];
  /** It has lines, but neither regions nor a chequer. */
  isOnlyRuled?: true;
}

const PLAIN: Background = { regions: null, colours: null, doubtful: [] };

/** Text or a pattern falls into four or five regions by chance, so a small board must be the clearer. */
const leastClarity = (size: number): number => (size < 7 ? 1 + 4 / size : 0);

/** Null if the grid is no board of ours: neither chequered, nor in regions, nor plainly ruled. */
export function* backgroundOf({ size, isRuled }: Grid, tiles: Tile[]): Work<Background | null> {
  const shown = tiles.map(({ ground, pattern }) => (pattern === 'hatch' ? null : ground));
  const lines = yield* wallsOf(size, tiles);
  const grounds = withoutChequer(size, shown, lines);
  // The page that shows between tiles is no wall.
  const hasGaps = tiles[0].pattern === 'gaps';
  const byWalls = yield* divideByWalls(
    size,
    grounds,
    hasGaps ? lines.map((line) => ({ ...line, ink: 0 })) : lines,
  );
  const { walls } = byWalls;
  const coloured = yield* colouredDivision(size, grounds, walls, byWalls);
  const { regions, clarity, closeCalls, odd } = coloured ?? {
    ...byWalls,
    odd: besideOddWalls(byWalls, walls),
  };
  const oddSquares = new Set(odd).size;
  const isClear = clarity >= Math.max(CLEAR, leastClarity(size));

  // Highlights on a chessboard must not pass for regions.
  if (isChequered(size, shown, lines) && (!isClear || oddSquares > size / 2)) return PLAIN;
  if (!isClear) {
    if (!coloured && areAlike(walls)) return isRuled ? { ...PLAIN, isOnlyRuled: true } : null;
    if (!coloured && isMiscounted(byWalls, walls)) return null;
    if (clarity < leastClarity(size) || oddSquares > 0.3 * tiles.length) return null;
  }
  const colours = coloured && coloursOf(size, grounds, coloured);
  return {
    regions,
    colours: colours && countDistinct(colours) > 2 ? colours : null,
    doubtful: isClear ? odd : [...odd, ...closeCalls],
  };
}
