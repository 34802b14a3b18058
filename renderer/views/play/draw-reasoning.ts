import { attackedSquares, freeSquares, neighbourCount, neighboursOf } from '@shared/board/attacks';
import { allQueens, narrowed, type Board } from '@shared/board/puzzle';
import { starsOf } from '@shared/board/rules';
import type { Square } from '@shared/board/square';
import { queensByUnit, unitSquares } from '@shared/board/units';
import type { Constraints } from '@shared/hints/constraints';
import type { Hint } from '@shared/hints/hint';
import type { ProofStep } from '@shared/hints/proof/steps';
import { range, without } from '@shared/util/lists';
import type { Drawing, Label, LineLabel } from '../../board/drawing';

/** On a larger board a square has no room for a number, and is shaded instead. */
export const LARGEST_NUMBERED = 20;
const SHADES = ['shade1', 'shade2', 'shade3', 'shade4'] as const;

export function lineCounts({ lines }: Constraints): LineLabel[] {
  return lines.map(({ unit, free, isTightest }) => ({ unit, text: free, isMarked: isTightest }));
}

/** The queens that each row and column still needs. A full one has no number, and one with too many stands out. */
export function neededCounts(board: Board): LineLabel[] {
  const held = queensByUnit(board, allQueens(board));
  return range(2 * board.size).flatMap((unit) => {
    const needed = starsOf(board) - (held.get(unit)?.length ?? 0);
    return needed === 0 ? [] : { unit, text: needed > 0 ? needed : `−${-needed}`, isMarked: needed < 0 };
  });
}

/** What a queen on each free square would take away. */
export function drawTakes(board: Board, { takes }: Constraints): Drawing {
  if (board.size <= LARGEST_NUMBERED) {
    const ruledOut = without(range(board.size ** 2), [
      ...takes.keys(),
      ...allQueens(board),
      ...board.blocked,
    ]);
    const labels = [...takes].map(([square, text]): Label => ({ square, text, style: 'takes' }));
    return { labels, highlights: { ruledOut } };
  }
  const [least, most] = [Math.min(...takes.values()), Math.max(...takes.values())];
  const shaded = SHADES.map((): Square[] => []);
  for (const [square, count] of takes)
    shaded[Math.floor((SHADES.length * (count - least)) / (most - least + 1))].push(square);
  return { highlights: Object.fromEntries(SHADES.map((shade, index) => [shade, shaded[index]])) };
}

/** The counts by which a hint chose among the squares of its line. */
export function drawChoice(board: Board, { reason, cause = [], squares, passedOver = [] }: Hint): Drawing {
  const highlights = { failed: passedOver };
  if (!reason.some(({ kind }) => kind === 'attacks-most')) return { highlights };
  const covered = [...squares, ...passedOver];
  const labels = [...new Set([...cause, ...covered])].map((square): Label => ({
    square,
    text: neighbourCount(board, square),
    style: covered.includes(square) ? 'corner' : 'takes',
  }));
  return { labels, highlights };
}

export function drawProofStep(board: Board, { fact, supposed, unit, free, failed }: ProofStep): Drawing {
  const line = unitSquares(board, unit);
  const queens = [...allQueens(board), ...supposed];
  const newest = fact.kind === 'leaves' ? fact.queen : null;
  const freeBefore = freeSquares(narrowed(board, [...board.queens, ...supposed.slice(0, -1)], board.crosses));
  const taken = newest === null ? [] : without(freeBefore, without(freeBefore, neighboursOf(board, newest)));
  const choice = without(free, failed);
  const ruledOut = without(attackedSquares(board, queens), [...taken, ...failed, ...board.blocked]);
  return {
    supposed,
    labels: supposed.map((square, index) => ({ square, text: index + 1, style: 'corner' })),
    lineLabels: [{ unit, text: choice.length, isMarked: true }],
    highlights: {
      ruledOut,
      derivedCross: board.size <= LARGEST_NUMBERED ? ruledOut : [],
      newCross: without(taken, failed),
      choice,
      failed,
      [choice.length === 0 ? 'emptied' : 'outlined']: line,
    },
  };
}
