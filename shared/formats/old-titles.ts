import { isBare } from '../board/puzzle';
import type { Game, GameNaming } from '../game/game';

// Versions 1 and 2 of the save format stored an English title as a game's name. These are their very words.

const CHAPTERS: Record<string, string> = {
  'Last square': 'last-square',
  Confinement: 'confinement',
  'Common attack': 'common-attack',
  'Long diagonals': 'diagonals',
  Counting: 'counting',
  'What if': 'what-if',
  Blocks: 'blocks',
  Crowding: 'crowding',
  'Few ways': 'fillings',
  'Narrow band': 'narrow-band',
  Squeeze: 'squeeze',
  'Wide band': 'wide-band',
  'The summit': 'summit',
};

function oldTitle({ puzzle, level, daily }: Game): string {
  if (daily)
    return `Daily, ${new Date(daily).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' })}`;
  const { size, stars, regions } = puzzle;
  const kind = isBare(puzzle) ? 'Free board' : regions ? 'Regions' : 'Classic';
  const details = [stars && `${stars} queens`, level && level[0].toUpperCase() + level.slice(1)];
  return [`${kind} ${size}×${size}`, ...details.filter(Boolean)].join(' · ');
}

/** The facts that an old game's name was made from. Empty if the name is the player's own. */
export function factsInName(game: Game): Partial<GameNaming> {
  const title = (game.name ?? '').replace(/ \(copy\)$/, '');
  const unnamed = { name: null, ...(title !== game.name && { isCopy: true as const }) };
  if (title === oldTitle(game)) return unnamed;
  const [, stem, inCollection, digits] = /^(.+?)(, no\.)? ([1-9]\d{0,3})$/.exec(title) ?? [];
  const number = Number(digits);
  if (game.daily || !stem) return {};
  if (inCollection) return { ...unnamed, series: { collection: stem, number } };
  const isInJourney = game.level && Object.hasOwn(CHAPTERS, stem);
  return isInJourney ? { ...unnamed, series: { chapter: CHAPTERS[stem], number } } : {};
}
