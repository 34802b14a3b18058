import fc from 'fast-check';

// The rules, written as plainly as possible and apart from the product.

export const SOLUTIONS = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184];
export const DISTINCT = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053];
export const STATES = [2, 3, 6, 17, 54, 153, 552, 2057, 8394, 35539];

export function board(size, parts = {}) {
  const rule = parts.regions ? 'regions' : 'classic';
  return { rule, size, givens: [], blocked: [], regions: null, queens: [], crosses: [], ...parts };
}

export function regionsBoard(rows, parts = {}) {
  return board(rows.length, {
    regions: [...rows.join('')].map((letter) => letter.charCodeAt(0) - 65),
    ...parts,
  });
}

export function clash({ rule, size, regions }, a, b) {
  const rows = Math.abs(Math.floor(a / size) - Math.floor(b / size));
  const columns = Math.abs((a % size) - (b % size));
  if (rows === 0 || columns === 0) return true;
  if (rule === 'amazons' && rows * columns === 2) return true;
  if (rule === 'torus' && rows + columns === size) return true;
  return regions ? regions[a] === regions[b] || (rows === 1 && columns === 1) : rows === columns;
}

/** Every solution as columns, in ascending order. It keeps givens and queens, and ignores crosses. */
export function allSolutions(of) {
  const { size, blocked } = of;
  const fixed = [...of.givens, ...(of.queens ?? [])];
  const extend = (placed) => {
    if (placed.length === size)
      return fixed.every((queen) => placed.includes(queen)) ? [placed.map((square) => square % size)] : [];
    return Array.from({ length: size }, (_, column) => placed.length * size + column)
      .filter((square) => !blocked.includes(square) && placed.every((other) => !clash(of, square, other)))
      .flatMap((square) => extend([...placed, square]));
  };
  return extend([]);
}

export const squaresIn = (columns) => columns.map((column, row) => row * columns.length + column);

function regionsOf(size) {
  const cells = fc.array(fc.nat(size - 1), { minLength: size * size, maxLength: size * size });
  // The diagonal has every region, so that none is missing.
  return cells.map((regions) =>
    regions.map((region, square) => (square % (size + 1) === 0 ? square / (size + 1) : region)),
  );
}

/** Small boards with some of everything, clashes included. */
export function anyBoard({
  min = 1,
  max = 8,
  givens = 1,
  queens = 3,
  blocked = 10,
  crosses = 0,
  hasRegions = true,
} = {}) {
  return fc.integer({ min, max }).chain((size) => {
    const squares = (maxLength) =>
      fc.uniqueArray(fc.nat(size * size - 1), { maxLength: Math.min(maxLength, size * size), size: 'max' });
    const regions = hasRegions ? fc.option(regionsOf(size), { freq: 2 }) : fc.constant(null);
    return fc
      .record({
        givens: squares(givens),
        queens: squares(queens),
        blocked: squares(blocked),
        crosses: squares(crosses),
        regions,
      })
      .map((parts) => {
        const taken = new Set();
        const fresh = (list) => list.filter((square) => !taken.has(square) && taken.add(square));
        return board(size, {
          regions: parts.regions,
          givens: fresh(parts.givens),
          queens: fresh(parts.queens),
          blocked: fresh(parts.blocked),
          crosses: fresh(parts.crosses),
        });
      });
  });
}

/** The first free square of each row: an opening that people make, and on which plain search is slow. */
export function firstFit(size, rows) {
  const queens = [];
  for (let square = 0; queens.length < rows && square < size * size; square++) {
    if (queens.every((queen) => !clash({ size, regions: null }, queen, square))) queens.push(square);
  }
  return board(size, { queens });
}
