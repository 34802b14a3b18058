import { isSolved } from '../board/conflicts';
import { boardOf } from '../board/puzzle';
import type { Square } from '../board/square';
import { currentBoard, positionAt, type Game, type GameResult } from './game';
import { applyMoves, movesPlayed, START, type Move } from './move';

/**
 * The cursor at which a solved board was reached. Every move since has led from one solution straight to another,
 * which only the solver can do.
 */
export function solvedAt(game: Game): number {
  let cursor = game.cursor;
  while (cursor > 0 && isSolved(boardOf(game.puzzle, positionAt(game, cursor - 1)))) cursor--;
  return cursor;
}

function hasSolversQueens(game: Game): boolean {
  const moves = game.moves.slice(0, game.cursor);
  return currentBoard(game).queens.some(
    (queen) => moves.findLast(({ place }) => place?.includes(queen))?.origin === 'solver',
  );
}

/** What the solved board at the cursor earns. */
export function resultOf(game: Game): GameResult {
  const { elapsedMs: ms, hintsUsed, hintedTechniques, usedSolver, isFamiliar } = game;
  const played = movesPlayed(game.moves.slice(0, game.cursor));
  // Nobody places two queens in one move, so such a first move came with the board.
  const hadHeadStart = (played[0]?.place?.length ?? 0) > 1;
  const isHelped = hintsUsed > 0 || usedSolver || hadHeadStart;
  const help = hasSolversQueens(game) ? 'solver' : isHelped ? 'hints' : 'none';
  return { help, ms, hintsUsed, hintedTechniques, isFamiliar, moveCount: played.length };
}

/** Fixes the result of a game whose board is solved. Only the solver's finish gives way, to the player's own. */
export function withResult(game: Game, date: string): Game {
  if (game.result && game.result.help !== 'solver') return game;
  const result = { ...resultOf(game), date };
  return game.result && result.help === 'solver' ? game : { ...game, result, isFamiliar: true };
}

/** All that was played up to the win, whatever has been undone or played since. */
export function winningMoves({ moves, result }: Game): Move[] {
  return movesPlayed(moves).slice(0, result?.moveCount ?? 0);
}

/** The queens with which the game was won, without the givens. */
export function winningQueens(game: Game): Square[] {
  return applyMoves(START, winningMoves(game)).queens;
}
