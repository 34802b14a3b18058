import { isSolved } from '../board/conflicts';
import { currentBoard, isUntouched, type Game } from '../game/game';
import type { Move } from '../game/move';
import { resultOf, solvedAt } from '../game/result';
import { gameSchema } from '../game/schema';
import { factsInName } from './old-titles';
import { storedFormat } from './stored-format';

export const SAVE_FORMAT = 'queenside';

const fromVersion1 = (fields: Record<string, unknown>): Record<string, unknown> => ({
  ...fields,
  isFamiliar: false,
});

/** Version 2 kept neither the advice nor a result, so both are read from the moves. */
function fromVersion2(fields: Record<string, unknown>): Record<string, unknown> {
  const unchecked = { hintedTechniques: {}, ...fields, advice: {}, result: null };
  const old = gameSchema.safeParse(unchecked).data;
  if (!old) return unchecked;
  // Version 1 marked no origins, but only the solver places several queens at once.
  const moves = old.moves.map((move): Move => {
    const isSolvers = old.usedSolver && !move.origin && (move.place?.length ?? 0) > 1;
    return isSolvers ? { ...move, origin: 'solver' } : move;
  });
  const placedBy = (origin: Move['origin']): number[] =>
    moves.flatMap((move) => (move.origin === origin && move.place) || []);
  const advice = { place: placedBy('hint'), solve: placedBy('solver') };
  const titled: Game = { ...old, ...(fields.isNamed === false ? { name: null } : factsInName(old)) };
  // An empty board is kept only for its name, even if that reads like a title.
  const game = { ...(fields.isNamed && isUntouched(titled) ? old : titled), moves, advice };
  if (!isSolved(currentBoard(game))) return { ...game };
  // The statistics of that version hold any use of the solver as the solver's finish.
  const result = {
    ...resultOf({ ...game, cursor: solvedAt(game) }),
    ...(game.usedSolver && { help: 'solver' }),
  };
  return { ...game, result, isFamiliar: true };
}

export const saveFile = storedFormat(SAVE_FORMAT, gameSchema, [fromVersion1, fromVersion2]);
