import { shallowReactive } from 'vue';
import type { Board } from '@shared/board/puzzle';
import type { CountReport } from '@shared/jobs/catalogue';
import { LIMITS } from '@shared/limits';
import { WHOLE } from '@shared/solvers/count/tally';
import { useJob, type Job } from '../../jobs/use-job';

export interface Survey {
  counting: Job;
  gathering: Job;
  count: CountReport | undefined;
  /** How many solutions the gallery holds, and the positions of those that are distinct under symmetry. */
  kept: number;
  distinct: number[];
  /** How many solutions have been met, and how many of them use each square. */
  seen: number;
  heat: Float64Array | undefined;
  isGathered: boolean;
  columnsAt(position: number): number[];
  start(board: Board): Promise<void>;
  clear(): void;
}

/** Counts a board's solutions, and then meets each one for the gallery and the heat map. */
export function useSurvey(): Survey {
  let columns = new Uint8Array();
  let size = 0;
  const nothing = { count: undefined, kept: 0, distinct: [], seen: 0, heat: undefined, isGathered: false };

  async function gather(board: Board): Promise<void> {
    size = board.size;
    columns = new Uint8Array(size * LIMITS.gallerySolutions);
    const done = await survey.gathering.run(
      { type: 'survey', board },
      ({ columns: batch, isDistinct, seen, heat }) => {
        const { kept } = survey;
        columns.set(batch, kept * size);
        const distinct = survey.distinct.concat(isDistinct.flatMap((is, at) => (is ? [kept + at] : [])));
        Object.assign(survey, { kept: kept + isDistinct.length, distinct, seen, heat });
      },
    );
    if (done !== undefined) survey.isGathered = true;
  }

  const survey: Survey = shallowReactive<Survey>({
    counting: useJob(),
    gathering: useJob(),
    ...nothing,
    columnsAt: (position) => [...columns.subarray(position * size, (position + 1) * size)],
    async start(board) {
      survey.clear();
      const options = {
        method: 'auto',
        distinct: true,
        limit: null,
        part: WHOLE,
        workers: null,
        budgetMs: null,
      } as const;
      const count = await survey.counting.run({ type: 'count', board, ...options });
      if (!count) return;
      survey.count = count;
      await gather(board);
    },
    clear() {
      survey.counting.cancel();
      survey.gathering.cancel();
      Object.assign(survey, nothing);
    },
  });
  return survey;
}
