import { computed, watch, type ComputedRef } from 'vue';
import { boardOf, isBare } from '@shared/board/puzzle';
import { shareCodeWriter } from '@shared/formats/share-code';
import { labelOf, type GameResult } from '@shared/game/game';
import { movesPlayed } from '@shared/game/move';
import { setsTime, solvedDailies, standingOf } from '@shared/game/statistics';
import { streaks } from '@shared/puzzles/daily';
import type { Technique } from '@shared/puzzles/levels';
import { today } from '../../app/dates';
import { useJob } from '../../app/use-job';
import { words } from '../../app/words';
import { useGame } from '../../stores/game';
import { useGrades } from '../../stores/grades';
import { useFinishes } from '../puzzles/use-finishes';

export interface Win extends GameResult {
  /** The best time of its class before this one: null if this is the first, and undefined if it sets no time. */
  bestBefore?: number | null;
  isBest: boolean;
  /** Whether the board was solved again after the win. */
  isEarlier: boolean;
  streak: number;
  wonDays: Set<string>;
  techniques: Technique[];
  /** The result in a few lines for a chat. */
  shareText: string;
}

/** What the finished game in play has achieved. */
export function useWin(): ComputedRef<Win | null> {
  const store = useGame();
  const grades = useGrades();
  const finishes = useFinishes();
  const job = useJob();
  watch(
    () => store.puzzle,
    (puzzle) => isBare(puzzle) || grades.find(job, puzzle),
    { immediate: true },
  );

  return computed(() => {
    const { game, id, puzzle } = store;
    const { result } = game;
    if (!result) return null;
    const standing = setsTime(result) ? standingOf(finishes.value ?? [], game.originalId ?? id) : null;
    const bestBefore = standing?.bestBefore;
    const wonDays = solvedDailies(finishes.value ?? []);
    const win = {
      ...result,
      isBest: result.ms < (bestBefore ?? 0),
      streak: streaks(wonDays, today()).current,
    };
    const code = isBare(puzzle) ? null : shareCodeWriter.write(boardOf(puzzle), 0);
    const title = words.titles.puzzle(labelOf(game));
    const grade = grades.of(puzzle);
    return {
      ...win,
      bestBefore,
      isEarlier: movesPlayed(game.moves.slice(0, game.cursor)).length !== result.moveCount,
      wonDays,
      // Where the deductions get stuck, those that were tried are not what the puzzle needed.
      techniques: grade && grade.level !== 'search' ? grade.techniques : [],
      shareText: words.play.win.shareText(win, {
        title,
        daily: game.daily,
        code: code?.ok ? code.value : undefined,
      }),
    };
  });
}
