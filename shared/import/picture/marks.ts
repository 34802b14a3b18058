import { neighboursOf } from '../../board/attacks';
import { findConflicts, isSolved } from '../../board/conflicts';
import { withStars, type Board } from '../../board/puzzle';
import { adjacentSquares } from '../../board/regions';
import { columnOf, rowOf, type Square } from '../../board/square';
import { ascending, quantile, without } from '../../util/lists';
import { unlikeness, type Blot } from './blot';
import { possibleStars } from '../../board/rules';

/** What the blots on a board mean. Labels, which name the region of their square, are in none of these lists. */
export interface Marks {
  queens: Square[];
  crosses: Square[];
  /** Digits or letters that belong to some other game. */
  symbols: Square[];
  doubtful: Square[];
}

type Blots = Map<Square, Blot>;

/** A figure is a crown, a star or a chess piece. A tick is a cross, a dot or a dash. */
type Form = 'figure' | 'small figure' | 'tick';

/** Blots that look alike, and so mean the same. */
interface Group {
  squares: Square[];
  form: Form;
  /** It might be a rough cross. */
  isBorderline: boolean;
  isNarrow: boolean;
}

/** The most unlikeness within a group. */
const ALIKE = 0.22;
/** In squares. Between these sizes, only the rules tell a figure from a blurred cross. */
const SMALL_FIGURE = { least: 0.2, most: 0.3 };
/** A cross has less of its ink in its notches. One by hand, or out of focus, may have up to `roughly`. */
const NOTCHED = { clearly: 0.04, roughly: 0.14 };
const MOST = 0.6;

const median = (values: number[]): number => quantile(values, 0.5);
const squaresIn = (groups: Group[]): Square[] => groups.flatMap(({ squares }) => squares).sort(ascending);

/** The blots that follow the regions: like their neighbours in one region, and unlike those across a border. */
function labelsAmong({ size, regions }: Board, blots: Blots): Square[] {
  if (!regions || blots.size < 0.7 * size * size) return [];
  const [within, across]: number[][] = [[], []];
  for (const [square, blot] of blots)
    for (const next of adjacentSquares(size, square).filter((other) => blots.has(other)))
      (regions[next] === regions[square] ? within : across).push(unlikeness(blot, blots.get(next)!));
  const [noise, difference] = [median(within), median(across)];
  if (!(difference > 1.7 * noise + 0.03)) return [];

  const squares = [...blots.keys()];
  const twinsOf = (square: Square): Square[] =>
    squares.filter((other) => unlikeness(blots.get(square)!, blots.get(other)!) < (noise + difference) / 2);
  const areas = squares.map((square) => blots.get(square)!.area);
  const largest = 1.5 * quantile(areas, 0.75);
  // A queen or a cross that has taken a label's place is heavier, or has its twins in other regions.
  return squares.filter((square, at) => {
    const twins = twinsOf(square);
    const atHome = twins.filter((twin) => regions[twin] === regions[square]).length;
    const compatriots = squares.filter((other) => regions[other] === regions[square]).length;
    const isStray = atHome < twins.length && atHome < Math.max(0.3 * twins.length, 0.5 * compatriots);
    const isCross = blots.get(square)!.inNotches < NOTCHED.clearly;
    return !(isStray && isCross) && (atHome > 2 || areas[at] < largest);
  });
}

function groupOf(squares: Square[], blots: Blots): Group {
  const [extent, breadth, inNotches] = (['extent', 'breadth', 'inNotches'] as const).map((measure) =>
    median(squares.map((square) => blots.get(square)![measure])),
  );
  const isTick = inNotches < NOTCHED.clearly || extent < SMALL_FIGURE.least || breadth < 0.35 * extent;
  const form = isTick ? 'tick' : extent > SMALL_FIGURE.most ? 'figure' : 'small figure';
  return { squares, form, isBorderline: inNotches < NOTCHED.roughly, isNarrow: breadth < 0.85 * extent };
}

function groupsOf(squares: Square[], blots: Blots): Group[] {
  const groups: Square[][] = [];
  for (const square of squares) {
    const distances = groups.map(([first]) => unlikeness(blots.get(first)!, blots.get(square)!));
    const nearest = Math.min(...distances);
    if (nearest < ALIKE) groups[distances.indexOf(nearest)].push(square);
    else groups.push([square]);
  }
  return groups.map((group) => groupOf(group, blots));
}

/** The share of the squares that touch one of the others. */
function shareTouching({ size }: Board, squares: Square[], others = squares): number {
  const steps = (a: Square, b: Square): number =>
    Math.max(Math.abs(rowOf(size, a) - rowOf(size, b)), Math.abs(columnOf(size, a) - columnOf(size, b)));
  const touching = squares.filter((square) => others.some((other) => steps(square, other) === 1));
  return touching.length / squares.length;
}

/** Whether anyone would place so many queens. A player's may clash, but not in crowds. */
function areTooMany(board: Board, squares: Square[]): boolean {
  const room = board.size * (possibleStars(board).length + 1);
  return (
    squares.length > room || (squares.length > 1.25 * board.size && shareTouching(board, squares) > MOST)
  );
}

/** Figures that are somewhat like the board's crosses, and stand where no queen could. */
function roughCrosses(board: Board, figures: Group[], groups: Group[], blots: Blots): Group[] {
  const ticks = squaresIn(groups.filter(({ form }) => form === 'tick'));
  const isLikeTick = ({ squares: [first], isBorderline }: Group): boolean =>
    isBorderline || ticks.some((tick) => unlikeness(blots.get(tick)!, blots.get(first)!) < 1.4 * ALIKE);
  const rough = figures.filter(
    (group) =>
      isLikeTick(group) && shareTouching(board, group.squares, squaresIn(without(figures, [group]))) > MOST,
  );
  return squaresIn(rough).length < ticks.length ? rough : [];
}

/** Digits and letters are of several forms, higher than they are wide, and closer together than queens. */
function isWriting(board: Board, figures: Group[], crowds: Group[]): boolean {
  const squares = squaresIn([...figures, ...crowds]);
  const areVaried = figures.length + crowds.length > 2 && squares.length > board.size;
  return (
    crowds.some(({ isNarrow }) => isNarrow) ||
    areTooMany(board, squaresIn(figures)) ||
    (areVaried && shareTouching(board, squares) > MOST / 2)
  );
}

/** Where there is no large figure, the rules may show that something smaller stands for the queens. */
function modestQueens(board: Board, groups: Group[]): Group[] {
  const withEachCount = possibleStars(board).map((stars) => withStars(board, stars));
  const small = groups.filter(({ form }) => form === 'small figure');
  const solution = [small, ...groups.map((group) => [group]), groups].find((some) =>
    withEachCount.some((starred) => isSolved({ ...starred, queens: squaresIn(some) })),
  );
  const figures = small.filter(({ isBorderline }) => !isBorderline);
  const keepsRules = findConflicts(withEachCount.at(-1)!, squaresIn(figures), 1).length === 0;
  return solution ?? (keepsRules ? figures : []);
}

/** Whether the dots are just those that our own board shows for the square under the pointer. */
function showAttacks(board: Board, dots: Square[], blots: Blots): boolean {
  return [dots[0], ...neighboursOf(board, dots[0])].some((pointed) => {
    const attacked = neighboursOf(board, pointed);
    const isMarked = (square: Square): boolean => blots.has(square) || board.blocked.includes(square);
    return without(dots, attacked).length === 0 && attacked.every(isMarked);
  });
}

/** Groups the blots that look alike, and lets their forms and the rules say which groups can be queens. */
export function marksOf(board: Board, blots: Blots): Marks {
  const squares = without([...blots.keys()], labelsAmong(board, blots));
  const groups = groupsOf(squares, blots);
  const large = groups.filter(({ form }) => form === 'figure');
  // A crowd of twins rules its squares out, whatever its form.
  const crowds = large.filter((group) => areTooMany(board, group.squares));
  const rough = roughCrosses(board, without(large, crowds), groups, blots);
  const figures = without(large, [...crowds, ...rough]);
  if (isWriting(board, figures, crowds)) return { queens: [], crosses: [], symbols: squares, doubtful: [] };

  const crowned = figures.length > 0 ? figures : modestQueens(board, groups);
  const queens = squaresIn(crowned);
  const ticks = without(squares, queens);
  const dots = squaresIn(groups.filter(({ form }) => form !== 'figure')).filter(
    (square) =>
      blots.get(square)!.isFaint && blots.get(square)!.extent < SMALL_FIGURE.most && ticks.includes(square),
  );
  const isPointerAid = dots.length >= board.size && showAttacks(board, dots, blots);
  const isFew = ({ squares: { length } }: Group): boolean => length < 3;
  const uncertain = [
    ...rough,
    ...figures.filter((group) => group.isBorderline && isFew(group)),
    ...groups.filter((group) => group.form === 'small figure' && isFew(group)),
  ];
  return {
    queens,
    crosses: isPointerAid ? without(ticks, dots) : ticks,
    symbols: [],
    doubtful: [
      ...new Set([...squaresIn(uncertain), ...squares.filter((square) => blots.get(square)!.isUnclear)]),
    ],
  };
}
