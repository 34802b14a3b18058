import { applyChange, summarise } from '@shared/game/game';
import { pooled } from '@shared/game/help';
import { withFinish } from '@shared/game/statistics';
import { useGame } from '../../renderer/stores/game';
import { startStores } from './stores';

/** A solution of the empty 8×8 board. */
export const EIGHT = [0, 12, 23, 29, 34, 46, 49, 59];

/** Fresh stores, before a main process that keeps games and statistics in memory. */
export function startPlay() {
  const main = startStores();
  const kept = { games: new Map(), finishes: [], help: new Map() };
  let now = Date.now();
  main.answer('game:create', ({ id, game }) => void kept.games.set(id, { ...game, updatedAt: ++now }));
  main.answer(
    'game:change',
    ({ id, change }) => void kept.games.set(id, applyChange(kept.games.get(id), change, ++now)),
  );
  main.answer('game:list', () => [...kept.games].map(([id, game]) => summarise(id, game)));
  main.answer('game:open', (id) => ({ id, game: kept.games.get(id) }));
  main.answer('help:pool', (game) =>
    kept.help.set(game.key, pooled(kept.help.get(game.key), game)).get(game.key),
  );
  main.answer('statistics:list', () => kept.finishes);
  main.answer('statistics:add', (finish) => (kept.finishes = withFinish(kept.finishes, finish)));
  return { main, kept, game: useGame() };
}

/** Places queens one at a time, as a player does. */
export function place(squares) {
  for (const square of squares) useGame().play({ place: [square] });
}
