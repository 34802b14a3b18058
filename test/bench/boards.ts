import { readFileSync } from 'node:fs';
import { range } from '@shared/util/lists';
import { seededRandom, shuffled } from '@shared/util/random';
import { clash } from '../support/oracle';

const pairs = (size, squares) => squares.map((square) => [Math.floor(square / size), square % size]);

export function boardsInFile(path) {
  return readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Takes each square in turn that no earlier one attacks. */
function greedyQueens(size, order, count) {
  const queens = [];
  for (const square of order)
    if (queens.length < count && queens.every((queen) => !clash({ size }, queen, square)))
      queens.push(square);
  return queens;
}

export function randomQueens(size, random) {
  return greedyQueens(size, shuffled(range(size * size), random), random(size));
}

/** Like CSPLib's hard blocked boards, which leave about seven squares to a row, so that about half have a solution. */
export function blockedBoards(size, freeSquares, count) {
  const random = seededRandom(79);
  const boards = [];
  while (boards.length < count) {
    const squares = shuffled(range(size * size), random);
    const free = pairs(size, squares.slice(0, freeSquares));
    const isRoomy = [0, 1].every((axis) =>
      range(size).every((line) => free.filter((pair) => pair[axis] === line).length > 1),
    );
    if (isRoomy) boards.push({ size, blocked: pairs(size, squares.slice(freeSquares)) });
  }
  return boards;
}

/** The kinds of opening that people make. Each gives the squares in the order of trying, and how many queens to place. */
const OPENINGS = {
  /** After one queen near a corner, the first free square of each row. */
  'first-fit': (size, random) => [[random(12), ...range(size * size)], (size * (30 + random(8))) / 100],
  /** A knight's move from each queen to the next. */
  staircase(size, random) {
    const start = random(8);
    const steps = range(size).map((row) => row * size + ((start + 2 * row) % size));
    return [steps, (size * (30 + random(25))) / 100];
  },
  /** Nearly as many queens as fit in a square at the corner or the centre. */
  cluster(size, random) {
    const width = Math.round((size * (56 + random(16))) / 100);
    const corner = random(2) * Math.floor((size - width) / 2);
    const inside = range(width * width).map(
      (at) => (corner + Math.floor(at / width)) * size + corner + (at % width),
    );
    return [shuffled(inside, random), (width * (72 + random(18))) / 100];
  },
};
const OPENING_MIX = [...Array(6).fill('first-fit'), 'staircase', ...Array(3).fill('cluster')];

/** Openings at sizes 30 to 60, each about as long as it can be before it dies. The search was tuned on seed 1. */
export function structuredBoards(seed, count) {
  const random = seededRandom(seed);
  return range(count).map((index) => {
    const kind = OPENING_MIX[index % OPENING_MIX.length];
    const size = 30 + random(31);
    const [order, queens] = OPENINGS[kind](size, random);
    return { id: kind, size, queens: pairs(size, greedyQueens(size, order, Math.round(queens))) };
  });
}

export function asPuzzle({ size, queens = [], blocked = [] }) {
  const squares = (list) => list.map(([row, column]) => row * size + column);
  return { rule: 'classic', size, givens: squares(queens), blocked: squares(blocked), regions: null };
}
