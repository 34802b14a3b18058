import { boardOf } from '@shared/board/puzzle';
import { newGame } from '@shared/game/game';
import { resultOf } from '@shared/game/result';
import { finishOf } from '@shared/game/statistics';

/** What the statistics keep of an unaided win of this puzzle. */
export function wonFinish(id, puzzle, fields = {}) {
  const game = newGame(boardOf(puzzle), 0);
  return { ...finishOf(id, { ...game, result: resultOf(game) }), ...fields };
}
