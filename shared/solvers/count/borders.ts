import { SYMMETRIES } from '../../board/symmetry';

// A border is the queens on the four edges of a solution. Counting fixes one, and searches the rows inside it.

/** Where the queen of each edge stands, along that edge. A corner queen serves two edges. */
export interface Border {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** One border for each class of borders under the eight symmetries. */
export interface BorderClass extends Border {
  /** How many borders the class holds: 8, or 4 or 2 when a half or quarter turn maps the border to itself. */
  images: number;
}

/** What is left to search once a border is placed. */
export interface Task {
  /** For each row without a queen: its open columns. Bit k is column k + 1, as the edge columns are taken. */
  masks: number[];
  /** For each such row: its distance from the one before. */
  gaps: number[];
}

export function borderQueens(size: number, { top, bottom, left, right }: Border): [number, number][] {
  return [
    [0, top],
    [size - 1, bottom],
    [left, 0],
    [right, size - 1],
  ];
}

/** Whether queens this far apart are one queen, in a corner, or two that do not attack each other. */
function canCoexist(rows: number, columns: number): boolean {
  return rows === 0 || columns === 0 ? rows === columns : rows !== columns;
}

/** Whether a top and a bottom queen this far from the left or the right edge allow a queen in this row of it. */
function allowsSide(last: number, fromTop: number, fromBottom: number, row: number): boolean {
  return canCoexist(row, fromTop) && canCoexist(last - row, fromBottom);
}

/** Orders the images of a border. The least has its bottom queen nearest a corner, which searches fastest. */
function rank(bottom: number, top: number, left: number, right: number): number {
  // Five bits hold a place on any board that is counted.
  return (bottom << 15) | (top << 10) | (left << 5) | right;
}

/** The size of the border's class if the border ranks least in it, and otherwise 0. */
function imagesIfLeast(last: number, { top, bottom, left, right }: Border): number {
  // Most borders have no other queen as near a corner as the bottom one, and need no ranking.
  if (Math.min(top, left, right) > bottom && Math.max(top, left, right) < last - bottom)
    return SYMMETRIES.length;
  // Written out, as V8 takes longer to optimise a loop over the symmetries than to run it.
  const own = rank(bottom, top, left, right);
  const halfTurn = rank(last - top, last - bottom, last - right, last - left);
  const quarterTurn = rank(last - right, last - left, bottom, top);
  const quarterBack = rank(left, right, last - top, last - bottom);
  const leastMirrored = Math.min(
    rank(top, bottom, last - left, last - right),
    rank(last - bottom, last - top, right, left),
    rank(right, left, top, bottom),
    rank(last - left, last - right, last - bottom, last - top),
  );
  if (Math.min(halfTurn, quarterTurn, quarterBack, leastMirrored) < own) return 0;
  return quarterTurn === own ? 2 : halfTurn === own ? 4 : SYMMETRIES.length;
}

/** Adds the classes whose least border has these three queens. */
function addClasses(classes: BorderClass[], last: number, top: number, bottom: number, left: number): void {
  for (let right = bottom; right <= last - bottom; right++) {
    if (!allowsSide(last, last - top, last - bottom, right) || !canCoexist(Math.abs(left - right), last))
      continue;
    const images = imagesIfLeast(last, { top, bottom, left, right });
    if (images) classes.push({ top, bottom, left, right, images });
  }
}

/** Every class of legal borders, in a fixed order. For sizes from 2 up. */
export function borderClasses(size: number): BorderClass[] {
  const classes: BorderClass[] = [];
  const last = size - 1;
  // In the least image no queen is nearer a corner than the bottom one.
  for (let bottom = 0; 2 * bottom < size; bottom++) {
    for (let top = bottom + 1; top <= last - bottom; top++) {
      if (!canCoexist(last, top - bottom)) continue;
      for (let left = bottom; left <= last - bottom; left++)
        if (allowsSide(last, top, bottom, left)) addClasses(classes, last, top, bottom, left);
    }
  }
  return classes;
}

/** The columns that a queen in this column attacks, this many rows away. */
export function attacks(column: number, distance: number): number {
  const queen = 1 << column;
  return queen | (queen << distance) | (queen >> distance);
}

/** `rows` gives the usable columns of each row. Null when the border stands on a square that is not usable. */
export function taskOf(rows: readonly number[], border: Border): Task | null {
  const size = rows.length;
  const { top, bottom, left, right } = border;
  const last = size - 1;
  if (!((rows[0] >> top) & (rows[last] >> bottom) & rows[left] & (rows[right] >> last) & 1)) return null;
  const task: Task = { masks: [], gaps: [] };
  for (let row = 1, previous = 0; row < last; row++) {
    if (row === left || row === right) continue;
    const vertical = attacks(top, row) | attacks(bottom, last - row);
    const horizontal = attacks(0, Math.abs(row - left)) | attacks(last, Math.abs(row - right));
    task.masks.push(((rows[row] & ~(vertical | horizontal)) >> 1) & ((1 << (size - 2)) - 1));
    task.gaps.push(row - previous);
    previous = row;
  }
  return task;
}
