import { range } from '../../../util/lists';
import { pick } from '../../../util/random';
import { blank, drawn, motion, turnedAnyWay, type MotionName, type Sketcher } from './sketch';

export const patchwork: Sketcher = (size) => ({ drawing: blank(size) });

export const islands: Sketcher = (size) => ({ drawing: blank(size), hasSea: true });

/** There is no mirror among these: it would take the solution to a second one. */
export const symmetric: Sketcher = (size, random, stars) => {
  const groups: MotionName[][] = [['halfTurn']];
  // A quarter turn moves regions in fours, but for one at the centre.
  if (size % 4 < 2) groups.push(['quarterTurn', 'halfTurn', 'threeQuarterTurn']);
  if (stars === 1) groups.push([pick<MotionName>(['diagonal', 'antidiagonal'], random)]);
  return { drawing: blank(size), symmetries: pick(groups, random).map((name) => motion(size, name)) };
};

/** One or two rings about the centre, or two on a diagonal. */
export const frames: Sketcher = (size, random) => {
  const last = size - 1;
  const fromEdge = (line: number): number => Math.min(line, last - line);
  const depthOf = (row: number, column: number): number => Math.min(fromEdge(row), fromEdge(column));
  // A ring on the edge would hold whole rows, and so need several queens.
  const depths = range(Math.floor((size - 1) / 2)).slice(1);
  const [outer, inner] = [pick(depths.slice(0, Math.ceil(depths.length / 2)), random), pick(depths, random)];
  const rings = (row: number, column: number): string =>
    depthOf(row, column) === outer ? 'A' : depthOf(row, column) === inner ? 'B' : '.';
  const span = Math.floor(size / 2) - 1;
  const isOnSmallRing = (row: number, column: number): boolean =>
    Math.min(row - 1, column - 1, span - row, span - column) === 0;
  const twins = (row: number, column: number): string =>
    isOnSmallRing(row, column) ? 'A' : isOnSmallRing(last - row, last - column) ? 'B' : '.';
  const pattern = size >= 10 && random(4) === 0 ? twins : rings;
  return { drawing: turnedAnyWay(size, drawn(size, pattern), random) };
};

/** One region winds inwards, with a lane between its turns. */
export const spiral: Sketcher = (size, random) => {
  // On a larger board, lanes of one square leave hardly any puzzle to be found.
  const pitch = size > 8 ? 3 : 2;
  const squares = [...blank(size)];
  let [row, column, down, across] = [1, 1, 0, 1];
  squares[row * size + column] = 'A';
  for (let leg = 0, length = size - 3; length > 0; leg++) {
    for (let step = 0; step < length; step++) squares[(row += down) * size + (column += across)] = 'A';
    [down, across] = [across, -down];
    if (leg > 0 && leg % 2 === 0) length -= pitch;
  }
  return { drawing: turnedAnyWay(size, squares.join(''), random) };
};
