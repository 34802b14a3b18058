// Counts the ways to finish one border task, many boards at a time. docs/solvers.md explains the
// method, and ../count/plain-kernel.ts is the same search in plain TypeScript.
//
// `Lane` is u16 (eight boards to a vector) or u32 (four). Bit k of a lane is inner column k.

const MAX_ROWS = 32;
const VECTOR = 16;
/** The bytes of each field that one pass takes: small enough for every level to stay in cache. */
const BATCH = 4096;
/** A stack holds under one batch when a pass starts to fill it, and gains at most one more. */
const FIELD = 2 * BATCH + 4 * VECTOR;

// Each level is a stack of boards, kept as four parallel arrays.
const COLUMNS = 0 * FIELD;
const LEFT = 1 * FIELD;
const RIGHT = 2 * FIELD;
const UNTRIED = 3 * FIELD;
const STACK = 4 * FIELD;

const stacks = memory.data(MAX_ROWS * STACK, 64);
/** For each level: how many bytes of each field are in use. */
const heights = memory.data(MAX_ROWS * 4);
/** For each level: the columns that the border queens leave open in its row, in every lane. */
const masks = memory.data(MAX_ROWS * VECTOR, 16);
/** For each level: how many rows it lies below the level before. */
const gaps = memory.data(MAX_ROWS * 4);
/** For each set of dead lanes: the swizzle that moves the others to the front. */
const packings = memory.data(256 * VECTOR, 16);
/** For each set of dead lanes: how many bytes the others fill. Spaced like `packings`, so one offset serves both. */
const packedBytes = memory.data(256 * VECTOR, 16);

let isWide = false;
let rowCount = 0;
let level = 0;
/** Every level above this one is empty for good. */
let shallowest = 0;
let solutions: u64 = 0;

function read(table: usize, index: i32): i32 {
  return load<i32>(table + 4 * index);
}

function write(table: usize, index: i32, value: i32): void {
  store<i32>(table + 4 * index, value);
}

function isZero<Lane>(lanes: v128): v128 {
  return v128.eq<Lane>(lanes, i32x4.splat(0));
}

function lowestBit<Lane>(lanes: v128): v128 {
  return v128.and(lanes, v128.neg<Lane>(lanes));
}

function openSquares(mask: v128, columns: v128, left: v128, right: v128): v128 {
  return v128.andnot(mask, v128.or(columns, v128.or(left, right)));
}

/** One bit for each lane. On x64, V8's `i16x8.bitmask` waits for the vector before, by way of a stale register. */
function laneBits<Lane>(lanes: v128): i32 {
  if (sizeof<Lane>() == 4) return i32x4.bitmask(lanes);
  return i8x16.bitmask(i8x16.narrow_i16x8_s(lanes, i32x4.splat(0)));
}

/**
 * Pushes the boards whose lane in `dead` is clear, without a branch. Returns the new top.
 * A packing names only bytes 0 to 15, so the relaxed swizzle is exact, and spares a range check on x64.
 */
function pushLive<Lane>(
  top: usize,
  dead: v128,
  columns: v128,
  left: v128,
  right: v128,
  untried: v128,
): usize {
  const entry = inline.always(laneBits<Lane>(dead)) * VECTOR;
  const packing = v128.load(entry, packings);
  v128.store(top, v128.relaxed_swizzle(columns, packing), COLUMNS);
  v128.store(top, v128.relaxed_swizzle(left, packing), LEFT);
  v128.store(top, v128.relaxed_swizzle(right, packing), RIGHT);
  v128.store(top, v128.relaxed_swizzle(untried, packing), UNTRIED);
  return top + load<i32>(entry, packedBytes);
}

/** The squares of a row that a queen `gap` rows away does not attack. */
function clearOf<Lane>(queen: v128, squares: v128, gap: i32): v128 {
  return openSquares(squares, queen, v128.shl<Lane>(queen, gap), v128.shr<Lane>(queen, gap));
}

/** All ones in each lane where this queen, in the last row but one, leaves a square in the last. */
function finishes<Lane>(queen: v128, lastOpen: v128, gap: i32): v128 {
  const open = inline.always(clearOf<Lane>(queen, lastOpen, gap));
  return v128.not(isZero<Lane>(v128.min<Lane>(queen, open)));
}

/** Tries one more square of each board in the batch. Callers inline it, so its flags cost nothing. */
function advance<Lane>(from: usize, to: usize, gap1: i32, gap2: i32, twoRowsLeft: bool): void {
  const mask1 = v128.load(masks + (level + 1) * VECTOR);
  const mask2 = v128.load(masks + (level + 2) * VECTOR);
  const parents = stacks + level * STACK;
  const children = parents + STACK;
  let parentTop = from;
  let childTop = children + read(heights, level + 1);
  let found = i32x4.splat(0);

  for (let at = from; at < to; at += VECTOR) {
    // Peel off the lowest untried square. The parent stays if it has more.
    const columns = v128.load(at, COLUMNS);
    const left = v128.load(at, LEFT);
    const right = v128.load(at, RIGHT);
    const untried = v128.load(at, UNTRIED);
    const queen = lowestBit<Lane>(untried);
    const rest = v128.xor(untried, queen);
    parentTop = inline.always(pushLive<Lane>(parentTop, isZero<Lane>(rest), columns, left, right, rest));

    // Place the queen, and see what it leaves open in the next two rows.
    const taken = v128.or(columns, queen);
    const left1 = v128.shl<Lane>(v128.or(left, queen), gap1);
    const right1 = v128.shr<Lane>(v128.or(right, queen), gap1);
    const open1 = openSquares(mask1, taken, left1, right1);
    const open2 = openSquares(mask2, taken, v128.shl<Lane>(left1, gap2), v128.shr<Lane>(right1, gap2));

    if (twoRowsLeft) {
      // At most two squares remain to try. A true lane is −1, so subtracting it counts it.
      const first = lowestBit<Lane>(open1);
      found = v128.sub<Lane>(found, inline.always(finishes<Lane>(first, open2, gap2)));
      found = v128.sub<Lane>(found, inline.always(finishes<Lane>(v128.xor(open1, first), open2, gap2)));
    } else {
      // Where the second row has one square left, the first must leave it alone.
      const forced = v128.and(open2, v128.eq<Lane>(open2, lowestBit<Lane>(open2)));
      const worthTrying = inline.always(clearOf<Lane>(forced, open1, gap2));
      const dead = isZero<Lane>(v128.min<Lane>(worthTrying, open2));
      childTop = inline.always(pushLive<Lane>(childTop, dead, taken, left1, right1, worthTrying));
    }
  }
  write(heights, level, <i32>(parentTop - parents));
  write(heights, level + 1, <i32>(childTop - children));
  if (twoRowsLeft) solutions += sumLanes(sizeof<Lane>() == 2 ? i32x4.extadd_pairwise_i16x8_u(found) : found);
}

function sumLanes(lanes: v128): u32 {
  const low = i32x4.extract_lane(lanes, 0) + i32x4.extract_lane(lanes, 1);
  return low + i32x4.extract_lane(lanes, 2) + i32x4.extract_lane(lanes, 3);
}

/** Takes one batch off the top of the current level's stack. */
function pass<Lane>(): void {
  const height = read(heights, level);
  const to = stacks + level * STACK + height;
  const from = to - min(height, BATCH);
  // Pad the last vector with boards that have no square to try and no column left.
  v128.store(to, i32x4.splat(0), UNTRIED);
  v128.store(to, i32x4.splat(-1), COLUMNS);

  const gap1 = read(gaps, level + 1);
  const gap2 = read(gaps, level + 2);
  if (level == rowCount - 3) inline.always(advance<Lane>(from, to, gap1, gap2, true));
  // A shift by a constant is cheaper, so the common gaps get a loop each.
  else if (gap1 == 1 && gap2 == 1) inline.always(advance<Lane>(from, to, 1, 1, false));
  else if (gap1 == 1 && gap2 == 2) inline.always(advance<Lane>(from, to, 1, 2, false));
  else if (gap1 == 2 && gap2 == 1) inline.always(advance<Lane>(from, to, 2, 1, false));
  else inline.always(advance<Lane>(from, to, gap1, gap2, false));
}

/** Chooses the lane width, and builds the table of packings for it. */
export function useLanes(laneBytes: i32): void {
  isWide = laneBytes == 4;
  for (let deadLanes = 0; deadLanes < 256; deadLanes++) {
    const entry = deadLanes * VECTOR;
    let filled = 0;
    for (let byte = 0; byte < VECTOR; byte++) {
      if (!((deadLanes >> (byte / laneBytes)) & 1)) store<u8>(entry + filled++, byte, packings);
    }
    store<i32>(entry, filled, packedBytes);
  }
}

export function setRow(index: i32, mask: i32, gap: i32): void {
  v128.store(masks + index * VECTOR, isWide ? i32x4.splat(mask) : i16x8.splat(<i16>mask));
  write(gaps, index, gap);
}

/** Starts on the rows given to `setRow`. There are at least three, and the first has an open column. */
export function start(rows: i32): void {
  rowCount = rows;
  level = shallowest = 0;
  solutions = 0;
  memory.fill(heights, 0, MAX_ROWS * 4);
  store<i32>(stacks, 0, COLUMNS);
  store<i32>(stacks, 0, LEFT);
  store<i32>(stacks, 0, RIGHT);
  v128.store(stacks, v128.load(masks), UNTRIED);
  write(heights, 0, isWide ? 4 : 2);
}

/** Makes up to this many passes, always on the deepest full batch. Returns whether the task is done. */
export function run(passes: i32): bool {
  while (passes > 0) {
    const height = read(heights, level);
    if (read(heights, level + 1) >= BATCH) {
      level++;
    } else if (height < BATCH && level > shallowest) {
      level--;
    } else if (height > 0) {
      if (isWide) pass<u32>();
      else pass<u16>();
      passes--;
    } else if (level < rowCount - 3) {
      level = ++shallowest;
    } else {
      return true;
    }
  }
  return false;
}

export function total(): f64 {
  return <f64>solutions;
}
