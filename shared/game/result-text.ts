import { clockTime, counted } from '../util/words';
import { puzzleTitle, type Game, type GameResult } from './game';

/** What a result may add to the game's own facts. The share code holds the puzzle alone. */
interface Extras {
  isBest: boolean;
  streak: number;
  shareCode?: string;
}

/** "no hints", "2 hints", or the queens that came with the board. */
function helpText({ hintsUsed, help }: GameResult): string {
  if (hintsUsed > 0) return counted(hintsUsed, 'hint');
  return help === 'none' ? 'no hints' : 'with a head start';
}

/** A win of the player's own in a few lines for a chat. It names no square, and owns up to any help. */
export function resultText(game: Game, result: GameResult, { isBest, streak, shareCode }: Extras): string {
  const facts = [
    `👑 ${clockTime(result.ms)}`,
    helpText(result),
    result.isFamiliar && 'seen before',
    isBest && 'personal best',
  ];
  return [
    game.daily ? `Queenside daily, ${game.daily}` : 'Queenside',
    puzzleTitle(game.puzzle, game.level),
    facts.filter(Boolean).join(' · '),
    game.daily && streak > 1 && `🔥 ${streak} days in a row`,
    !game.daily && shareCode && `Try it: ${shareCode}`,
  ]
    .filter(Boolean)
    .join('\n');
}
