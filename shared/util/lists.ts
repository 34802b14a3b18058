export function range(length: number): number[] {
  // Several times as fast as Array.from, and it is called everywhere.
  const numbers: number[] = [];
  for (let index = 0; index + 1 <= length; index++) numbers.push(index);
  return numbers;
}

export function ascending(a: number, b: number): number {
  return a - b;
}

/** `Object.entries`, keeping the type of the keys. */
export function entries<Key extends string, Value>(record: Record<Key, Value>): [Key, Value][] {
  return Object.entries(record) as [Key, Value][];
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The first of the items that cost least. There must be one. */
export function leastBy<Item>(items: readonly Item[], costOf: (item: Item) => number): Item {
  const costs = items.map(costOf);
  return items[costs.indexOf(Math.min(...costs))];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function without<T>(items: readonly T[], unwanted: Iterable<T>): T[] {
  const dropped = new Set(unwanted);
  return items.filter((item) => !dropped.has(item));
}

/** The value that the given share of the values does not exceed, interpolated between neighbours. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted(ascending);
  const position = (sorted.length - 1) * share;
  const below = Math.floor(position);
  return sorted[below] + (sorted[Math.ceil(position)] - sorted[below]) * (position - below);
}
