import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import { emptyBoard } from '@shared/board/puzzle';
import type { SolveReport } from '@shared/jobs/handlers/solve';
import { useLab } from '.';

const BUDGET_MS = 120_000;

export const useHuge = defineStore('huge', () => {
  const lab = useLab();
  const solving = lab.lastingJob();
  const size = ref(1_000_000);
  const row = ref(1);
  const result = shallowRef<SolveReport & { columns: Int32Array; seed: number }>();

  async function solve(): Promise<void> {
    const { seed } = lab;
    const columns = new Int32Array(size.value);
    result.value = undefined;
    row.value = 1;
    const report = await solving.run(
      { type: 'solve', board: emptyBoard(size.value), method: 'min-conflicts', seed, budgetMs: BUDGET_MS },
      (batch) => columns.set(batch.columns, batch.firstRow),
    );
    if (report) result.value = { ...report, columns, seed };
  }

  return { solving, size, row, result, solve };
});
