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

/**
 * Openings that people make, each about as long as it can be before it dies: the first free square of each row,
 * knight's-move staircases, and clusters.
 */
export function structuredBoards() {
  const random = seededRandom(16);
  return [30, 36, 44, 52, 60].flatMap((size) => {
    const squares = range(size * size);
    const firstFit = () => [[random(12), ...squares], 0.27 + random(12) / 100];
    const staircase = () => [
      range(size).map((row) => row * size + ((2 * row) % size)),
      0.3 + random(20) / 100,
    ];
    const cluster = () => {
      const width = size * (0.6 + random(12) / 100);
      const inside = squares.filter((square) => square / size < width && square % size < width);
      return [shuffled(inside, random), 0.45 + random(12) / 100];
    };
    return [...range(6).map(firstFit), staircase(), ...range(3).map(cluster)].map(([order, share]) => ({
      size,
      queens: pairs(size, greedyQueens(size, order, Math.round(share * size))),
    }));
  });
}

export function asPuzzle({ size, queens = [], blocked = [] }) {
  const squares = (list) => list.map(([row, column]) => row * size + column);
  return { rule: 'classic', size, givens: squares(queens), blocked: squares(blocked), regions: null };
}
