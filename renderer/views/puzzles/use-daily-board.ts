import { ref, shallowRef, watch, type Ref } from 'vue';
import { boardOf, type Board } from '@shared/board/puzzle';
import { dailyPuzzle } from '@shared/puzzles/daily';
import { ask } from '../../bridge';
import { useJob } from '../../jobs/use-job';
import { findDaily, makePuzzle } from '../../stores/supply';

/** A day's puzzle, as far as the player has got with it. */
export function useDailyBoard(date: Ref<string>): { board: Ref<Board | undefined>; isBegun: Ref<boolean> } {
  const job = useJob();
  const board = shallowRef<Board>();
  const isBegun = ref(false);
  watch(
    date,
    async (day) => {
      const begun = await findDaily(day);
      isBegun.value = begun !== undefined;
      if (begun) return void (board.value = await ask('game:board', begun.id));
      const { recipe, seed } = dailyPuzzle(day);
      const puzzle = await makePuzzle(job, recipe, seed);
      board.value = puzzle && boardOf(puzzle);
    },
    { immediate: true },
  );
  return { board, isBegun };
}
