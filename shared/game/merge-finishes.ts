import { withFinish, type Finish } from './statistics';

const gameKey = ({ gameId, help }: Finish): string => `${gameId} ${help}`;
/** A free board has no identity, but a copy of its game has the same time to a fraction of a millisecond. */
const copyKey = ({ size, ms, help }: Finish): string => `${size} ${ms} ${help}`;

/** Finishes without a date are older than any with one. */
export function byDate(a: Finish, b: Finish): number {
  return (a.date ?? '').localeCompare(b.date ?? '');
}

/**
 * All of `kept`, and those of `others` that count beside them, in the order of their dates.
 * Gives the same list if nothing is added, so merging twice changes nothing.
 */
export function mergeFinishes(kept: Finish[], others: readonly Finish[]): Finish[] {
  const known = new Set(kept.map(gameKey));
  const merged = others.filter((finish) => !known.has(gameKey(finish))).reduce(withFinish, kept);
  return merged === kept ? kept : merged.toSorted(byDate);
}

/** The same for the finishes of saved games, oldest first. A game that was copied as a file has an id of its own. */
export function mergeGameFinishes(kept: Finish[], fromGames: readonly Finish[]): Finish[] {
  const countedIds = new Set(kept.map(({ gameId }) => gameId));
  const counted = [...kept, ...fromGames.filter(({ gameId }) => countedIds.has(gameId))];
  const seen = new Set(counted.map(copyKey));
  const isOriginal = (finish: Finish): boolean =>
    finish.identity !== null || seen.size < seen.add(copyKey(finish)).size;
  return mergeFinishes(kept, fromGames.filter(isOriginal));
}
