// Min-conflicts for very large boards. Each queen goes to a random square with no conflict. The few
// rows that find none wait off the board until a swap with another queen makes room. No conflict is
// ever stored, so a line needs one bit, and the whole search five bytes a queen.

const NONE = -1;
const PAGE: usize = 65536;
/** One unaligned 64-bit load always holds this many bits from any position on. */
const WINDOW = 56;
const WINDOW_BYTES = WINDOW / 8;
const WINDOW_MASK: u64 = ((<u64>1) << WINDOW) - 1;
/** In windows. Short hops stay in cache, and fill the columns more evenly than jumps to anywhere. */
const LONGEST_HOP = 8;
/** A row that misses this often is left for `settle`. */
const WINDOW_TRIES = 32;
const SPARE_TRIES = 256;
const SWAP_TRIES = 20000;

const ROWS_AT_ONCE = 1024;

/** The rows in hand that have no queen yet. */
const waiting = memory.data(4 * ROWS_AT_ONCE);

let size = 0;
let windowCount = 0;
let lastWindow = 0;
let randomState: u64 = 0;
let stepCount: u64 = 0;

/** For each row: its queen's column, or NONE. */
let columns: usize = 0;
let usedColumns: usize = 0;
/** Indexed by column + row and by column − row + size, so that both run in step with the columns. */
let rising: usize = 0;
let falling: usize = 0;
let fixedRows: usize = 0;
/** The columns still without a queen once `scatter` is done. It comes last, and grows as needed. */
let spares: usize = 0;
let spareCount = 0;
let nextRow = 0;

/** Knuth's linear congruential generator. Only its high bits are used, as the low ones repeat soon. */
function following(state: u64): u64 {
  return state * 6364136223846793005 + 1442695040888963407;
}

function nextRandom(): u64 {
  return (randomState = following(randomState));
}

/** Scales the high half of the random bits to a number below the bound. */
function below(bound: i32, bits: u64): i32 {
  return <i32>(((bits >> 32) * <u64>bound) >> 32);
}

function bitsFrom(bitset: usize, position: i32): u64 {
  return load<u64>(bitset + (position >> 3)) >> (position & 7);
}

function has(bitset: usize, position: i32): bool {
  return ((<i32>load<u8>(bitset + (position >> 3))) & (1 << (position & 7))) != 0;
}

function flip(bitset: usize, position: i32): void {
  const address = bitset + (position >> 3);
  store<u8>(address, (<i32>load<u8>(address)) ^ (1 << (position & 7)));
}

function columnIn(row: i32): i32 {
  return load<i32>(columns + 4 * row);
}

function isSafe(row: i32, column: i32): bool {
  return !((bitsFrom(rising, column + row) | bitsFrom(falling, column - row + size)) & 1);
}

function toggle(row: i32, column: i32): void {
  inline.always(flip(usedColumns, column));
  inline.always(flip(rising, column + row));
  inline.always(flip(falling, column - row + size));
}

function place(row: i32, column: i32): void {
  store<i32>(columns + 4 * row, column);
  inline.always(toggle(row, column));
}

function reserve(end: usize): void {
  const missing = <i32>(end / PAGE) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing) < 0) unreachable();
}

/** Lays out the memory for a board. Returns where the columns start. */
export function prepare(boardSize: i32, seed: f64): usize {
  const bitsetBytes = (boardSize >> 5) * 4 + 32;
  size = boardSize;
  windowCount = (size + WINDOW - 1) / WINDOW;
  randomState = <u64>seed;
  columns = (__heap_base + 63) & ~63;
  usedColumns = columns + 4 * size;
  rising = usedColumns + bitsetBytes;
  falling = rising + 2 * bitsetBytes;
  fixedRows = falling + 2 * bitsetBytes;
  spares = fixedRows + bitsetBytes;
  reserve(spares);
  return columns;
}

export function clear(): void {
  lastWindow = below(windowCount, nextRandom());
  memory.fill(columns, 0xff, 4 * size);
  memory.fill(usedColumns, 0, spares - usedColumns);
  for (let beyond = size; beyond < size + WINDOW; beyond++) flip(usedColumns, beyond);
}

/** Places a queen that must stay. Returns false if it is attacked. */
export function fix(row: i32, column: i32): bool {
  if (columnIn(row) != NONE || has(usedColumns, column) || !isSafe(row, column)) return false;
  place(row, column);
  flip(fixedRows, row);
  return true;
}

/**
 * For each waiting row, hops to another window, tests its columns at once, and takes a random free one.
 * No branch and no address depends on what a window holds, so the cache misses of many rows overlap.
 */
function tryWindows(count: i32): void {
  // Globals live in memory, and locals in registers.
  const windows = windowCount;
  const hops = min(windows, LONGEST_HOP);
  let window = lastWindow;
  let bits = randomState;
  for (let index = 0; index < count; index++) {
    bits = following(bits);
    window += 1 + below(hops, bits);
    window = select<i32>(window - windows, window, window >= windows);

    const row = load<i32>(waiting + 4 * index);
    // A window starts on a byte of the columns, and part of the way into a byte of each set of diagonals.
    const byte = WINDOW_BYTES * window;
    const usedAt = usedColumns + byte;
    const risingAt = rising + byte + (row >> 3);
    const fallingAt = falling + byte + ((size - row) >> 3);
    const risingShift = (<u64>row) & 7;
    const fallingShift = (<u64>(size - row)) & 7;
    const used = load<u64>(usedAt);
    const rises = load<u64>(risingAt);
    const falls = load<u64>(fallingAt);

    const turn = bits >> 26;
    const free = rotr(~(used | (rises >> risingShift) | (falls >> fallingShift)) & WINDOW_MASK, turn);
    const queen = rotl(free & -free, turn);
    store<u64>(usedAt, used | queen);
    store<u64>(risingAt, rises | (queen << risingShift));
    store<u64>(fallingAt, falls | (queen << fallingShift));
    // With no free square this stores all ones, which is NONE.
    store<i32>(columns + 4 * row, (8 * byte + <i32>ctz(queen)) | -(<i32>(queen == 0)));
  }
  lastWindow = window;
  randomState = bits;
  stepCount += count;
}

/** Drops the rows that have a queen from the waiting ones. Returns how many are left. */
function keepWaiting(count: i32): i32 {
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const row = load<i32>(waiting + 4 * index);
    store<i32>(waiting + 4 * kept, row);
    kept += <i32>(columnIn(row) == NONE);
  }
  return kept;
}

export function scatter(from: i32, to: i32): void {
  for (let start = from; start < to; start += ROWS_AT_ONCE) {
    let count = 0;
    for (let row = start, end = min(to, start + ROWS_AT_ONCE); row < end; row++) {
      if (columnIn(row) == NONE) store<i32>(waiting + 4 * count++, row);
    }
    for (let tries = 0; tries < WINDOW_TRIES && count > 0; tries++) {
      tryWindows(count);
      count = keepWaiting(count);
    }
  }
}

export function gatherSpares(): void {
  spareCount = nextRow = 0;
  for (let first = 0; first < size; first += WINDOW) {
    reserve(spares + 4 * (spareCount + WINDOW));
    for (let free = ~bitsFrom(usedColumns, first) & WINDOW_MASK; free; free &= free - 1) {
      store<i32>(spares + 4 * spareCount++, first + <i32>ctz(free));
    }
  }
}

/** Moves another row's queen to the spare column, and puts this row's queen where that one was. */
function swapIn(row: i32, spare: i32, other: i32): bool {
  const column = columnIn(other);
  if (column == NONE || !isSafe(row, column) || has(fixedRows, other)) return false;
  toggle(other, column);
  toggle(row, column);
  if (isSafe(other, spare)) {
    store<i32>(columns + 4 * row, column);
    place(other, spare);
    return true;
  }
  toggle(row, column);
  toggle(other, column);
  return false;
}

/** Gives the row one of the spare columns, if need be by way of a swap. Returns whether it could. */
function settleRow(row: i32): bool {
  const directTries = min(spareCount, SPARE_TRIES);
  const tries = directTries + min(4 * size, SWAP_TRIES);
  for (let tried = 0; tried < tries; tried++) {
    stepCount++;
    const slot = spares + 4 * below(spareCount, inline.always(nextRandom()));
    const spare = load<i32>(slot);
    if (inline.always(isSafe(row, spare))) place(row, spare);
    else if (tried < directTries || !swapIn(row, spare, below(size, nextRandom()))) continue;
    store<i32>(slot, load<i32>(spares + 4 * --spareCount));
    return true;
  }
  return false;
}

/** Settles up to this many waiting rows. Returns how many still wait, or NONE if one is stuck. */
export function settle(rows: i32): i32 {
  for (; rows > 0 && spareCount > 0; rows--) {
    while (columnIn(nextRow) != NONE) nextRow++;
    if (!settleRow(nextRow)) return NONE;
  }
  return spareCount;
}

export function steps(): f64 {
  return <f64>stepCount;
}
